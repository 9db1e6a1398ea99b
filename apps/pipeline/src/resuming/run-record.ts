// What resuming needs to know and the results do not say. It is kept as JSON Lines in a hidden file beside them.

import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import { naming } from '@viewsphere/core/internal';
import { hiddenBeside, isFile, lookAt, writeFileAtomically } from '@viewsphere/io/internal/node';

/** Everything that shapes the results, under the name by which a user knows it. The values are plain JSON. */
export type Settings = Readonly<Record<string, unknown>>;

export interface VideoRecord {
  readonly video: string;
  readonly fingerprint?: string;
  /** Once it has been read to its end, or has failed. */
  readonly frames?: number;
  readonly hasFailed?: boolean;
}

export interface RunRecord {
  readonly settings: Settings;
  /** The latest of each video, by its path. */
  readonly videos: ReadonlyMap<string, VideoRecord>;
}

const [SAMPLES, SAMPLE_BYTES] = [64, 4096];

const recordPath = (output: string): string => hiddenBeside(output, 'run');

/** Tells one video from another at once, however long it is, and stays the same when it is copied. */
export function fingerprintOf(path: string): string | undefined {
  const stats = lookAt(path);
  if (!stats?.isFile()) return undefined;
  try {
    const [file, hash, sample] = [openSync(path, 'r'), createHash('sha256'), Buffer.alloc(SAMPLE_BYTES)];
    for (let i = 0; i < SAMPLES; i++) {
      hash.update(sample.subarray(0, readSync(file, sample, 0, SAMPLE_BYTES, Math.floor((i * stats.size) / SAMPLES))));
    }
    closeSync(file);
    return `${stats.size} ${hash.digest('hex')}`;
  } catch {
    // Reading the video will say what is wrong.
    return undefined;
  }
}

/** A setting's value for the content of some files. */
export function digestOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(naming(path, () => (isFile(path) ? readFileSync(path) : path)));
  return hash.digest('hex');
}

export function parseLine(line: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function readRecord(output: string): RunRecord | undefined {
  const path = recordPath(output);
  if (!isFile(path)) return undefined;
  const [first, ...rest] = naming(path, () => readFileSync(path, 'utf8'))
    .split('\n')
    .map(parseLine);
  const videos = rest.filter((line) => line?.video) as unknown as VideoRecord[];
  if (!first?.settings) return undefined;
  return { settings: first.settings as Settings, videos: new Map(videos.map((each) => [each.video, each])) };
}

export function writeRecord(output: string, { settings, videos }: RunRecord): void {
  const lines = [{ settings }, ...videos.values()].map((line) => `${JSON.stringify(line)}\n`);
  writeFileAtomically(recordPath(output), lines.join(''));
}

export function recordVideo(output: string, video: VideoRecord): void {
  naming(`cannot write ${output}`, () => appendFileSync(recordPath(output), `${JSON.stringify(video)}\n`));
}

export const removeRecord = (output: string): void => rmSync(recordPath(output), { force: true });
