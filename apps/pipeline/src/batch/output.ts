import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Size } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';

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
