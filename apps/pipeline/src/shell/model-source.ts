import { fileURLToPath } from 'node:url';
import { InputError } from '@viewsphere/core';
import { MAX_MODEL_BYTES } from '@viewsphere/core/internal';
import { isFile, readBytes } from '@viewsphere/io/internal/node';

/** They ship once, in the viewer's site, which the build copies beside the bundle. */
const SHIPPED_FOLDER = new URL('viewer/models/', import.meta.url);
export const SHIPPED_MODELS = ['car', 'bicycle', 'motorbike', 'bus', 'aeroplane', 'chair'];

/** The file that a `<model>` argument means: itself, or else the shipped model of that name. */
export function findModel(argument: string): string {
  if (isFile(argument) || !SHIPPED_MODELS.includes(argument.toLowerCase())) return argument;
  return fileURLToPath(new URL(`${argument.toLowerCase()}.vsm`, SHIPPED_FOLDER));
}

export function readModelBytes(argument: string): Uint8Array {
  const path = findModel(argument);
  if (/^\w+$/.test(path) && !isFile(path)) {
    throw new InputError(`${path}: no such model file, and the shipped models are ${SHIPPED_MODELS.join(', ')}`);
  }
  return readBytes(path, MAX_MODEL_BYTES);
}
