import { closeSync, fstatSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { InputError, LimitError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';

const MAX_FILE_BYTES = 2_000_000_000;

/** Undefined where there is nothing, or nothing that may be seen. */
export function lookAt(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => lookAt(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => lookAt(path)?.isDirectory() ?? false;

/** A whole file. One over `maxBytes` is refused unread. */
export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Buffer {
  return naming(path, () => {
    const stats = statSync(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new InputError('this is a device, not a file');
    if (stats.size > maxBytes) {
      throw new LimitError(`its ${Math.ceil(stats.size / 1e6)} MB are over the limit of ${maxBytes / 1e6} MB`);
    }
    return readFileSync(path);
  });
}

function readPart(path: string, count: number, isFromEnd: boolean): Buffer {
  return naming(path, () => {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(count);
      const position = isFromEnd ? Math.max(0, fstatSync(file).size - count) : null;
      return bytes.subarray(0, readSync(file, bytes, 0, count, position));
    } finally {
      closeSync(file);
    }
  });
}

/** The first bytes of a file; fewer if it is shorter. */
export const readStart = (path: string, count: number): Buffer => readPart(path, count, false);

/** The last bytes of a file; fewer if it is shorter. */
export const readEnd = (path: string, count: number): Buffer => readPart(path, count, true);
