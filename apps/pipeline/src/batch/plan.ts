import { join, parse, resolve, sep } from 'node:path';
import { plural } from '@viewsphere/core/internal';
import { fileKindOf } from '@viewsphere/io/internal';
import { type Input, isFile, listInputs } from '@viewsphere/io/internal/node';
import { DRAWING, SAVED_FRAME } from '../outputs/drawings.ts';
import type { Protection } from '../outputs/guard.ts';
import { say, UsageError } from '../shell/messages.ts';
import type { BatchOptions } from './batch-options.ts';

export const STDIN = '-';

export interface Plan {
  /** Before sharding, so that every shard gives a picture the same name. */
  readonly inputs: readonly Input[];
  /** The positions in `inputs` that this run takes. */
  readonly taken: readonly number[];
  readonly isSequence: boolean;
  readonly protection: Protection;
}

/** Where a COCO document's video frames go. */
export const framesFolderOf = (output: string): string => join(parse(output).dir, `${parse(output).name}-frames`);

function checkLiveUsage(paths: readonly string[], { resume, shard }: BatchOptions): void {
  if (paths.length > 1) throw new UsageError('- is a stream on stdin, so it must be the only input');
  if (resume || shard) throw new UsageError('a stream on stdin cannot be resumed or cut into shards');
  if (process.stdin.isTTY) {
    throw new UsageError(
      '- reads a video stream from a pipe, as in: ffmpeg -i SOURCE -f nut -c:v rawvideo - | viewsphere …',
    );
  }
}

function checkUsage({ output, draw, resume, shard, sequence }: BatchOptions): void {
  if (resume && output === undefined) throw new UsageError('--resume needs the file to go on with: add -o FILE');
  if (shard && sequence) throw new UsageError('--shard would cut up the --sequence: use one of them');
  if (draw !== undefined && (resume || shard) && fileKindOf(draw) === 'video') {
    throw new UsageError('with --resume or --shard, --draw needs a folder, not a video');
  }
  if (output === undefined) return;
  if (draw !== undefined && resolve(draw) === resolve(output)) throw new UsageError('-o and --draw name the same path');
  // As in `-o *.jpg`, where the shell puts a photo in the output's place.
  const kind = fileKindOf(output);
  if (kind && kind !== 'annotations') {
    throw new UsageError(
      `-o ${output} names ${kind === 'image' ? 'an' : 'a'} ${kind}, and the results are text; pictures go to --draw`,
    );
  }
}

const isWithin = (path: string, folder: string): boolean => (resolve(path) + sep).startsWith(resolve(folder) + sep);

/** What an earlier run of the same command left in an input folder is no input. */
function earlierOutputTest(paths: readonly string[], { draw, output }: BatchOptions): (file: string) => boolean {
  const places = [
    { place: draw, kind: DRAWING },
    { place: output && framesFolderOf(output), kind: SAVED_FRAME },
  ].filter(({ place }) => place !== undefined && !paths.some((path) => isWithin(path, place)));
  return (file) => places.some(({ place, kind }) => isWithin(file, String(place)) && isFile(file) && kind.isOwn(file));
}

/** Adds files that the run reads to those that it must not write. */
export function protecting(plan: Plan, files: readonly (string | undefined)[]): Plan {
  const inputs = [...plan.protection.inputs, ...files.filter((file) => file !== undefined)];
  return { ...plan, protection: { ...plan.protection, inputs } };
}

/** Lists the inputs, which with their annotations must not be written. */
export async function planBatch(paths: readonly string[], options: BatchOptions): Promise<Plan> {
  checkUsage(options);
  const isLive = paths.includes(STDIN);
  if (isLive) checkLiveUsage(paths, options);
  const { force, sequence, shard = { index: 0, count: 1 } } = options;
  const inputs: Input[] = isLive
    ? [{ kind: 'video', path: STDIN }]
    : await listInputs(paths, {
        imagesFolder: options.images,
        skip: earlierOutputTest(paths, options),
        onVideosPassedOver: (videos) =>
          say(
            `Leaving out ${plural(videos.length, 'video')} among the photos, such as ${videos[0]}; name a video to search it`,
          ),
      });
  if (options.fps !== undefined && !sequence && inputs.every(({ kind }) => kind === 'image')) {
    throw new UsageError('--fps is the frame rate of a sequence: add --sequence');
  }
  // The photos of one data set share one list.
  const labelFiles = [...new Set(inputs.map((input) => (input.kind === 'image' && input.labelFiles) || []))].flat();
  const read = [...paths, ...labelFiles, ...inputs.map(({ path }) => path)];
  return {
    inputs,
    taken: [...inputs.keys()].filter((i) => i % shard.count === shard.index),
    isSequence: sequence === true,
    // The shell may have redirected stdin from a file, which must not be written either.
    protection: { inputs: isLive ? [...read, '/dev/stdin'] : read, force },
  };
}
