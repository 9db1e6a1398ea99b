import { closeSync, createReadStream, mkdirSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, type Size } from '@viewsphere/core';
import { isFile, naming } from '@viewsphere/io';

/** Which picture a result is about. */
export type Place =
  { readonly image: string } | { readonly video?: string; readonly frame: number; readonly time: number };

export interface Outcome<Found> {
  readonly place: Place;
  /** The position of its photo or video among all inputs, before sharding. */
  readonly inputIndex: number;
  readonly size?: Size;
  readonly found: readonly Found[];
  readonly error?: string;
}

export interface Sink<Found> {
  write(outcome: Outcome<Found>): void;
  close(): void;
}

export interface TextOutput {
  write(text: string): void;
  close(): void;
}

/** A file, or without a path stdout. Text is written at once, so a kill loses nothing that was done. */
export function openText(path: string | undefined, append = false): TextOutput {
  if (path === undefined) return { write: (text) => process.stdout.write(text), close() {} };
  const writing = <Result>(work: () => Result): Result => naming(`cannot write ${path}`, work);
  writing(() => mkdirSync(dirname(path), { recursive: true }));
  const file = writing(() => openSync(path, append ? 'a' : 'w'));
  return { write: (text) => writing(() => writeFileSync(file, text)), close: () => writing(() => closeSync(file)) };
}

export function jsonLinesSink<Found>(output: TextOutput, field: string): Sink<Found> {
  return {
    write: ({ place, found, error }) => output.write(`${JSON.stringify({ ...place, error, [field]: found })}\n`),
    close: output.close,
  };
}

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
