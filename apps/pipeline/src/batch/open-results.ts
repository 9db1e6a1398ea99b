import { InputError } from '@viewsphere/core';
import { lookAt } from '@viewsphere/io/internal/node';
import { guardOutput, holdsContent } from '../outputs/guard.ts';
import { lockOutput } from '../outputs/lock.ts';
import { resultsOf } from '../results/recognise-results.ts';
import { jsonLine, openText, type Sink } from '../results/sink.ts';
import type { Batch } from './batch.ts';
import { type BatchOptions, DEFAULT_FPS } from './batch-options.ts';
import { type Plan, STDIN } from './plan.ts';

declare const VERSION: string;

function streamSink<Found>(output: string | undefined, field: string): Sink<Found> {
  const text = openText(output);
  return { write: (outcome) => text.write(jsonLine(outcome, field)), close: text.close };
}

async function openFile<Found>(
  output: string,
  batch: Batch<Found>,
  plan: Plan,
  options: BatchOptions,
): Promise<Sink<Found>> {
  const { digestOf, removeRecord } = await import('../resuming/run-record.ts');
  if (batch.openSink) {
    const sink = batch.openSink();
    removeRecord(output);
    return sink;
  }
  const settings = {
    'version of viewsphere': VERSION,
    ...Object.fromEntries(Object.entries(batch.sources).map(([name, files]) => [name, files && digestOf(files)])),
    '--focal': options.focal,
    '--centre': options.centre,
    '--sequence': plan.isSequence,
    '--fps': options.fps ?? DEFAULT_FPS,
    '--seed': options.seed ?? 0,
    ...batch.settings,
  };
  const { openResultsFile } = await import('../resuming/results-file.ts');
  return openResultsFile(output, { plan, field: batch.field, settings }, options.resume === true);
}

/** Opens where the results go. A file is guarded, and locked until the process ends. */
export async function openResults<Found>(batch: Batch<Found>, plan: Plan, options: BatchOptions): Promise<Sink<Found>> {
  const { output } = options;
  if (output !== undefined && !batch.writesFolder) guardOutput(output, resultsOf(batch.field), plan.protection);
  const [first] = plan.inputs;
  const isMistyped = first && first.path !== STDIN && plan.inputs.every(({ path }) => !lookAt(path));
  if (isMistyped && output !== undefined && holdsContent(output) && !options.resume) {
    throw new InputError(`${first.path}: no such file or folder, so ${output} is left as it was`);
  }
  const isStream =
    output === undefined || lookAt(output)?.isFile() === false || /^\/(dev|proc)\/(?!shm\/)/.test(output);
  if (isStream || batch.writesFolder) return batch.openSink?.() ?? streamSink(output, batch.field);
  const lock = await lockOutput(output);
  const sink = await openFile(output, batch, plan, options);
  return {
    ...sink,
    write(outcome) {
      lock.confirm();
      return sink.write(outcome);
    },
    close() {
      lock.confirm();
      return sink.close();
    },
  };
}
