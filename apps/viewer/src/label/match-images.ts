// Pairs the photos of a folder with the entries of its COCO file.

import { InputError } from '@viewsphere/core';
import { groupBy } from '@viewsphere/core/internal';
import type { CocoImage } from '@viewsphere/io/portable';

const segmentsOf = (path: string): string[] =>
  path
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part && part !== '.');
const nameOf = (path: string): string => segmentsOf(path).at(-1)?.toLowerCase() ?? '';
const folderOf = (path: string): string => segmentsOf(path).slice(0, -1).join('/');

/** A photo's path as seen from the COCO file. */
export function relativePath(path: string, cocoPath: string): string {
  const [to, from] = [path.split('/'), cocoPath.split('/').slice(0, -1)];
  const shared = [...from, undefined].findIndex((part, i) => part !== to[i]);
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** The score of a photo that lies just where its entry points. */
const EXACT = Number.MAX_SAFE_INTEGER;

/** How many names a path and a `file_name` share at their ends, or 0 if they name different folders. */
function sharedEnding(path: string, written: string, folderName: string): number {
  const [own, others] = [path, written].map((one) => segmentsOf(one.toLowerCase()).filter((part) => part !== '..'));
  const whole = [...segmentsOf(folderName.toLowerCase()), ...own];
  let shared = 0;
  while (shared < others.length && others.at(-1 - shared) === whole.at(-1 - shared)) shared++;
  return shared >= Math.min(own.length, others.length) ? shared : 0;
}

interface Candidate {
  readonly image: CocoImage;
  readonly path: string;
  readonly score: number;
}

/** Photos move with their folder, so a namesake elsewhere does not stand in for one that is missing. */
function inBestFolders(candidates: readonly Candidate[]): Candidate[] {
  const foldersOf = ({ image, path }: Candidate) => [`written ${folderOf(image.file_name)}`, `real ${folderOf(path)}`];
  const best = new Map<string, number>();
  for (const one of candidates) {
    for (const folder of foldersOf(one)) best.set(folder, Math.max(one.score, best.get(folder) ?? 0));
  }
  return candidates.filter((one) => one.score === EXACT || foldersOf(one).every((at) => best.get(at) === one.score));
}

/** Gives the entry of each path that has one. Throws if a photo or an entry could be either of two. */
export function matchImages(
  paths: readonly string[],
  images: readonly CocoImage[],
  cocoPath: string,
  folderName: string,
): Map<string, CocoImage> {
  const pathsByName = groupBy(paths, nameOf);
  const exactPaths = new Map(paths.map((path) => [segmentsOf(relativePath(path, cocoPath)).join('/'), path]));
  const candidates = images.flatMap((image): Candidate[] => {
    const exact = exactPaths.get(segmentsOf(image.file_name).join('/'));
    if (exact) return [{ image, path: exact, score: EXACT }];
    return (pathsByName.get(nameOf(image.file_name)) ?? [])
      .map((path) => ({ image, path, score: sharedEnding(path, image.file_name, folderName) }))
      .filter(({ score }) => score > 0);
  });
  const matches = new Map<string, CocoImage>();
  const places = new Map<CocoImage, string>();
  for (const { image, path } of inBestFolders(candidates)) {
    const [rival, other] = [matches.get(path), places.get(image)];
    if (other) throw new InputError(`${cocoPath}: "${image.file_name}" could be ${other} or ${path}`);
    if (rival) throw new InputError(`${cocoPath}: ${path} could be "${rival.file_name}" or "${image.file_name}"`);
    matches.set(path, image);
    places.set(image, path);
  }
  return matches;
}
