import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { extensionOf } from '../file-kind.ts';
import { listFiles } from '../files/list-files.ts';
import { isFile } from '../files/read-file.ts';
import { readImageSize } from '../images/read-image.ts';
import { CocoBuilder } from './coco-builder.ts';
import { type DataSet, parseFile, type Split, splitCalled, splitNamedBy } from './data-set.ts';
import { certainLayouts, parseClassList, parseDataYaml, parseYolo, type YoloSettings } from './yolo.ts';
import { checkNoneLeftOver, findLabelFiles } from './yolo-label-files.ts';
import { darknetPaths, findSplits } from './yolo-splits.ts';

const isYaml = (path: string): boolean => /^ya?ml$/.test(extensionOf(path));

export function isYoloClassList(path: string): boolean {
  return /^(classes\.txt|.*\.names|_darknet\.labels)$/i.test(basename(path));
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
  const folder = dirname(classFile);
  const classes = isYaml(classFile)
    ? await parseFile(classFile, parseDataYaml)
    : { ...readClassLists(classFiles), paths: darknetPaths([root, folder]) };
  const top = imagesFolder ?? root;
  const { images: stated, lists, missing } = findSplits(folder, classes, imagesFolder);
  const statedSplits = new Map(stated.map(({ path, split }) => [resolve(path), split]));
  // Darknet's lists only divide the images that lie with them. A data.yaml says which images there are.
  const isStated = !imagesFolder && stated.some(({ path }) => isFile(path));
  const below = isStated && isYaml(classFile) ? [] : listFiles(top, 'image');
  const images =
    below.length === 0 && isStated
      ? stated
      : below.map((path) => ({
          path,
          split: statedSplits.get(resolve(path)) ?? splitNamedBy(relative(top, dirname(path))),
        }));
  if (images.length === 0)
    throw new InputError('found no images for these YOLO labels: name their folder with --images');

  const coco = new CocoBuilder();
  for (const name of classes.names.values()) coco.category(name);
  const paths = images.map(({ path }) => path);
  const labelFiles = findLabelFiles(paths, classFiles, root, imagesFolder);
  const used = [...labelFiles.values()];
  let layouts: Set<string> | undefined;
  const findLayouts = (): Set<string> =>
    (layouts ??= certainLayouts(
      used.map((file) => parseFile(file, String)),
      classes,
    ));
  for (const path of paths) {
    const labelFile = labelFiles.get(path);
    // Only boxes need the size, so a damaged background photo is left for its own error line.
    const hasRows = labelFile && parseFile(labelFile, (text) => text.trim() !== '');
    const size = hasRows ? await readImageSize(path) : await readImageSize(path).catch(() => undefined);
    const image = coco.image(relative(top, path).replaceAll('\\', '/'), size);
    if (!labelFile || !size) continue;
    parseFile(labelFile, (text) => {
      for (const box of parseYolo(text, classes, size, findLayouts)) coco.addBox(image, box);
    });
  }
  if (labelFiles.size === 0) {
    throw new InputError(
      `found ${images.length} images and no label file: each belongs beside its image or in labels/`,
    );
  }
  // A list of images may leave some out on purpose.
  if (images !== stated || lists.length === 0) checkNoneLeftOver(used);
  // Where the images are kept elsewhere, only the labels' folders may tell the splits.
  const splitOfLabels = (path: string): Split | undefined => {
    const file = labelFiles.get(path);
    return file === undefined ? undefined : splitNamedBy(relative(root, dirname(file)));
  };
  const withSplits = images.map(({ path, split }) => ({ path, split: split ?? splitOfLabels(path) }));
  // If none of the stated paths exists, a split is not missing as long as a folder's name gave it images.
  const missingSplits = missing.filter(
    ({ split }) => images === stated || !withSplits.some((image) => image.split === split),
  );
  return {
    format: 'yolo',
    coco: coco.finish(),
    images: withSplits,
    missingSplits,
    files: [...classFiles, ...lists, ...used],
  };
}
