import type { Size } from '@viewsphere/core';
import type { PixelFormat } from '@viewsphere/io';
import type { ResultField } from '../results/recognise-results.ts';
import type { Sink } from '../results/sink.ts';
import type { Settings } from '../resuming/run-record.ts';
import type { Pool } from '../workers/pool.ts';
import type { SearchResult, SearchTask } from './search.ts';

export type Smoother<Found> = (found: readonly Found[], timeSeconds: number, size: Size) => readonly Found[];

export interface Batch<Found> {
  /** The name of the list in each line. */
  readonly field: ResultField;
  readonly videoPixels: PixelFormat | 'yuv';
  /** The files whose content shapes the results, under the name by which a user knows each. */
  readonly sources: Readonly<Record<string, readonly string[] | undefined>>;
  /** What else shapes the results, beside the options that detect and track share. */
  readonly settings?: Settings;
  /** Starts the threads that search pictures one by one, with no memory of the one before. */
  readonly createPool: (threads: number) => Pool<SearchTask, SearchResult<Found>>;
  /** For a search that builds on the frame before: starts a sequence, which runs on this thread instead of the pool. */
  readonly follow?: () => (task: SearchTask) => Promise<SearchResult<Found>>;
  /** For the pool's results: starts a sequence, and gives the function that smooths each frame's. */
  readonly smooth?: () => Smoother<Found>;
  /** Chooses what is reported, after any smoothing. */
  readonly keep?: (found: Found) => boolean;
  /** SVG shapes for `--draw`. */
  readonly draw: (found: readonly Found[], size: Size, focalPixels?: number) => string;
  /** More for the task of a photo, or of a video's frame. */
  readonly taskFor?: (inputIndex: number, frame?: number) => Partial<SearchTask>;
  /** Called when a video has been read whole. */
  readonly endVideo?: (inputIndex: number, frames: number) => void;
  /** Instead of JSON Lines. */
  readonly openSink?: () => Sink<Found>;
  /** `-o` names a folder, which the sink guards itself. */
  readonly writesFolder?: boolean;
}
