import { dirname, extname, join, parse } from 'node:path';
import type { Image, Size } from '@viewsphere/core';
import { createVideoWriter, type VideoWriter } from '@viewsphere/io';
import { fileKindOf } from '@viewsphere/io/internal';
import { imageFormatOf, isFolder, sharpFromPixels } from '@viewsphere/io/internal/node';
import { DRAWING, DRAWING_MARK, guardNumberedPictures, writeDrawing } from '../outputs/drawings.ts';
import { guardOutput } from '../outputs/guard.ts';
import { lockOutput } from '../outputs/lock.ts';
import { UsageError } from '../shell/messages.ts';
import type { Plan } from './plan.ts';
import { frameName, uniqueNames } from './unique-names.ts';

export interface FramePlace {
  readonly index: number;
  readonly framesPerSecond?: number;
}

/** Where `--draw` puts its pictures. */
export interface Gallery {
  readonly isVideo?: boolean;
  /** `inputIndex` counts all inputs, before sharding. */
  add(picture: Image, inputIndex: number, frame?: FramePlace): Promise<void>;
  close(): Promise<void>;
}

/** A video has one size, so a picture of another gets black bars. */
async function fitInto(picture: Image, { width, height }: Size): Promise<Image> {
  if (picture.width === width && picture.height === height) return picture;
  const data = await sharpFromPixels(picture).resize(width, height, { fit: 'contain' }).raw().toBuffer();
  return { data, width, height };
}

function videoGallery(path: string, photosPerSecond: number): Gallery {
  let writer: VideoWriter | undefined;
  let size: Size | undefined;
  return {
    isVideo: true,
    async add(picture, _, frame) {
      const framesPerSecond = frame ? frame.framesPerSecond : photosPerSecond;
      writer ??= createVideoWriter(path, { framesPerSecond, comment: DRAWING_MARK });
      size ??= { width: picture.width, height: picture.height };
      await writer.write(await fitInto(picture, size));
    },
    close: async () => writer?.close(),
  };
}

function folderGallery(folder: string, { inputs, protection }: Plan): Gallery {
  const names = uniqueNames(
    inputs.map((input) => input.path),
    (source) => (imageFormatOf(source) ? extname(source) : '.jpg'),
  );
  const targetOf = (inputIndex: number, frame?: number): string =>
    frame === undefined
      ? join(folder, names[inputIndex])
      : join(folder, `${frameName(parse(names[inputIndex]).name, frame, inputs.length)}.jpg`);
  const photos = inputs.flatMap(({ kind }, i) => (kind === 'video' ? [] : targetOf(i)));
  if (photos.length > 0) guardOutput(photos, DRAWING, protection);
  for (const [i, { kind }] of inputs.entries()) {
    if (kind === 'video') guardNumberedPictures(dirname(targetOf(i, 0)), DRAWING, protection);
  }
  return {
    add: (picture, inputIndex, frame) => writeDrawing(targetOf(inputIndex, frame?.index), picture),
    close: async () => {},
  };
}

/** Checks that the pictures would replace nothing but earlier drawings. */
export async function openGallery(path: string, plan: Plan, photosPerSecond: number): Promise<Gallery> {
  const kind = isFolder(path) ? undefined : fileKindOf(path);
  if (kind !== 'video' && kind !== 'image') return folderGallery(path, plan);
  if (kind === 'image' && !imageFormatOf(path)) throw new UsageError('--draw writes pictures as .jpg, .png or .webp');
  if (kind === 'image' && (plan.inputs.length > 1 || plan.inputs[0]?.kind === 'video')) {
    throw new UsageError(`--draw ${path} is one picture, and there are more: name a folder or a video instead`);
  }
  guardOutput(path, DRAWING, plan.protection);
  if (kind === 'image') return { add: (picture) => writeDrawing(path, picture), close: async () => {} };
  await lockOutput(path);
  return videoGallery(path, photosPerSecond);
}
