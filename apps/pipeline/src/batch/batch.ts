import type { Size } from '@viewsphere/core';
import type { PixelFormat } from '@viewsphere/io';
import type { Input } from '@viewsphere/io/internal/node';
import type { Pool } from '../workers/pool.ts';
import type { Sink } from './output.ts';
import type { SearchResult, SearchTask } from './search.ts';

/** Photos carry no times, so a `--sequence` is taken to run at this rate. */
export const PHOTOS_PER_SECOND = 30;

export type Smoother<Found> = (found: readonly Found[], timeSeconds: number, size: Size) => readonly Found[];

export interface Batch<Found> {
  /** The name of the list in each line. */
  readonly field: 'detections' | 'objects';
  readonly videoPixels: PixelFormat | 'yuv';
  /** Starts the threads that search pictures one by one, with no memory of the one before. */
  readonly createPool: (threads: number) => Pool<SearchTask, SearchResult<Found>>;
  /** For a search that builds on the frame before: starts a sequence, which runs on this thread instead of the pool. */
  readonly follow?: () => (task: SearchTask) => Promise<SearchResult<Found>>;
  /** For the pool's results: starts a sequence, and gives the function that smooths each frame's. */
  readonly smooth?: () => Smoother<Found>;
  /** Chooses what is reported, after any smoothing. */
  readonly keep?: (found: Found) => boolean;
  /** SVG shapes for `--draw`. */
  readonly draw: (found: readonly Found[], size: Size) => string;
  /** More for the task of a photo. */
  readonly taskFor?: (input: Input) => Partial<SearchTask>;
  /** Instead of JSON Lines. */
  readonly openSink?: () => Sink<Found>;
}
