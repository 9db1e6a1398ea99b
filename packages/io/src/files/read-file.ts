import { closeSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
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

/** The first bytes of a file; fewer if it is shorter. */
export function readStart(path: string, count: number): Buffer {
  return naming(path, () => {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(count);
      return bytes.subarray(0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  });
}
