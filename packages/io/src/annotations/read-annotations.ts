import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, type LabelledPhoto } from '@viewsphere/core';
import { errorAt } from '@viewsphere/core/internal';
import { type CocoDocument, cocoToPhotos } from './coco.ts';
import type { DataSet, MissingSplit, Split } from './data-set.ts';
import type { AnnotationFormat } from './format.ts';
import { ImageFinder } from './image-finder.ts';
import { readCoco, readCsv, readKitti, readVoc } from './read-formats.ts';
import { readKittiTracking } from './read-kitti-tracking.ts';
import { readYolo } from './read-yolo.ts';
import { recogniseAnnotationFile, recogniseAnnotationFolder } from './recognise.ts';

export interface ReadAnnotationsOptions {
  /** Where the images are, if not beside the annotations or in the usual sibling folders. */
  readonly imagesFolder?: string;
}

export interface AnnotatedPhoto extends LabelledPhoto {
  /** Where a data set comes divided into parts. */
  readonly split?: Split;
}

export interface Annotations {
  readonly format: AnnotationFormat;
  /** The COCO document that the files were understood as. */
  readonly coco: CocoDocument;
  /** One for each of the document's images, in its order. `source` is the image's path, which may not exist. */
  readonly photos: readonly AnnotatedPhoto[];
  /** The parts that a data.yaml or a Darknet .data file names, and that have no images there. */
  readonly missingSplits?: readonly MissingSplit[];
  /** The annotation files that were read. */
  readonly files: readonly string[];
}

const READERS = { coco: readCoco, csv: readCsv, voc: readVoc, kitti: readKitti };

async function readDataSet(path: string, imagesFolder?: string): Promise<DataSet> {
  const isFolder = statSync(path).isDirectory();
  const found = isFolder ? recogniseAnnotationFolder(path) : recogniseAnnotationFile(path);
  if (!found) throw new InputError('the folder holds no COCO, PASCAL VOC, YOLO, KITTI or CSV annotations');
  const root = isFolder ? path : dirname(path);
  if (found.format === 'yolo') return readYolo(found.files, root, imagesFolder);
  if (found.format === 'kitti-tracking') return readKittiTracking(found.files, root, imagesFolder);
  return READERS[found.format](found.files, root, new ImageFinder(imagesFolder));
}

/**
 * Reads COCO, PASCAL VOC, YOLO, KITTI or CSV annotations, recognised from the file or folder itself.
 *
 * @example
 * const { photos } = await readAnnotations('labels.json');
 * for (const { source, labels } of photos) console.log(source, labels.length);
 */
export async function readAnnotations(path: string, options: ReadAnnotationsOptions = {}): Promise<Annotations> {
  try {
    const { images, ...dataSet } = await readDataSet(path, options.imagesFolder);
    const photos = cocoToPhotos(dataSet.coco).map((photo, i) => {
      const { path: source, split } = images[i];
      return { ...photo, source, ...(split && { split }) };
    });
    return { ...dataSet, photos };
  } catch (error) {
    // A message about a file within the folder names the folder already.
    throw path === '.' || (error as Error).message?.startsWith(path.replace(/^\.\/|\/$/g, ''))
      ? error
      : errorAt(path, error);
  }
}
