// PASCAL VOC and KITTI keep all label files in one folder, and list the images of each split under ImageSets/.
import { dirname, join, parse, relative, resolve } from 'node:path';
import { listFolder } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { numberedLines } from '../text.ts';
import { parseFile, type Split, splitCalled } from './data-set.ts';

/** From a label file's folder up to the one that holds ImageSets/. */
const MAX_LEVELS = 4;

function readLists(folder: string): Map<string, Split> {
  const splits = new Map<string, Split>();
  for (const file of listFolder(folder).files) {
    const split = parse(file).ext.toLowerCase() === '.txt' && splitCalled(parse(file).name);
    if (!split) continue;
    for (const [name] of parseFile(file, numberedLines)) {
      // An image that is trained on tests nothing.
      if (splits.get(name) !== 'train') splits.set(name, split);
    }
  }
  const both = join(folder, 'trainval.txt');
  for (const [name] of isFile(both) ? parseFile(both, numberedLines) : []) {
    if (!splits.has(name)) splits.set(name, 'train');
  }
  return splits;
}

/** Gives a function that tells the split that a label file is listed in. */
export function createSplitFinder(): (labelFile: string) => Split | undefined {
  const lists = new Map<string, Map<string, Split> | undefined>();
  const listsIn = (folder: string): Map<string, Split> | undefined => {
    if (!lists.has(folder)) {
      const place = [join(folder, 'ImageSets', 'Main'), join(folder, 'ImageSets')].find(isFolder);
      lists.set(folder, place === undefined ? undefined : readLists(place));
    }
    return lists.get(folder);
  };
  return (labelFile) => {
    const { dir, name } = parse(resolve(labelFile));
    for (let [folder, level] = [dir, 0]; level < MAX_LEVELS; folder = dirname(folder), level++) {
      const splits = listsIn(folder);
      if (!splits) continue;
      // CVAT lists Annotations/day1/a.xml as day1/a.
      const below = relative(folder, join(dir, name)).split(/[/\\]/).slice(1).join('/');
      return splits.get(below) ?? splits.get(name);
    }
    return undefined;
  };
}
