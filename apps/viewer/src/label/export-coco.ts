// Writes the edits into the COCO file's own text, so that every value that was not edited comes back as it was.

import { boxArea } from '@viewsphere/core/internal';
import { classKey } from '@viewsphere/io/internal';
import type { CocoImage } from '@viewsphere/io/portable';
import { LosslessNumber, parse, stringify } from 'lossless-json';
import { relativePath } from './match-images.ts';
import {
  areSameBoxes,
  changedFields,
  type Field,
  type Filed,
  type LabelBox,
  labelledImages,
  type Project,
  type ProjectPhoto,
  type Sheet,
  UNLABELLED_IMAGES,
} from './project.ts';

type Entry = Record<string, unknown>;
type Lists = Partial<Record<'images' | 'categories' | 'annotations' | typeof UNLABELLED_IMAGES, Entry[]>>;

/** A photo goes into the export once it is done. One that the file had stays, unless it would turn into background. */
export function isExported(photo: ProjectPhoto, sheet: Sheet | undefined): boolean {
  if (sheet?.status === 'done') return true;
  return photo.isLabelled && (!sheet || sheet.boxes.length > 0 || photo.boxes.length === 0);
}

/** Keeps the digits of a number that JavaScript would round or respell, such as a 19-digit id or `1.0`. */
const parseNumber = (digits: string) =>
  String(Number(digits)) === digits ? Number(digits) : new LosslessNumber(digits);

function idsAfter(entries: readonly Entry[]): () => number {
  const ids = entries.map(({ id }) => Number(String(id))).filter(Number.isSafeInteger);
  let last = ids.reduce((most, id) => Math.max(most, id), 0);
  return () => ++last;
}

/** Under the spelling that the file already uses. */
function setAttribute(annotation: Entry, name: string, value: unknown): void {
  const attributes: Entry = { ...(annotation.attributes as Entry) };
  const spellings = Object.keys(attributes).filter((key) => key.trim().toLowerCase() === name);
  for (const key of spellings.length > 0 ? spellings : [name]) attributes[key] = value;
  annotation.attributes = attributes;
}

function setBox(annotation: Entry, { box }: LabelBox): void {
  annotation.bbox = box;
  // With an outline or a mask, the area and the rotation are that shape's.
  if (Object.keys(annotation.segmentation ?? {}).length > 0) return;
  annotation.area = boxArea(box);
  // What was shown and edited is the upright box round a turned one.
  if (Number(String((annotation.attributes as Entry)?.rotation))) setAttribute(annotation, 'rotation', 0);
}

const WRITERS: Record<Exclude<Field, 'className'>, (annotation: Entry, label: LabelBox) => void> = {
  box: setBox,
  azimuth: (annotation, { azimuth }) => setAttribute(annotation, 'azimuth', azimuth),
  elevation: (annotation, { elevation }) => setAttribute(annotation, 'elevation', elevation),
  obscured: (annotation, { obscured }) => setAttribute(annotation, 'clear', !obscured),
  ignored(annotation, { ignored }) {
    if (ignored || 'iscrowd' in annotation) annotation.iscrowd = Number(!!ignored);
    if (!ignored && 'ignore' in annotation) annotation.ignore = 0;
  },
};

/** The parsed text, with the changes that an export makes to it. */
function openDocument({ coco }: Project) {
  const root = parse(coco.text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Lists;
  const categories = root.categories ?? [];
  const annotations: (Entry | undefined)[] = root.annotations ?? [];
  const entries = [...(root.images ?? []), ...(root[UNLABELLED_IMAGES] ?? [])];
  const [newImageId, newCategoryId, newBoxId] = [entries, categories, root.annotations ?? []].map(idsAfter);
  const entryOf = new Map([...coco.document.images, ...coco.unlabelledImages].map((image, i) => [image, entries[i]]));
  const labelled = new Set([...labelledImages(coco)].map((image) => entryOf.get(image)));

  function categoryId(className: string): unknown {
    const known =
      categories.find(({ name }) => name === className) ??
      categories.find(({ name }) => classKey(name as string) === classKey(className));
    return (known ?? categories[categories.push({ id: newCategoryId(), name: className }) - 1]).id;
  }

  function writeFields(annotation: Entry, label: LabelBox, before: LabelBox): LabelBox {
    for (const field of changedFields(label, before)) {
      if (field === 'className') annotation.category_id = categoryId(label.className);
      else WRITERS[field](annotation, label);
    }
    return { ...label, id: annotation.id === undefined ? undefined : String(annotation.id) };
  }

  function addBox(label: LabelBox, image: Entry): LabelBox {
    const { key, className, box } = label;
    const ids = { id: newBoxId(), image_id: image.id, category_id: categoryId(className) };
    const annotation = { ...ids, bbox: box, area: boxArea(box), iscrowd: 0 };
    annotations.push(annotation);
    return writeFields(annotation, label, { key, className, box });
  }

  function imageEntry({ image, path }: ProjectPhoto, { size }: Sheet): Entry {
    if (image) return entryOf.get(image) as Entry;
    return entries[entries.push({ id: newImageId(), file_name: relativePath(path, coco.path), ...size }) - 1];
  }

  function writePhoto(photo: ProjectPhoto, sheet: Sheet): Filed {
    const isLabelled = isExported(photo, sheet);
    const wanted = isLabelled ? sheet.boxes : [];
    const image = isLabelled ? imageEntry(photo, sheet) : entryOf.get(photo.image as CocoImage);
    labelled[isLabelled ? 'add' : 'delete'](image);
    const boxes = wanted.map((label) => {
      const at = photo.boxes.findIndex(({ key }) => key === label.key);
      if (at < 0) return addBox(label, image as Entry);
      return writeFields(annotations[photo.annotationIndices[at]] as Entry, label, photo.boxes[at]);
    });
    for (const [at, { key }] of photo.boxes.entries()) {
      if (!wanted.some((label) => label.key === key)) annotations[photo.annotationIndices[at]] = undefined;
    }
    return { boxes, isLabelled };
  }

  function toText(): string {
    const unlabelled = entries.filter((entry) => !labelled.has(entry));
    const document = {
      ...root,
      images: entries.filter((entry) => labelled.has(entry)),
      categories,
      annotations: annotations.filter(Boolean),
      [UNLABELLED_IMAGES]: unlabelled.length > 0 ? unlabelled : undefined,
    };
    const indent = /^\s*\{\r?\n([ \t]+)/.exec(coco.text)?.[1];
    return `${stringify(document, null, indent)}\n`;
  }

  return { writePhoto, toText };
}

/** The file with the edits in it, and what it then says about each photo. */
export function exportCoco(project: Project, sheets: readonly (Sheet | undefined)[]): { text: string; filed: Filed[] } {
  const changes = project.photos.map((photo, i) => {
    const sheet = sheets[i];
    const isSame = sheet && isExported(photo, sheet) === photo.isLabelled && areSameBoxes(sheet.boxes, photo.boxes);
    return isSame ? undefined : sheet;
  });
  const document = changes.some(Boolean) ? openDocument(project) : undefined;
  const filed = project.photos.map((photo, i) => {
    const sheet = changes[i];
    return sheet && document ? document.writePhoto(photo, sheet) : { boxes: photo.boxes, isLabelled: photo.isLabelled };
  });
  return { text: document?.toText() ?? project.coco.text, filed };
}
