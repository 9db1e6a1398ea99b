import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Image, Size } from '@viewsphere/core';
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
  /** A video's frame, for a sink that `keepsFrames`. */
  readonly picture?: Image;
}

export interface Sink<Found> {
  readonly keepsFrames?: boolean;
  /** Whether an input needs no more work, because an earlier run has done it. */
  isDone?(inputIndex: number): boolean;
  write(outcome: Outcome<Found>): void | Promise<void>;
  /** Called after a video's last outcome. */
  endVideo?(inputIndex: number): void;
  close(): void | Promise<void>;
}

export interface TextOutput {
  write(text: string): void;
  close(): void;
}

/** A file, or without a path stdout. Text is written at once, so a kill loses nothing that was done. */
export function openText(path: string | undefined, append = false): TextOutput {
  if (path === undefined) return { write: (text) => void process.stdout.write(text), close() {} };
  const writing = <Result>(work: () => Result): Result => naming(`cannot write ${path}`, work);
  writing(() => mkdirSync(dirname(path), { recursive: true }));
  const file = writing(() => openSync(path, append ? 'a' : 'w'));
  return { write: (text) => writing(() => writeFileSync(file, text)), close: () => writing(() => closeSync(file)) };
}

export const jsonLine = <Found>({ place, found, error }: Outcome<Found>, field: string): string =>
  `${JSON.stringify({ ...place, error, [field]: found })}\n`;
