// The real sets: something to learn from, something to search, and the truth.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Box, Frame } from '@viewsphere/core';
import { readImage, readVideo } from '@viewsphere/io';
import {
  createTracker,
  type InstanceModel,
  learnObject,
  loadModel,
  mergeModels,
  saveModel,
  type ViewSource,
} from '@viewsphere/tracking';
import type { Judged, Truth } from './figures.ts';

export interface InstanceSet {
  readonly folder: string;
  readonly truths: readonly Truth[];
  readonly focalPixels?: number;
  /** What the command would be given. */
  readonly lesson: string;
  readonly search: string;
}

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

export function openSet(folder: string): InstanceSet {
  const first = (...names: string[]): string => names.map((name) => join(folder, name)).find(existsSync) ?? folder;
  const { frames, focalLength } = readJson(join(folder, 'truth.json'));
  const lesson = first('views.json', 'objects', `${basename(folder)}.jpg`);
  return { folder, truths: frames, focalPixels: focalLength, lesson, search: first('video.mp4', 'queries') };
}

export async function readLesson({
  folder,
  lesson,
  truths,
}: InstanceSet): Promise<[name: string, views: ViewSource[]][]> {
  const read = async (path: string, box?: Box) => ({ image: await readImage(path, { pixels: 'rgba' }), box });
  if (lesson.endsWith('.jpg')) return [[truths[0].name ?? '', [await read(lesson)]]];
  if (lesson.endsWith('.json')) {
    const { images, annotations, categories } = readJson(lesson);
    const paths = new Map<number, string>(
      images.map((image: { id: number; file_name: string }) => [image.id, image.file_name]),
    );
    const views = annotations.map(({ image_id, bbox }: { image_id: number; bbox: Box }) =>
      read(join(folder, paths.get(image_id) ?? ''), bbox),
    );
    return [[categories[0].name, await Promise.all(views)]];
  }
  const viewsOf = (name: string) =>
    Promise.all(readdirSync(join(lesson, name)).map((file) => read(join(lesson, name, file))));
  return Promise.all(readdirSync(lesson).map(async (name) => [name, await viewsOf(name)]));
}

/** With a `cache` folder, a model that was learnt before is read from there. */
export async function learnSet(set: InstanceSet, seed: number, cache?: string): Promise<InstanceModel> {
  const path = cache && join(cache, `${basename(set.folder)}-${basename(set.lesson)}-${seed}.vsm`);
  if (path && existsSync(path)) return loadModel(readFileSync(path));
  const lesson = await readLesson(set);
  const objects = lesson.map(([name, views]) => learnObject(name, views, { seed, focalPixels: set.focalPixels }));
  const bytes = saveModel(mergeModels(objects));
  if (path) writeFileSync(path, bytes);
  return loadModel(bytes);
}

export async function readFrames(path: string): Promise<Frame[]> {
  const frames: Frame[] = [];
  for await (const frame of readVideo(path, { pixels: 'yuv' })) frames.push(frame);
  return frames;
}

/** Tracks frames at 30 a second, and gives the results in the frames' own order. */
export function trackFrames(model: InstanceModel, frames: readonly Frame[], focalPixels?: number, isBackwards = false) {
  const tracker = createTracker(model, { focalPixels });
  const results = (isBackwards ? frames.toReversed() : frames).map((frame, i) =>
    tracker.track(frame, { timeSeconds: i / 30 }),
  );
  return isBackwards ? results.reverse() : results;
}

export async function trackPhotos(
  { search, truths, focalPixels }: InstanceSet,
  model: InstanceModel,
): Promise<Judged[]> {
  const tracker = createTracker(model, { focalPixels });
  const rows: Judged[] = [];
  for (const truth of truths)
    rows.push({ truth, objects: tracker.track(await readImage(join(search, truth.image ?? ''))) });
  return rows;
}
