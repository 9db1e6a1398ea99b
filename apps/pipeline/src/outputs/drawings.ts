// Pictures and videos that we draw carry a mark, which tells them from photos and footage.

import type { Image } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { readEnd, readStart } from '@viewsphere/io/internal/node';
import type { OutputKind } from './guard.ts';

export const DRAWING_MARK = 'Drawn by viewsphere';
/** Each format keeps its metadata at one end of the file or the other. */
const METADATA_BYTES = 8192;

export const DRAWING: OutputKind = {
  noun: 'a drawing by viewsphere',
  isOwn: (path) => [readStart, readEnd].some((read) => read(path, METADATA_BYTES).includes(DRAWING_MARK)),
};

export const writeDrawing = (path: string, picture: Image): Promise<void> =>
  writeImage(path, picture, { comment: DRAWING_MARK });
