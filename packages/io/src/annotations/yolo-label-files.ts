// Pairs images with YOLO label files, which only their names connect.
import { dirname, join, parse, relative, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { extensionOf } from '../file-kind.ts';
import { listFiles, listFolder } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { numberedLines } from '../text.ts';
import { parseFile } from './data-set.ts';
import { looseKey, possibleNames } from './other-names.ts';
import { looksLikeYolo } from './yolo.ts';

const MAX_NAMED = 20;

const isText = (path: string): boolean => extensionOf(path) === 'txt';
const hasRows = (path: string): boolean =>
  parseFile(path, (text) => looksLikeYolo(numberedLines(text).next().value?.[0] ?? ''));

/** An image's labels lie beside it, or in the like place under labels/ instead of images/. */
function labelFoldersFor(image: string, root: string, imagesFolder?: string): string[] {
  const own = dirname(image);
  const folders = ['labels', 'Labels'].map((name) => `${own}/`.replace(/^(.*[/\\]|)images(?=[/\\])/i, `$1${name}`));
  folders.push(own);
  if (imagesFolder) {
    const below = relative(imagesFolder, own);
    folders.push(join(root, 'labels', below), join(root, below));
  }
  return [...folders, join(root, 'labels'), root];
}

function byPossibleName(files: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    for (const key of new Set(possibleNames(parse(file).name).map(looseKey))) {
      groups.set(key, [...(groups.get(key) ?? []), file]);
    }
  }
  return groups;
}

/** The label file of each image that has one. With `imagesFolder`, it may be anywhere below `root`. */
export function findLabelFiles(
  images: readonly string[],
  classFiles: readonly string[],
  root: string,
  imagesFolder?: string,
): Map<string, string> {
  const found = new Map<string, string>();
  for (const image of images) {
    const file = labelFoldersFor(image, root, imagesFolder)
      .map((folder) => join(folder, `${parse(image).name}.txt`))
      .find((path) => !classFiles.includes(path) && isFile(path));
    if (file) found.set(image, file);
  }

  // The files that are left may spell their image's name in another way.
  const unpaired = images.filter((image) => !found.has(image));
  if (unpaired.length === 0) return found;
  const foldersOf = (image: string): string[] =>
    labelFoldersFor(image, root, imagesFolder).map((folder) => resolve(folder));
  const taken = new Set([...classFiles, ...found.values()].map((file) => resolve(file)));
  const nearby = imagesFolder
    ? listFiles(root)
    : [...new Set(unpaired.flatMap((image) => labelFoldersFor(image, root).map((folder) => join(folder, '.'))))]
        .filter(isFolder)
        .flatMap((folder) => listFolder(folder).files);
  const spare = byPossibleName([...new Set(nearby)].filter((file) => isText(file) && !taken.has(resolve(file))));
  const owners = new Map<string, string>();
  for (const image of unpaired) {
    const [file, other] = (spare.get(looseKey(parse(image).name)) ?? []).filter(
      (path) => (imagesFolder || foldersOf(image).includes(resolve(dirname(path)))) && hasRows(path),
    );
    if (!file) continue;
    if (other) throw new InputError(`the labels of ${image} could be ${file} or ${other}`);
    if (owners.has(file)) throw new InputError(`${file} could be the labels of ${owners.get(file)} or ${image}`);
    owners.set(file, image);
    found.set(image, file);
  }
  return found;
}

/** A label file whose image is missing cannot be turned into pixels, and its boxes must not vanish without a word. */
export function checkNoneLeftOver(labelFiles: readonly string[]): void {
  const used = new Set(labelFiles);
  const orphans = [...new Set(labelFiles.map(dirname))]
    .flatMap((folder) => listFolder(folder).files)
    .filter((file) => isText(file) && !used.has(file) && hasRows(file));
  if (orphans.length > 0) {
    const more = orphans.length > MAX_NAMED ? ` and ${orphans.length - MAX_NAMED} more` : '';
    throw new InputError(`${orphans.slice(0, MAX_NAMED).join(', ')}${more}: found no image for these labels`);
  }
}
