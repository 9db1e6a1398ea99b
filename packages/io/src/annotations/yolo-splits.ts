// Finds the parts of a YOLO data set, as Ultralytics' data.yaml or Darknet's lists state them.

import { basename, isAbsolute, join, parse, resolve } from 'node:path';
import { extensionOf, fileKindOf } from '../file-kind.ts';
import { listFiles, listFolder } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { numberedLines } from '../text.ts';
import { type DataSet, type MissingSplit, parseFile, splitCalled, splitNamedBy } from './data-set.ts';
import { ImageFinder } from './image-finder.ts';
import type { YoloSettings } from './yolo.ts';

export interface StatedSplits {
  /** Each image once. Not all of them need exist. */
  readonly images: DataSet['images'];
  /** The text files that named them. */
  readonly lists: readonly string[];
  readonly missing: readonly MissingSplit[];
}

const exists = (place: string): boolean => isFolder(place) || isFile(place);
const within = (folder: string, path: string): string => (isAbsolute(path) ? path : join(folder, path));

/** Exports often state the paths of the machine that made them, so leading folders are dropped until one exists. */
function findSource(folder: string, path: string): string | undefined {
  const tails = path
    .split('/')
    .map((_, dropped, parts) => parts.slice(dropped).join('/'))
    // A shortened path must still name the split, or one that was never exported would get another's images.
    .filter((tail) => splitNamedBy(tail) && !tail.includes('..'));
  // Roboflow writes ../train/images for a folder beside the file.
  return [path.replace(/^\.\.\//, ''), path, ...tails].map((place) => within(folder, place)).find(exists);
}

/** Darknet names its lists in a .data file. Without one, they are called after their splits. */
export function darknetPaths(folders: readonly string[]): YoloSettings['paths'] {
  const files = [...new Set(folders.map((folder) => resolve(folder)))].flatMap((folder) => listFolder(folder).files);
  const listsImages = (path: string): boolean =>
    extensionOf(path) === 'txt' &&
    parseFile(path, (text) => fileKindOf(numberedLines(text).next().value?.[0] ?? '') === 'image');
  const stated = files
    .filter((file) => extensionOf(file) === 'data')
    .flatMap((file) => parseFile(file, (text) => [...text.matchAll(/^\s*(train|valid)\s*=\s*(\S.*?)\s*$/gm)]))
    .map(([, key, path]) => ({
      key,
      path: files.find((file) => basename(file) === path.split(/[/\\]/).at(-1)) ?? path,
    }));
  const named = files
    .filter((file) => splitCalled(parse(file).name) && !stated.some(({ path }) => path === file) && listsImages(file))
    .map((path) => ({ key: parse(path).name, path }));
  return [...stated, ...named];
}

/** `folder` holds the settings. With `imagesFolder`, the images of a list are sought there. */
export function findSplits(folder: string, { root, paths }: YoloSettings, imagesFolder?: string): StatedSplits {
  const stated = paths.flatMap(({ key, path }) => {
    const split = splitCalled(key);
    return split ? { split, path: path.replaceAll('\\', '/') } : [];
  });
  // Ultralytics takes `path` from the working folder. One base serves all splits, so that two copies are never mixed.
  const bases = root === undefined ? [] : [within(folder, root.replaceAll('\\', '/')), ...(root === '.' ? [] : [root])];
  const base = bases.find((place) => isFolder(place) && stated.some(({ path }) => findSource(place, path))) ?? folder;
  const finder = new ImageFinder(imagesFolder);
  const lists: string[] = [];
  const missing: MissingSplit[] = [];
  const images = stated.flatMap(({ split, path }) => {
    const source = findSource(base, path);
    if (source && isFile(source)) lists.push(source);
    const listed = !source
      ? []
      : isFolder(source)
        ? listFiles(source, 'image')
        : parseFile(source, (text) => Array.from(numberedLines(text), ([line]) => finder.locate(line, source)));
    if (!listed.some(isFile)) missing.push({ split, path: source ?? within(base, path) });
    return listed.map((image) => ({ path: image, split }));
  });
  // Small data sets often name one folder for both train and val, and an image keeps its first split.
  const sorted = (['train', 'val', 'test'] as const).flatMap((part) => images.filter(({ split }) => split === part));
  const distinct = [...new Map(sorted.toReversed().map((image) => [image.path, image])).values()].reverse();
  return { images: distinct, lists, missing };
}
