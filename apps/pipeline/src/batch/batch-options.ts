import type { Point } from '@viewsphere/core';
import { type Command, InvalidArgumentError } from 'commander';
import { focalOption, forceOption, imagesOption, parsePositive, seedOption, threadsOption } from '../shell/options.ts';

/** Photos carry no times. */
export const DEFAULT_FPS = 30;

export interface Shard {
  /** From 0. */
  readonly index: number;
  readonly count: number;
}

export interface BatchOptions {
  readonly output?: string;
  readonly draw?: string;
  readonly sequence?: boolean;
  readonly fps?: number;
  readonly focal?: number;
  readonly centre?: Point;
  readonly force?: boolean;
  readonly images?: string;
  readonly shard?: Shard;
  readonly resume?: boolean;
  readonly threads: number;
  readonly seed?: number;
}

/** Schedulers count from 0 or from 1. Shard 0/N is shard N/N, so either way N jobs cover every input once. */
function parseShard(text: string): Shard {
  const [number, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(count >= 1 && number <= count)) throw new InvalidArgumentError('It must be like 3/16: shard 3 of 16.');
  return { index: (number + count - 1) % count, count };
}

function parseCentre(text: string): Point {
  const values = text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((part) => (part === '' ? Number.NaN : Number(part)));
  if (values.length === 2 && values.every(Number.isFinite)) return [values[0], values[1]];
  throw new InvalidArgumentError('It must be x,y in pixels, such as 609.6,172.9.');
}

/** Adds the options that detect and track share. */
export function addBatchOptions(command: Command): Command {
  return command
    .option('-o, --output <file>', 'write the results here instead of to stdout')
    .option('--draw <path>', 'draw the results into a folder of pictures, one picture, or a video')
    .option('--sequence', 'take the images as consecutive frames')
    .option(
      '--fps <rate>',
      `frames a second of a --sequence, or of a video with no times (default: ${DEFAULT_FPS})`,
      parsePositive,
    )
    .addOption(focalOption())
    .option('--centre <x,y>', "the principal point in pixels (default: the image's middle)", parseCentre)
    .addOption(imagesOption())
    .option('--shard <i/n>', 'take only shard i of n; count from 0 or from 1', parseShard)
    .option('--resume', 'keep the results already in the output file, and add the rest')
    .addOption(forceOption())
    .addOption(threadsOption())
    .addOption(seedOption());
}
