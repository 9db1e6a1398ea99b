import { PassThrough, type Readable } from 'node:stream';
import { STDIN } from './plan.ts';

/** How far the reading for the search may get ahead of the reading for the pictures. */
const MAX_LAG_BYTES = 256e6;

/**
 * The search sees the same pixels with and without `--draw`, so pictures come from a second reading. A file is opened
 * twice, and stdin is copied.
 */
export function videoSources(
  path: string,
  withPictures: boolean,
): [search: string | Readable, pictures?: string | Readable] {
  if (path !== STDIN) return [path, withPictures ? path : undefined];
  if (!withPictures) return [process.stdin];
  return [
    process.stdin.pipe(new PassThrough()),
    process.stdin.pipe(new PassThrough({ writableHighWaterMark: MAX_LAG_BYTES })),
  ];
}
