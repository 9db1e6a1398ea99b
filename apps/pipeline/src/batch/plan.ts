import { resolve, sep } from 'node:path';
import { fileKindOf } from '@viewsphere/io/internal';
import { checkOutput, type Input, listInputs } from '@viewsphere/io/internal/node';
import { UsageError } from '../shell/messages.ts';
import type { BatchOptions } from './batch-options.ts';

export interface Plan {
  /** Before sharding, so that every shard gives a picture the same name. */
  readonly inputs: readonly Input[];
  /** The positions in `inputs` that this run takes. */
  readonly taken: readonly number[];
  /** Every file that the run reads, and so must not write. */
  readonly protectedFiles: readonly string[];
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

/** Lists the inputs and checks the output, before any work is done. */
export async function planBatch(
  paths: readonly string[],
  options: BatchOptions,
  otherFiles: readonly string[],
): Promise<Plan> {
  checkUsage(options);
  const { output, draw, shard = { index: 0, count: 1 } } = options;
  const listing = await listInputs(paths, { imagesFolder: options.images });
  // Pictures that an earlier run drew into a subfolder of an input folder are not inputs.
  const hidesDrawn = draw !== undefined && !fileKindOf(draw) && !paths.some((path) => isWithin(path, draw));
  const inputs = listing.filter((input) => !(hidesDrawn && !('annotated' in input) && isWithin(input.path, draw)));
  // The photos of one data set share one list.
  const labelFiles = [...new Set(inputs.map((input) => (input.kind === 'image' && input.labelFiles) || []))].flat();
  const protectedFiles = [...otherFiles, ...paths, ...labelFiles, ...inputs.map(({ path }) => path)];
  if (output !== undefined) checkOutput(output, protectedFiles);
  return { inputs, taken: [...inputs.keys()].filter((i) => i % shard.count === shard.index), protectedFiles };
}
