// Pairs the photos of a folder with the entries of its COCO file.

import { InputError } from '@viewsphere/core';
import { groupBy } from '@viewsphere/core/internal';
import type { CocoDocument, CocoImage } from '@viewsphere/io/portable';

const segmentsOf = (path: string): string[] =>
  path
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part && part !== '.');
const nameOf = (path: string): string => segmentsOf(path).at(-1)?.toLowerCase() ?? '';

/** A photo's path as seen from the COCO file. */
export function relativePath(path: string, cocoPath: string): string {
  const [to, from] = [path.split('/'), cocoPath.split('/').slice(0, -1)];
  const shared = [...from, undefined].findIndex((part, i) => part !== to[i]);
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** How well a path fits a `file_name`: best if it is just where that points, and else by their shared ending. */
function closeness(path: string, written: string, cocoPath: string): number {
  const [a, b] = [segmentsOf(relativePath(path, cocoPath)), segmentsOf(written)];
  if (a.join('/') === b.join('/')) return Number.MAX_SAFE_INTEGER;
  return [...a.reverse(), undefined].findIndex(
    (part, i) => !part || part.toLowerCase() !== b.at(-1 - i)?.toLowerCase(),
  );
}

export function matchImages(
  paths: readonly string[],
  { images }: CocoDocument,
  cocoPath: string,
): Map<string, CocoImage> {
  const pathsByName = groupBy(paths, nameOf);
  const matches = new Map<string, { image: CocoImage; score: number }>();
  for (const image of images) {
    const [best, next] = (pathsByName.get(nameOf(image.file_name)) ?? [])
      .map((path) => ({ path, score: closeness(path, image.file_name, cocoPath) }))
      .sort((a, b) => b.score - a.score);
    if (!best) continue;
    if (next?.score === best.score)
      throw new InputError(`${cocoPath}: "${image.file_name}" could be ${best.path} or ${next.path}`);
    const rival = matches.get(best.path);
    if (rival?.score === best.score) {
      throw new InputError(`${cocoPath}: ${best.path} could be "${rival.image.file_name}" or "${image.file_name}"`);
    }
    if (!rival || rival.score < best.score) matches.set(best.path, { image, score: best.score });
  }
  return new Map([...matches].map(([path, { image }]) => [path, image]));
}
