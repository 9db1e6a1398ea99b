// PASCAL VOC and KITTI keep all label files in one folder, and list the images of each split under ImageSets/.
import { dirname, join, parse, relative, resolve } from 'node:path';
import { extensionOf } from '../file-kind.ts';
import { listFolder } from '../files/list-files.ts';
import { isFolder } from '../files/read-file.ts';
import { numberedLines } from '../text.ts';
import { parseFile, type Split, splitCalled } from './data-set.ts';

/** From a label file's folder up to the one that holds ImageSets/. */
const MAX_LEVELS = 4;

/** Tells the split that a label file is listed in. It reads each folder's lists once. */
export class ImageSets {
  /** The lists that were read. */
  readonly files: string[] = [];
  readonly #splits = new Map<string, Map<string, Split> | undefined>();

  splitOf(labelFile: string): Split | undefined {
    const { dir, name } = parse(resolve(labelFile));
    for (let [folder, level] = [dir, 0]; level < MAX_LEVELS; folder = dirname(folder), level++) {
      if (!this.#splits.has(folder)) this.#splits.set(folder, this.#read(folder));
      const splits = this.#splits.get(folder);
      if (!splits) continue;
      // CVAT lists Annotations/day1/a.xml as day1/a.
      const below = relative(folder, join(dir, name)).split(/[/\\]/).slice(1).join('/');
      return splits.get(below) ?? splits.get(name);
    }
    return undefined;
  }

  #read(folder: string): Map<string, Split> | undefined {
    const place = [join(folder, 'ImageSets', 'Main'), join(folder, 'ImageSets')].find(isFolder);
    if (!place) return undefined;
    const lists = listFolder(place).files.filter((path) => extensionOf(path) === 'txt');
    const splits = new Map<string, Split>();
    // Later lists win: trainval gives only what no other has, and an image that is trained on tests nothing.
    for (const wanted of ['trainval', 'test', 'val', 'train'] as const) {
      for (const file of lists.filter((path) => (splitCalled(parse(path).name) ?? parse(path).name) === wanted)) {
        this.files.push(file);
        for (const [name] of parseFile(file, numberedLines)) splits.set(name, wanted === 'trainval' ? 'train' : wanted);
      }
    }
    return splits;
  }
}
