// A folder of photos with its COCO file, and the work on each photo.

import type { Box, Size } from '@viewsphere/core';
import { groupBy } from '@viewsphere/core/internal';
import type { CocoAnnotation, CocoDocument, CocoImage } from '@viewsphere/io/portable';
import { matchImages } from './match-images.ts';

export interface LabelBox {
  readonly className: string;
  readonly box: Box;
  readonly azimuth?: number;
  readonly elevation?: number;
  readonly clear?: boolean;
  readonly ignored?: boolean;
  /** The annotation that it came from, whose other fields are kept. */
  readonly original?: CocoAnnotation;
}

export const needsDirection = ({ azimuth, ignored }: LabelBox): boolean => azimuth === undefined && !ignored;

/** All the work on one photo. */
export interface Sheet extends Size {
  readonly boxes: readonly LabelBox[];
  /** Every object in the photo has a box, so the rest of it is background. */
  readonly done: boolean;
  /** Every box that the photo has had, so that one that was moved or removed is not taken for news. */
  readonly seen: readonly string[];
}

export interface ProjectPhoto {
  readonly path: string;
  /** Its entry in the COCO file, if it has one. */
  readonly image?: CocoImage;
  readonly boxes: readonly LabelBox[];
}

export interface Project {
  readonly coco: CocoDocument;
  /** The COCO file's path. Exported file names start from its folder. */
  readonly cocoPath: string;
  readonly photos: readonly ProjectPhoto[];
}

export function createProject(
  paths: readonly string[],
  coco: CocoDocument = { images: [], categories: [], annotations: [] },
  cocoPath = 'labels.json',
): Project {
  const images = matchImages(paths, coco, cocoPath);
  const annotations = groupBy(coco.annotations, ({ image_id }) => String(image_id));
  const classNames = new Map(coco.categories.map(({ id, name }) => [String(id), name]));
  const toBox = (original: CocoAnnotation): LabelBox => {
    const { azimuth, elevation, clear } = original.attributes ?? {};
    const className = classNames.get(String(original.category_id)) as string;
    return { className, box: original.bbox, azimuth, elevation, clear, ignored: !!original.iscrowd, original };
  };
  const photos = paths.map((path) => {
    const image = images.get(path);
    return { path, image, boxes: (image && annotations.get(String(image.id))?.map(toBox)) ?? [] };
  });
  return { coco, cocoPath, photos };
}

/** Lays saved work over a COCO file that may have changed since, or be another one, and loses none of its boxes. */
export function reconcile(sheet: Sheet, photo: ProjectPhoto): Sheet {
  const unmatched = new Set(photo.boxes);
  const boxes = sheet.boxes.map((label): LabelBox => {
    const places = [label.box, label.original?.bbox].map(String);
    const filed = [...unmatched].find(({ box }) => places.includes(String(box)));
    if (!filed) return label;
    unmatched.delete(filed);
    const { azimuth = filed.azimuth, elevation = filed.elevation, clear = filed.clear } = label;
    return { ...label, azimuth, elevation, clear, original: filed.original };
  });
  const news = [...unmatched].filter(({ box }) => !sheet.seen.includes(String(box)));
  return { ...sheet, boxes: [...boxes, ...news], done: sheet.done && news.length === 0 };
}
