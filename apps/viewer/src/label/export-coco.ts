// Merges the edits back into the COCO file.

import { boxArea } from '@viewsphere/core/internal';
import { classKey } from '@viewsphere/io/internal';
import type { CocoAnnotation, CocoDocument } from '@viewsphere/io/portable';
import { relativePath } from './match-images.ts';
import type { LabelBox, Project, ProjectPhoto, Sheet } from './project.ts';

/** A photo goes into the export once it is done. One that the file had stays, unless it would turn into background. */
export function isExported({ image, boxes }: ProjectPhoto, sheet: Sheet | undefined): boolean {
  if (sheet?.done) return true;
  return image !== undefined && (!sheet || sheet.boxes.length > 0 || boxes.length === 0);
}

function idsAfter(entries: readonly { id: number | string }[]): () => number {
  let last = entries.reduce(
    (most, { id }) => (Number.isSafeInteger(Number(id)) ? Math.max(most, Number(id)) : most),
    0,
  );
  return () => ++last;
}

/** The original document, with only what was edited changed. */
export function exportCoco(
  { coco, cocoPath, photos }: Project,
  sheetOf: (path: string) => Sheet | undefined,
): CocoDocument {
  const [newImageId, newCategoryId, newBoxId] = [coco.images, coco.categories, coco.annotations].map(idsAfter);
  const categories = [...coco.categories];
  const categoryId = ({ className, original }: LabelBox): number | string => {
    const named = categories.filter(({ name }) => classKey(name) === classKey(className));
    if (named.length === 0) return categories[categories.push({ id: newCategoryId(), name: className }) - 1].id;
    return (named.find(({ id }) => String(id) === String(original?.category_id)) ?? named[0]).id;
  };
  const toAnnotation = (label: LabelBox, photo: ProjectPhoto, imageId: number | string): CocoAnnotation => {
    const { box, azimuth, elevation, clear, ignored, original } = label;
    // Saved work may come from another version of the file, whose ids mean something else in this one.
    const current = photo.boxes.find((other) => other.original === original)?.original;
    const attributes = { ...original?.attributes, azimuth, elevation, clear };
    return {
      ...original,
      id: current ? current.id : newBoxId(),
      image_id: current?.image_id ?? imageId,
      category_id: categoryId(label),
      bbox: box,
      // With a mask, COCO's area is the mask's.
      ...(String(original?.bbox) !== String(box) &&
        !Object.keys(original?.segmentation ?? {}).length && { area: boxArea(box) }),
      ...((!original || !!original.iscrowd !== !!ignored) && {
        iscrowd: Number(!!ignored),
        ...(!!original?.ignore && { ignore: 0 }),
      }),
      ...((original?.attributes || Object.values(attributes).some((value) => value !== undefined)) && { attributes }),
    };
  };

  const images = [...coco.images];
  const [dropped, rewritten] = [new Set<string>(), new Set<string>()];
  const edited: CocoAnnotation[][] = [];
  for (const photo of photos) {
    const sheet = sheetOf(photo.path);
    if (!sheet) continue;
    if (photo.image) (isExported(photo, sheet) ? rewritten : dropped).add(String(photo.image.id));
    if (!isExported(photo, sheet)) continue;
    const { width, height } = sheet;
    const image = photo.image ?? { id: newImageId(), file_name: relativePath(photo.path, cocoPath), width, height };
    if (!photo.image) images.push(image);
    edited.push(sheet.boxes.map((label) => toAnnotation(label, photo, image.id)));
  }
  const untouched = coco.annotations.filter(
    ({ image_id: id }) => !rewritten.has(String(id)) && !dropped.has(String(id)),
  );
  const order = new Map(coco.annotations.map(({ id }, index) => [id, index]));
  const placeOf = ({ id }: CocoAnnotation): number => order.get(id) ?? order.size;
  return {
    ...coco,
    images: images.filter(({ id }) => !dropped.has(String(id))),
    categories,
    annotations: [...untouched, ...edited.flat()].sort((a, b) => placeOf(a) - placeOf(b)),
  };
}
