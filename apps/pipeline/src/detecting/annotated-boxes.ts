// Finds each input's boxes in annotations, which name their pictures.

import { basename, parse, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { groupBy } from '@viewsphere/core/internal';
import type { AnnotatedPhoto, Annotations, CocoImage } from '@viewsphere/io';
import { isEmptyBox } from '@viewsphere/io/internal';
import { type FoundBox, type Input, isFile, lookAt, readBytes } from '@viewsphere/io/internal/node';

/** The boxes of one input: a photo's under frame 0. It has no frames if the file has no entry for it. */
export interface InputBoxes {
  readonly frames: ReadonlyMap<number, readonly FoundBox[]>;
  readonly annotated?: AnnotatedPhoto;
}

interface Entry {
  readonly photo: AnnotatedPhoto;
  readonly image: CocoImage;
  readonly boxes: readonly FoundBox[];
}

const numberOrNothing = (value: unknown): number | undefined =>
  /^-?\d/.test(String(value)) && Number.isFinite(Number(value)) ? Number(value) : undefined;

function listEntries({ coco, photos }: Annotations): Entry[] {
  const names = new Map(coco.categories.map(({ id, name }) => [String(id), name.trim()]));
  const byImage = groupBy(coco.annotations, ({ image_id: id }) => String(id));
  return coco.images.map((image, i) => ({
    photo: photos[i],
    image,
    boxes: (byImage.get(String(image.id)) ?? [])
      .filter(({ bbox }) => !isEmptyBox(bbox))
      .map(({ bbox, category_id: category, score, track_id: track, attributes }) => ({
        box: bbox,
        className: names.get(String(category)),
        classNumber: numberOrNothing(category),
        id: numberOrNothing(track ?? attributes?.track_id),
        score: numberOrNothing(score),
      })),
  }));
}

/** An entry whose own file is still there describes another photo of that name, unless that is a copy. */
function mayBe(source: string, path: string): boolean {
  if (!isFile(source)) return true;
  return isFile(path) && lookAt(source)?.size === lookAt(path)?.size && readBytes(source).equals(readBytes(path));
}

/** By path, or else by a file name that only one photo has. */
function photoMatcher(entries: readonly Entry[], inputs: readonly Input[]): (path: string) => readonly Entry[] {
  const byPath = groupBy(entries, ({ photo }) => resolve(photo.source));
  const inputPaths = new Set(inputs.map((input) => resolve(input.path)));
  const byName = groupBy(
    entries.filter(({ photo }) => !inputPaths.has(resolve(photo.source))),
    ({ photo }) => basename(photo.source),
  );
  const claimed = new Map<string, string>();
  return (path) => {
    const exact = byPath.get(resolve(path));
    if (exact) return exact;
    const named = (byName.get(basename(path)) ?? []).filter(({ photo }) => mayBe(photo.source, path));
    if (named.length === 0) return [];
    const { source } = named[0].photo;
    const rival = isFile(source) ? path : (claimed.get(source) ?? path);
    claimed.set(source, path);
    if (rival === path && named.every(({ photo }) => photo.source === source)) return named;
    throw new InputError(`several images are called ${basename(path)}: say where they are with --images`);
  };
}

/** As `detect` writes it, or as CVAT names the frames of a video. All count from 0. */
export function frameOf({ file_name: name, frame, video }: CocoImage): { video?: string; frame: number } | undefined {
  const [, path, numbered] = /^(.+)#(\d+)$/.exec(name) ?? [];
  const number = numberOrNothing(frame ?? numbered ?? /(?:^|[/\\])frame_(\d+)(\.\w+)?$/.exec(name)?.[1]);
  return number === undefined ? undefined : { video: typeof video === 'string' ? video : path, frame: number };
}

function videoBoxes(entries: readonly Entry[], path: string, isOnlyVideo: boolean): InputBoxes {
  const frames = entries.flatMap(({ image, boxes }) => {
    const moment = frameOf(image);
    return moment ? [{ ...moment, boxes }] : [];
  });
  if (frames.length === 0) {
    throw new InputError(
      `it names images, and no frames of ${path}: for a video, give MOT, Ultralytics or COCO results`,
    );
  }
  const videos = [...new Set(frames.map(({ video }) => video))];
  const named = videos.filter((video) => video !== undefined && parse(video).name === parse(path).name);
  const own =
    videos.length === 1 && isOnlyVideo
      ? videos
      : named.length > 1
        ? named.filter((video) => resolve(String(video)) === resolve(path))
        : named;
  return {
    frames: new Map(frames.filter(({ video }) => own.includes(video)).map(({ frame, boxes }) => [frame, boxes])),
  };
}

export function matchAnnotations(annotations: Annotations, inputs: readonly Input[]): InputBoxes[] {
  const entries = listEntries(annotations);
  const entriesOf = photoMatcher(entries, inputs);
  const isOnlyVideo = inputs.filter(({ kind }) => kind === 'video').length === 1;
  return inputs.map(({ kind, path }) => {
    if (kind === 'video') return videoBoxes(entries, path, isOnlyVideo);
    const own = entriesOf(path);
    if (own.length === 0) return { frames: new Map() };
    return { frames: new Map([[0, own.flatMap(({ boxes }) => boxes)]]), annotated: { ...own[0].photo, source: path } };
  });
}
