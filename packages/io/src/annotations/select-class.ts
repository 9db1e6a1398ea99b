import { InputError, type Label, type LabelledPhoto } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { classKey } from './fields.ts';
import type { AnnotationFormat } from './format.ts';
import { KITTI_UNLABELLED } from './kitti.ts';

/** KITTI's own rule: its look-alike classes are neither right nor wrong. */
const KITTI_LOOK_ALIKES = new Map([
  ['car', ['van']],
  ['pedestrian', ['person_sitting', 'person']],
]);

export function isOfClass(label: Label, className: string): boolean {
  return classKey(label.className) === classKey(className);
}

/** The photos with only the boxes that bear on one class: its own, and regions to ignore. All get its name. */
export function selectClass<Photo extends LabelledPhoto>(
  { format, photos }: { readonly format: AnnotationFormat; readonly photos: readonly Photo[] },
  className: string,
): Photo[] {
  const lookAlikes = (format === 'kitti' && KITTI_LOOK_ALIKES.get(classKey(className))) || [];
  const select = (label: Label): Label[] => {
    if (isOfClass(label, className)) return [{ ...label, className }];
    const ignored = { className, box: label.box, ignored: true };
    if (lookAlikes.includes(classKey(label.className))) return [{ ...ignored, difficult: true }];
    return classKey(label.className) === KITTI_UNLABELLED ? [ignored] : [];
  };
  return photos.map((photo) => ({ ...photo, labels: photo.labels.flatMap(select) }));
}

/** Throws, naming the classes that there are, unless some box has this one. */
export function checkClassOccurs(photos: readonly LabelledPhoto[], className: string): void {
  const labels = photos.flatMap((photo) => photo.labels);
  if (labels.some((label) => isOfClass(label, className))) return;
  const names = [...new Set(labels.map((label) => label.className))];
  const present =
    names.length > 0 ? `the classes are ${names.slice(0, 20).map(quote).join(', ')}` : 'there are no boxes';
  throw new InputError(`no box has the class ${quote(className)}: ${present}`);
}
