import { decodeModelFile, ViewsphereError } from '@viewsphere/core';
import { MAX_MODEL_BYTES, quote } from '@viewsphere/core/internal';
import { classKey } from '@viewsphere/io/internal';
import { readBytes } from '@viewsphere/io/internal/node';
import type { OutputKind } from './guard.ts';

/** `train` may retrain a class, but not put another in its place. */
export const modelOfClass = (className: string): OutputKind => ({
  noun: `a model of the class ${quote(className)}`,
  isOwn(path) {
    try {
      const { kind, settings } = decodeModelFile(readBytes(path, MAX_MODEL_BYTES));
      return kind === 'class' && classKey(String(Object(settings).className)) === classKey(className);
    } catch (error) {
      if (error instanceof ViewsphereError) return false;
      throw error;
    }
  },
});
