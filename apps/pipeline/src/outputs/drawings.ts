// Pictures and videos that we draw carry a mark, which tells them from photos and footage.

import { basename, join } from 'node:path';
import type { Image } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { isFolder, listFolder, readEnd, readStart } from '@viewsphere/io/internal/node';
import { guardOutput, type OutputKind, type Protection } from './guard.ts';

export const DRAWING_MARK = 'Drawn by viewsphere';
export const FRAME_MARK = 'Video frame saved by viewsphere';
/** Each format keeps its metadata at one end of the file or the other. */
const METADATA_BYTES = 8192;

const marked = (mark: string, noun: string): OutputKind => ({
  noun,
  isOwn: (path) => [readStart, readEnd].some((read) => read(path, METADATA_BYTES).includes(mark)),
});

export const DRAWING = marked(DRAWING_MARK, 'a drawing by viewsphere');
export const SAVED_FRAME = marked(FRAME_MARK, 'a frame that viewsphere saved');

export const writeDrawing = (path: string, picture: Image): Promise<void> =>
  writeImage(path, picture, { comment: DRAWING_MARK });

/** Guards a folder for a video's frames, before it is known how many there are. */
export function guardNumberedPictures(folder: string, kind: OutputKind, protection: Protection): void {
  const files = isFolder(folder) ? listFolder(folder).files : [];
  const numbered = files.filter((path) => /^\d{6,}\.jpg$/i.test(basename(path)));
  guardOutput([join(folder, '000000.jpg'), ...numbered], kind, protection);
}
