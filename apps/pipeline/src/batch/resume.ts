import { createReadStream, truncateSync } from 'node:fs';
import { InputError } from '@viewsphere/core';
import { isFile } from '@viewsphere/io/internal/node';
import type { Place } from './output.ts';

/** What an interrupted run left in its output. */
export interface EarlierRun {
  /** How many lines each photo has. */
  readonly images: Map<string, number>;
  frames: number;
  failures: number;
}

/** Reads an interrupted run's JSON Lines, and cuts off a last line that was not finished. */
export async function recoverOutput(path: string, field: string, inputs: readonly string[]): Promise<EarlierRun> {
  const run: EarlierRun = { images: new Map(), frames: 0, failures: 0 };
  if (!isFile(path)) return run;
  const known = new Set(inputs);
  const refuse = (cause: string): never => {
    throw new InputError(`cannot resume ${path}: ${cause}`);
  };
  const takeLine = (line: string): void => {
    let record: { image?: string; error?: string } | undefined;
    try {
      record = JSON.parse(line);
    } catch {
      // Refused just below.
    }
    if (typeof record !== 'object' || !record || !(field in record)) refuse('it is not the JSON Lines of this command');
    else if (record.image === undefined) run.frames++;
    else if (known.has(record.image)) run.images.set(record.image, (run.images.get(record.image) ?? 0) + 1);
    else refuse(`it holds ${record.image}, which is not among these inputs; repeat the first run's arguments`);
    if (record?.error) run.failures++;
  };

  let [wholeBytes, unfinished] = [0, ''];
  for await (const text of createReadStream(path, 'utf8')) {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      takeLine(line);
      wholeBytes += Buffer.byteLength(line) + 1;
    }
  }
  if (!/^(\{("(image|video|frame)".*|"\w{0,5})?|\0*)$/s.test(unfinished))
    refuse('it is not the JSON Lines of this command');
  truncateSync(path, wholeBytes);
  return run;
}

/** Takes one of a photo's lines off the earlier run's account, if it has one. */
export function takeEarlierLine(earlier: EarlierRun, place: Place): boolean {
  if (!('image' in place)) return earlier.frames-- > 0;
  const lines = earlier.images.get(place.image) ?? 0;
  earlier.images.set(place.image, lines - 1);
  return lines > 0;
}
