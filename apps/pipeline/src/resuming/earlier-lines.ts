// Finds which input each line of a results file belongs to, and rearranges the file without holding it in memory.

import { createReadStream, createWriteStream, realpathSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { hiddenBeside } from '@viewsphere/io/internal/node';
import { isTornLine } from '../results/recognise-results.ts';
import { parseLine } from './run-record.ts';

/** The line of a photo, or the consecutive lines of a video. */
export interface Block {
  /** Missing from the lines of a video that was the only input. */
  readonly path?: string;
  readonly start: number;
  end: number;
  /** The lines that have a `frame`. */
  frames: number;
  /** Whether those count up from 0. */
  isGapless: boolean;
  /** The lines that have an `error`. */
  failures: number;
  /** Whether it ends with the line of a photo, or the line that says why a video could not be read. */
  isClosed: boolean;
}

const NEWLINE = 10;

export function refuseToResume(output: string, cause: string): never {
  throw new InputError(`cannot resume ${output}: ${cause}`);
}

/** The whole lines of a file, in blocks. A torn last line is in none. */
export async function readBlocks(output: string, field: string): Promise<Block[]> {
  const blocks: Block[] = [];
  const refuse = (): never => refuseToResume(output, 'it is not the JSON Lines of this command');

  function take(text: string, start: number, end: number): void {
    const line = parseLine(text);
    if (!line || !(field in line)) throw refuse();
    const { image, video, frame, error } = line as { image?: string; video?: string; frame?: number; error?: string };
    let block = blocks.at(-1);
    const goesOn = frame === undefined ? error && (block?.path ?? image) === image : frame > 0 && block?.path === video;
    if (!block || block.isClosed || !goesOn) {
      block = { path: image ?? video, start, end, frames: 0, isGapless: true, failures: 0, isClosed: false };
      blocks.push(block);
    }
    block.end = end;
    if (error) block.failures++;
    if (frame === undefined) block.isClosed = true;
    else if (frame !== block.frames++) block.isGapless = false;
  }

  let [offset, rest] = [0, Buffer.alloc(0)];
  for await (const chunk of createReadStream(output)) {
    rest = Buffer.concat([rest, chunk]);
    for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
      take(rest.toString('utf8', 0, at), offset, offset + at + 1);
      offset += at + 1;
      rest = rest.subarray(at + 1);
    }
  }
  if (!isTornLine(rest.toString())) refuse();
  return blocks;
}

/** Makes the file hold just these of its blocks, in this order. A kill leaves the old file or the new. */
export async function keepBlocks(output: string, blocks: readonly Pick<Block, 'start' | 'end'>[]): Promise<void> {
  const stretches: { start: number; end: number }[] = [];
  for (const { start, end } of blocks) {
    const last = stretches.at(-1);
    if (last?.end === start) last.end = end;
    else stretches.push({ start, end });
  }
  if (stretches.every(({ start }) => start === 0))
    return naming(`cannot write ${output}`, () => truncateSync(output, stretches[0]?.end ?? 0));
  const draft = hiddenBeside(output, 'draft');
  async function* content(): AsyncGenerator<Buffer> {
    for (const { start, end } of stretches) yield* createReadStream(output, { start, end: end - 1 });
  }
  await naming(`cannot write ${output}`, async () => {
    try {
      await pipeline(content, createWriteStream(draft, { flush: true, mode: statSync(output).mode }));
      renameSync(draft, realpathSync(output));
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
