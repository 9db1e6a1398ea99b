import { extname, join, parse } from 'node:path';
import type { Image, Size } from '@viewsphere/core';
import { createVideoWriter, cropImage, type VideoWriter, writeImage } from '@viewsphere/io';
import { fileKindOf } from '@viewsphere/io/internal';
import { checkOutput, type Input, imageFormatOf, isFile, isFolder } from '@viewsphere/io/internal/node';
import { UsageError } from '../shell/messages.ts';
import { frameName, uniqueNames } from './unique-names.ts';

export interface FramePlace {
  readonly index: number;
  readonly framesPerSecond?: number;
}

/** Where `--draw` puts its pictures. */
export interface Gallery {
  /** `inputIndex` counts all inputs, before sharding. */
  add(picture: Image, inputIndex: number, frame?: FramePlace): Promise<void>;
  close(): Promise<void>;
}

function videoGallery(path: string, photosPerSecond: number): Gallery {
  let writer: VideoWriter | undefined;
  let size: Size | undefined;
  return {
    async add(picture, _, frame) {
      writer ??= createVideoWriter(path, { framesPerSecond: frame ? frame.framesPerSecond : photosPerSecond });
      size ??= { width: picture.width, height: picture.height };
      const fits = picture.width === size.width && picture.height === size.height;
      await writer.write(fits ? picture : await cropImage(picture, [0, 0, picture.width, picture.height], size));
    },
    close: async () => writer?.close(),
  };
}

/** Checks that no picture would replace one of the `protectedFiles`. */
export function openGallery(
  path: string,
  inputs: readonly Input[],
  protectedFiles: readonly string[],
  photosPerSecond: number,
): Gallery {
  const kind = isFolder(path) ? undefined : fileKindOf(path);
  if (kind === 'video' || kind === 'image') checkOutput(path, protectedFiles);
  if (kind === 'video') return videoGallery(path, photosPerSecond);
  if (kind === 'image') {
    if (!imageFormatOf(path)) throw new UsageError('--draw writes pictures as .jpg, .png or .webp');
    if (inputs.length > 1 || inputs[0]?.kind === 'video') {
      throw new UsageError(`--draw ${path} is one picture, and there are more: name a folder or a video instead`);
    }
    return { add: (picture) => writeImage(path, picture), close: async () => {} };
  }

  const names = uniqueNames(
    inputs.map((input) => input.path),
    (source) => (imageFormatOf(source) ? extname(source) : '.jpg'),
  );
  const targets = names.map((name) => join(path, name));
  checkOutput([targets[0] ?? join(path, 'picture.jpg'), ...targets.filter(isFile)], protectedFiles);
  return {
    async add(picture, inputIndex, frame) {
      if (!frame) return writeImage(targets[inputIndex], picture);
      const target = join(path, `${frameName(parse(names[inputIndex]).name, frame.index, inputs.length)}.jpg`);
      return writeImage(target, picture);
    },
    close: async () => {},
  };
}
