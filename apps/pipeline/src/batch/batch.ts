import type { Size } from '@viewsphere/core';
import type { PixelFormat } from '@viewsphere/io';
import type { ResultField } from '../results/recognise-results.ts';
import type { Sink } from '../results/sink.ts';
import type { Settings } from '../resuming/run-record.ts';
import type { Pool } from '../workers/pool.ts';
import type { SearchResult, SearchTask } from './search.ts';

export type SearchPool<Found> = Pool<SearchTask, SearchResult<Found>>;

/** The search of one video or `--sequence`, in which each frame builds on those before. */
export interface Sequence<Found> {
  /** Starts on the next frame. A video's pixels are valid only until it returns, or while the sequence is full. */
  begin(task: SearchTask): Promise<SearchResult<Found>>;
  /** Whether a frame must end before another begins. By default one always must. */
  isFull?(): boolean;
  /** Gets each frame's result in order, and gives what is reported. */
  end?(task: SearchTask, result: SearchResult<Found>): SearchResult<Found>;
}

export interface Batch<Found> {
  /** The name of the list in each line. */
  readonly field: ResultField;
  readonly videoPixels: PixelFormat | 'yuv';
  /** The files whose content shapes the results, under the name by which a user knows each. */
  readonly sources: Readonly<Record<string, readonly string[] | undefined>>;
  /** What else shapes the results, beside the options that detect and track share. */
  readonly settings?: Settings;
  /** Starts the threads that search pictures one by one, with no memory of the one before. */
  readonly createPool: (threads: number) => SearchPool<Found>;
  readonly startSequence: (pool: SearchPool<Found>) => Sequence<Found>;
  /** Chooses what is reported, last of all. */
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
