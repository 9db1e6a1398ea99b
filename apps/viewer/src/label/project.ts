// A folder of photos with its COCO file, as it was opened.

import type { Box, Size } from '@viewsphere/core';
import { groupBy } from '@viewsphere/core/internal';
import { type CocoDocument, type CocoImage, parseCoco } from '@viewsphere/io/portable';
import { matchImages } from './match-images.ts';

export interface LabelBox {
  /** Stays with a box through every edit, export and reopening. */
  readonly key: string;
  /** The id of its annotation, once it has been in a file. */
  readonly id?: string;
  readonly className: string;
  readonly box: Box;
  readonly azimuth?: number;
  readonly elevation?: number;
  /** Cut off or partly hidden. */
  readonly obscured?: boolean;
  readonly ignored?: boolean;
}

const FIELDS = ['className', 'box', 'azimuth', 'elevation', 'obscured', 'ignored'] as const;
export type Field = (typeof FIELDS)[number];

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
export const needsDirection = ({ azimuth, ignored }: LabelBox): boolean => azimuth === undefined && !ignored;

/** A flag that is off is the same as one that is not set. */
const textOf = (value: LabelBox[Field]): string => String(value === false ? undefined : value);

export function changedFields(a: LabelBox, b: LabelBox): Field[] {
  return FIELDS.filter((field) => textOf(a[field]) !== textOf(b[field]));
}

export function areSameBoxes(a: readonly LabelBox[], b: readonly LabelBox[]): boolean {
  return a.length === b.length && a.every((one, i) => one.key === b[i].key && changedFields(one, b[i]).length === 0);
}

/** What one version of the COCO file says about one photo. */
export interface Filed {
  readonly boxes: readonly LabelBox[];
  /** Training would use the photo, and take all that has no box for background. */
  readonly isLabelled: boolean;
}

/** The user's work on one photo. */
export interface Sheet {
  readonly boxes: readonly LabelBox[];
  /** Done means that every object has a box. A photo that cannot be read is skipped. */
  readonly status: 'open' | 'done' | 'skipped';
  readonly size?: Size;
}

export interface ProjectPhoto extends Filed {
  readonly path: string;
  /** Its entry in the COCO file, if it has one. */
  readonly image?: CocoImage;
  /** For each box, its place among the file's annotations. */
  readonly annotationIndices: readonly number[];
}

/** A photo that has not been touched is done if it came with a direction on every box. */
export function sheetOf({ boxes, isLabelled }: Filed, sheet?: Sheet): Sheet {
  return sheet ?? { boxes, status: isLabelled && !boxes.some(needsDirection) ? 'done' : 'open' };
}

export interface CocoFile {
  readonly path: string;
  readonly text: string;
  /** As training reads it, with values cleaned and converted. */
  readonly document: CocoDocument;
  /** Entries that an export set aside, since under "images" they would count as background. */
  readonly unlabelledImages: readonly CocoImage[];
}

export const UNLABELLED_IMAGES = 'unlabelled_images';

export function readCocoFile(path: string, text: string): CocoFile {
  const document = parseCoco(text);
  const { images } = parseCoco(JSON.stringify({ images: document[UNLABELLED_IMAGES] ?? [] }));
  return { path, text, document, unlabelledImages: images };
}

/** What a folder without a COCO file starts from. */
export const NO_FILE = readCocoFile('labels.json', '{"images":[],"categories":[],"annotations":[]}');

export interface Project {
  /** Empty for loose files. */
  readonly folderName: string;
  /** Exported file names start from its folder. */
  readonly coco: CocoFile;
  readonly photos: readonly ProjectPhoto[];
}

/** A file without one annotation is a list of photos to label, not a set of backgrounds. */
export function labelledImages({ document }: CocoFile): Set<CocoImage> {
  return new Set(document.annotations.length > 0 ? document.images : []);
}

export function createProject(paths: readonly string[], coco = NO_FILE, folderName = ''): Project {
  const { images, annotations, categories } = coco.document;
  const matches = matchImages(paths, [...images, ...coco.unlabelledImages], coco.path, folderName);
  const labelled = labelledImages(coco);
  const indicesByImage = groupBy([...annotations.keys()], (index) => String(annotations[index].image_id));
  const classNames = new Map(categories.map(({ id, name }) => [String(id), name]));
  const toBox = (index: number): LabelBox => {
    const { id, category_id, bbox, iscrowd, attributes } = annotations[index];
    return {
      key: newKey(),
      id: id === undefined ? undefined : String(id),
      className: classNames.get(String(category_id)) as string,
      box: bbox,
      azimuth: attributes?.azimuth,
      elevation: attributes?.elevation,
      obscured: attributes?.clear === false,
      ignored: !!iscrowd,
    };
  };
  const photos = paths.map((path) => {
    const image = matches.get(path);
    const isLabelled = image !== undefined && labelled.has(image);
    const annotationIndices = (isLabelled && indicesByImage.get(String(image.id))) || [];
    return { path, image, isLabelled, annotationIndices, boxes: annotationIndices.map(toBox) };
  });
  return { folderName, coco, photos };
}
