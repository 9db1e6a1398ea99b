import { dirname, join, parse, relative } from 'node:path';
import { naming } from '@viewsphere/core/internal';
import { fileKindOf, sortNaturally } from '../file-kind.ts';
import { listFolder } from '../files/list-files.ts';
import { isFolder } from '../files/read-file.ts';
import { CocoBuilder } from './coco-builder.ts';
import { type DataSet, parseFile, splitNamedBy } from './data-set.ts';
import { parseKittiTracking } from './kitti.ts';

const FRAME_DIGITS = 6;

/** KITTI's tracking benchmark has a file for each sequence: label_02/0007.txt goes with image_02/0007/000000.png. */
export function readKittiTracking(files: readonly string[], root: string, imagesFolder?: string): DataSet {
  const coco = new CocoBuilder();
  const images: DataSet['images'][number][] = [];
  for (const file of files) {
    const { dir, name: sequence } = parse(file);
    const places = imagesFolder
      ? [imagesFolder]
      : ['../image_02', 'image_02', '../images', 'images', ''].map((name) => join(dir, name));
    const own = places.map((place) => join(place, sequence));
    // Frames that lie loose can belong to one sequence only.
    const folder = [...own, ...(files.length === 1 ? places : [])].find(isFolder) ?? own[0];
    const found = isFolder(folder) ? sortNaturally(listFolder(folder).files) : [];
    const isFrame = (path: string): boolean => fileKindOf(path) === 'image' && /^\d+$/.test(parse(path).name);
    // Every frame of a sequence was labelled, so one with no row is background.
    const frames = new Map(found.filter(isFrame).map((path) => [Number(parse(path).name), path]));
    const rows = parseFile(file, parseKittiTracking);
    for (const { frame } of rows) {
      if (!frames.has(frame)) frames.set(frame, join(folder, `${String(frame).padStart(FRAME_DIGITS, '0')}.png`));
    }
    const split = splitNamedBy(relative(root, dirname(file)));
    const prefix = relative(root, join(dir, sequence))
      .replaceAll('\\', '/')
      .replace(/(^|\/)label_02\//, '$1');
    const imageOf = (path: string) => coco.image(`${prefix}/${parse(path).base}`);
    for (const [, path] of [...frames].sort(([a], [b]) => a - b)) {
      imageOf(path);
      images.push({ path, split });
    }
    naming(file, () => {
      for (const { frame, attributes, ...entry } of rows) {
        // Each sequence counts its tracks from 0.
        const instance = attributes?.track_id === undefined ? {} : { instance: `${prefix}/${attributes.track_id}` };
        coco.addBox(imageOf(frames.get(frame) as string), { ...entry, attributes: { ...attributes, ...instance } });
      }
    });
  }
  return { format: 'kitti', coco: coco.finish(), images, files };
}
