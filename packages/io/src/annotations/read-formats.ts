// The readers of the formats whose files name their own images.

import { dirname, parse, relative } from 'node:path';
import { InputError } from '@viewsphere/core';
import { naming, quote } from '@viewsphere/core/internal';
import type { CocoDocument } from './coco.ts';
import { CocoBuilder } from './coco-builder.ts';
import { type DataSet, parseFile, splitNamedBy } from './data-set.ts';
import type { ImageFinder } from './image-finder.ts';
import { ImageSets } from './image-sets.ts';
import { parseKitti } from './kitti.ts';
import { parseCoco } from './parse-coco.ts';
import type { VocFile } from './voc.ts';

/** `root` is the folder that the user named, or that of the file. */
export type FormatReader = (files: readonly string[], root: string, finder: ImageFinder) => Promise<DataSet>;

const portable = (path: string): string => path.replaceAll('\\', '/');

/** Joins the documents of a data set's splits. Ids are given anew, and file names become relative to the root. */
function mergeDocuments(
  parts: readonly { coco: CocoDocument; images: DataSet['images'] }[],
  root: string,
): CocoDocument {
  const categories = new CocoBuilder();
  const merged: CocoDocument = { images: [], categories: [], annotations: [] };
  for (const { coco, images } of parts) {
    const categoryIds = new Map(coco.categories.map(({ id, name }) => [String(id), categories.category(name).id]));
    const imageIds = new Map<string, number>();
    coco.images.forEach((image, i) => {
      const id = merged.images.length + 1;
      imageIds.set(String(image.id), id);
      merged.images.push({ ...image, id, file_name: portable(relative(root, images[i].path)) });
    });
    for (const annotation of coco.annotations) {
      merged.annotations.push({
        ...annotation,
        id: merged.annotations.length + 1,
        image_id: imageIds.get(String(annotation.image_id)) as number,
        category_id: categoryIds.get(String(annotation.category_id)) as number,
      });
    }
  }
  return { ...merged, categories: categories.finish().categories };
}

/** Images are sought loosely, and two names must not end up at one file, which each would leave half labelled. */
function checkDistinct(coco: CocoDocument, images: DataSet['images']): void {
  const names = new Map<string, string>();
  coco.images.forEach(({ file_name: name }, i) => {
    const other = names.get(images[i].path) ?? name;
    if (other !== name) throw new InputError(`${quote(other)} and ${quote(name)} both lead to ${images[i].path}`);
    names.set(images[i].path, name);
  });
}

function readDocuments(
  format: 'coco' | 'csv',
  loadParser: () => Promise<(text: string) => CocoDocument>,
): FormatReader {
  return async (files, root, finder) => {
    const parseDocument = await loadParser();
    const parts = files.map((file) => {
      const coco = parseFile(file, parseDocument);
      const split = files.length > 1 ? splitNamedBy(relative(root, file)) : undefined;
      const images = coco.images.map(({ file_name }) => ({ path: finder.locate(file_name, file), split }));
      naming(file, () => checkDistinct(coco, images));
      return { coco, images };
    });
    const coco = parts.length === 1 ? parts[0].coco : mergeDocuments(parts, root);
    return { format, coco, images: parts.flatMap(({ images }) => images), files };
  };
}

export const readCoco = readDocuments('coco', async () => parseCoco);
export const readCsv = readDocuments('csv', async () => (await import('./csv.ts')).parseCsv);

/** For the formats with one label file for each image, named after it. */
function readFilePerImage(format: 'voc' | 'kitti', loadParser: () => Promise<(text: string) => VocFile>): FormatReader {
  return async (files, root, finder) => {
    const parseLabels = await loadParser();
    const coco = new CocoBuilder();
    const images = new Map<string, DataSet['images'][number]>();
    const names = new Set<string>();
    const imageSets = new ImageSets();
    for (const file of files) {
      parseFile(file, (text) => {
        const { fileName, boxes, ...size } = parseLabels(text);
        // The name inside goes stale when files are renamed, so the label file's own name comes first.
        const stem = parse(file).name;
        const stated = fileName || `${stem}.png`;
        const isConsistent = parse(portable(stated)).name === stem;
        const path =
          (isConsistent ? finder.find(stated, file) : undefined) ??
          finder.find(stem, file) ??
          finder.locate(stated, file);
        const { base } = parse(portable(path));
        const name = names.has(base) ? portable(relative(root, path)) : base;
        names.add(name);
        const image = coco.image(name, size);
        images.set(name, { path, split: imageSets.splitOf(file) ?? splitNamedBy(relative(root, dirname(file))) });
        for (const box of boxes) coco.addBox(image, box);
      });
    }
    return { format, coco: coco.finish(), images: [...images.values()], files: [...files, ...imageSets.files] };
  };
}

export const readVoc = readFilePerImage('voc', async () => (await import('./voc.ts')).parseVoc);
export const readKitti = readFilePerImage('kitti', async () => (text) => ({ boxes: parseKitti(text) }));
