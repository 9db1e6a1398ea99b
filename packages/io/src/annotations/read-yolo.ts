import { basename, dirname, isAbsolute, join, parse, relative, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { extensionOf } from '../file-kind.ts';
import { listFiles, listFolder } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { readImageSize } from '../images/read-image.ts';
import { numberedLines } from '../text.ts';
import { CocoBuilder } from './coco-builder.ts';
import { type DataSet, parseFile, type Split, splitNamedBy } from './data-set.ts';
import { ImageFinder } from './image-finder.ts';
import { looksLikeYolo, parseClassList, parseDataYaml, parseYolo, type YoloSettings } from './yolo.ts';

type Images = DataSet['images'];

const MAX_NAMED = 20;

const isYaml = (path: string): boolean => /^ya?ml$/.test(extensionOf(path));

export function isYoloClassList(path: string): boolean {
  return /^(classes\.txt|.*\.names|_darknet\.labels)$/i.test(basename(path));
}

/** Undefined if a source cannot be found. Exports often state the paths of the machine that made them. */
function listStatedImages(folder: string, { root = '', sources }: YoloSettings): Images | undefined {
  const finder = new ImageFinder();
  const images: Images[] = [];
  for (const { split, path } of sources) {
    // Roboflow writes ../train/images for a folder beside the file.
    const inside = [join(folder, root, path.replace(/^\.\.\//, '')), join(folder, path.replace(/^\.\.\//, ''))];
    const stated = isAbsolute(path) || isAbsolute(root) ? resolve(root, path) : join(folder, root, path);
    const source = [...inside, stated].find((place) => isFolder(place) || isFile(place));
    if (!source) continue;
    const paths = isFolder(source)
      ? listFiles(source, 'image')
      : parseFile(source, (text) => Array.from(numberedLines(text), ([line]) => finder.locate(line, source)));
    images.push(paths.map((path) => ({ path, split: split as Split })));
  }
  return images.length > 0 ? images.flat() : undefined;
}

/** An image's labels lie beside it, or in the like place under labels/ instead of images/. */
function labelFilesFor(image: string, root: string, imagesFolder?: string): string[] {
  const { dir, name } = parse(image);
  const folders = [`${dir}/`.replace(/^(.*[/\\]|)images(?=[/\\])/i, '$1labels'), dir];
  if (imagesFolder) {
    const below = relative(imagesFolder, dir);
    folders.push(join(root, 'labels', below), join(root, below));
  }
  return [...folders, join(root, 'labels'), root].map((folder) => join(folder, `${name}.txt`));
}

/** A label file whose image is missing cannot be turned into pixels, and its boxes must not vanish without a word. */
function checkNoneLeftOver([classFile, ...labelFiles]: readonly string[]): void {
  const used = new Set(labelFiles);
  const orphans = [...new Set(labelFiles.map(dirname))]
    .flatMap((folder) => listFolder(folder).files)
    .filter((file) => extensionOf(file) === 'txt' && file !== classFile && !used.has(file))
    .filter((file) =>
      parseFile(file, (text) =>
        looksLikeYolo(
          text
            .trim()
            .split(/[\r\n]/)[0]
            .trim(),
        ),
      ),
    );
  if (orphans.length > 0) {
    const more = orphans.length > MAX_NAMED ? ` and ${orphans.length - MAX_NAMED} more` : '';
    throw new InputError(`${orphans.slice(0, MAX_NAMED).join(', ')}${more}: found no image for these labels`);
  }
}

/** Reads a YOLO data set from its data.yaml or its list of classes. */
export async function readYolo(classFile: string, imagesFolder?: string): Promise<DataSet> {
  const folder = dirname(classFile);
  // labelImg saves classes.txt among the labels.
  const root = /^labels$/i.test(basename(resolve(folder))) ? join(folder, '..') : folder;
  const classes = isYaml(classFile)
    ? await parseFile(classFile, parseDataYaml)
    : { ...parseFile(classFile, parseClassList), sources: [] };
  const top = imagesFolder ?? root;
  const listed =
    (imagesFolder ? undefined : listStatedImages(folder, classes)) ??
    listFiles(top, 'image').map((path) => ({ path, split: splitNamedBy(relative(top, dirname(path))) }));
  // Small data sets often name one folder for both train and val.
  const images = [...new Map(listed.toReversed().map((image) => [image.path, image])).values()].reverse();
  if (images.length === 0)
    throw new InputError('found no images for these YOLO labels: name their folder with --images');

  const coco = new CocoBuilder();
  for (const name of classes.names.values()) coco.category(name);
  const files = [classFile];
  for (const { path } of images) {
    const labelFile = labelFilesFor(path, root, imagesFolder).find((file) => file !== classFile && isFile(file));
    // Only boxes need the size, so a damaged background photo is left for its own error line.
    const hasRows = labelFile && parseFile(labelFile, (text) => text.trim() !== '');
    const size = hasRows ? await readImageSize(path) : await readImageSize(path).catch(() => undefined);
    const image = coco.image(relative(top, path).replaceAll('\\', '/'), size);
    if (!labelFile) continue;
    files.push(labelFile);
    if (!size) continue;
    parseFile(labelFile, (text) => {
      for (const box of parseYolo(text, classes, size)) coco.addBox(image, box);
    });
  }
  if (files.length === 1) {
    throw new InputError(
      `found ${images.length} images and no label file: each belongs beside its image or in labels/`,
    );
  }
  // A list of images may leave some out on purpose.
  if (!classes.sources.some(({ path }) => extensionOf(path) === 'txt')) checkNoneLeftOver(files);
  return { format: 'yolo', coco: coco.finish(), images, files };
}
