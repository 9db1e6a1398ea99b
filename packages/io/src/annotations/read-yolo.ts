import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { extensionOf } from '../file-kind.ts';
import { listFiles } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { readImageSize } from '../images/read-image.ts';
import { numberedLines } from '../text.ts';
import { CocoBuilder } from './coco-builder.ts';
import { type DataSet, parseFile, type Split, splitCalled, splitNamedBy } from './data-set.ts';
import { ImageFinder } from './image-finder.ts';
import { parseClassList, parseDataYaml, parseYolo, type YoloSettings } from './yolo.ts';
import { checkNoneLeftOver, findLabelFiles } from './yolo-label-files.ts';

type Images = DataSet['images'];

const isYaml = (path: string): boolean => /^ya?ml$/.test(extensionOf(path));

export function isYoloClassList(path: string): boolean {
  return /^(classes\.txt|.*\.names|_darknet\.labels)$/i.test(basename(path));
}

/** Exports often state the paths of the machine that made them, so leading folders are dropped until one exists. */
function findSource(folder: string, root: string, written: string): string | undefined {
  const path = written.replaceAll('\\', '/');
  // Roboflow writes ../train/images for a folder beside the file.
  const inside = path.replace(/^\.\.\//, '');
  const stated = isAbsolute(path) || isAbsolute(root) ? resolve(root, path) : join(folder, root, path);
  const tails = path
    .split('/')
    .map((_, dropped, parts) => parts.slice(dropped).join('/'))
    // Without its own name, a split that was never exported would get the images of another.
    .filter((tail) => splitNamedBy(tail) && !tail.includes('..'));
  return [join(folder, root, inside), join(folder, inside), stated, ...tails.map((tail) => join(folder, tail))].find(
    (place) => isFolder(place) || isFile(place),
  );
}

/** Undefined if none of them can be found. `lists` are the text files that named them. */
function listStatedImages(
  folder: string,
  { root = '', paths }: YoloSettings,
): { images: Images; lists: string[] } | undefined {
  const finder = new ImageFinder();
  const lists: string[] = [];
  const images = paths.flatMap(({ key, path }) => {
    const split = splitCalled(key);
    const source = split && findSource(folder, root, path);
    if (!source) return [];
    if (isFile(source)) lists.push(source);
    const listed = isFolder(source)
      ? listFiles(source, 'image')
      : parseFile(source, (text) => Array.from(numberedLines(text), ([line]) => finder.locate(line, source)));
    return listed.map((image) => ({ path: image, split }));
  });
  // Small data sets often name one folder for both train and val, and an image keeps its first split.
  const sorted = (['train', 'val', 'test'] as const).flatMap((part) => images.filter(({ split }) => split === part));
  const distinct = [...new Map(sorted.toReversed().map((image) => [image.path, image])).values()].reverse();
  return distinct.some(({ path }) => isFile(path)) ? { images: distinct, lists } : undefined;
}

/** labelImg lengthens its list as classes are met, so one list may be the start of another. */
function readClassLists(files: readonly string[]): YoloSettings {
  const lists = files.map((file) => ({ file, ...parseFile(file, parseClassList) }));
  const longest = lists.reduce((most, list) => (list.names.size > most.names.size ? list : most));
  const other = lists.find(({ names }) => [...names].some(([index, name]) => longest.names.get(index) !== name));
  if (other) throw new InputError(`${longest.file} and ${other.file} list different classes: name the one to read`);
  return { names: longest.names, paths: [] };
}

/** The data set's top folder. Lists of classes are often kept lower down: among the labels, or in one split. */
function rootOf(classFiles: readonly string[], given: string): string {
  const nameOf = (folder: string): string => basename(resolve(folder));
  let root = dirname(classFiles[0]);
  while (classFiles.some((file) => relative(root, file).startsWith('..'))) root = join(root, '..');
  for (; ; root = join(root, '..')) {
    const isLabels = /^labels$/i.test(nameOf(root));
    const isBelowGiven = /^[^.]/.test(relative(given, root));
    const isPart = splitCalled(nameOf(root)) && (isBelowGiven || /^labels$/i.test(nameOf(join(root, '..'))));
    if (!isLabels && !isPart) return root;
  }
}

/** Reads a YOLO data set from its data.yaml or its lists of classes. `given` is the folder that the user named. */
export async function readYolo(classFiles: readonly string[], given: string, imagesFolder?: string): Promise<DataSet> {
  const [classFile] = classFiles;
  const root = rootOf(classFiles, given);
  const classes = isYaml(classFile) ? await parseFile(classFile, parseDataYaml) : readClassLists(classFiles);
  const top = imagesFolder ?? root;
  const stated = imagesFolder ? undefined : listStatedImages(dirname(classFile), classes);
  const lists = stated?.lists ?? [];
  const images =
    stated?.images ??
    listFiles(top, 'image').map((path) => ({ path, split: splitNamedBy(relative(top, dirname(path))) }));
  if (images.length === 0)
    throw new InputError('found no images for these YOLO labels: name their folder with --images');

  const coco = new CocoBuilder();
  for (const name of classes.names.values()) coco.category(name);
  const paths = images.map(({ path }) => path);
  const labelFiles = findLabelFiles(paths, classFiles, root, imagesFolder);
  for (const path of paths) {
    const labelFile = labelFiles.get(path);
    // Only boxes need the size, so a damaged background photo is left for its own error line.
    const hasRows = labelFile && parseFile(labelFile, (text) => text.trim() !== '');
    const size = hasRows ? await readImageSize(path) : await readImageSize(path).catch(() => undefined);
    const image = coco.image(relative(top, path).replaceAll('\\', '/'), size);
    if (!labelFile || !size) continue;
    parseFile(labelFile, (text) => {
      for (const box of parseYolo(text, classes, size)) coco.addBox(image, box);
    });
  }
  if (labelFiles.size === 0) {
    throw new InputError(
      `found ${images.length} images and no label file: each belongs beside its image or in labels/`,
    );
  }
  const used = [...labelFiles.values()];
  // A list of images may leave some out on purpose.
  if (lists.length === 0) checkNoneLeftOver(used);
  // Where the images are kept elsewhere, only the labels' folders may tell the splits.
  const splitOfLabels = (path: string): Split | undefined => {
    const file = labelFiles.get(path);
    return file === undefined ? undefined : splitNamedBy(relative(root, dirname(file)));
  };
  const withSplits = images.map(({ path, split }) => ({ path, split: split ?? splitOfLabels(path) }));
  return { format: 'yolo', coco: coco.finish(), images: withSplits, files: [...classFiles, ...lists, ...used] };
}
