import { type Command, InvalidArgumentError } from 'commander';
import { focalOption, imagesOption, seedOption, threadsOption } from '../shell/options.ts';

export interface Shard {
  /** From 0. */
  readonly index: number;
  readonly count: number;
}

export interface BatchOptions {
  readonly output?: string;
  readonly draw?: string;
  readonly sequence?: boolean;
  readonly focal?: number;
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

/** Adds the options that detect and track share. */
export function addBatchOptions(command: Command): Command {
  return command
    .option('-o, --output <file>', 'write the results here instead of to stdout')
    .option('--draw <path>', 'draw the results into a folder of pictures, one picture, or a video')
    .option('--sequence', 'take the images as consecutive frames')
    .addOption(focalOption())
    .addOption(imagesOption())
    .option('--shard <i/n>', 'take only shard i of n; count from 0 or from 1', parseShard)
    .option('--resume', 'keep the results already in the output file, and add the rest')
    .addOption(threadsOption())
    .addOption(seedOption());
}
