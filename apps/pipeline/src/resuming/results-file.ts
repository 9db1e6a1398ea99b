// JSON Lines in a file, written so that a later run can go on with them.

import { InputError } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import type { Plan } from '../batch/plan.ts';
import { holdsContent } from '../outputs/guard.ts';
import { jsonLine, openText, type Sink } from '../results/sink.ts';
import { EXIT_FAILED, say } from '../shell/messages.ts';
import { type Block, keepBlocks, readBlocks, refuseToResume } from './earlier-lines.ts';
import { chooseKeptLines, findConflict, type KeptLines } from './recover.ts';
import {
  fingerprintOf,
  type RunRecord,
  readRecord,
  recordVideo,
  type Settings,
  type VideoRecord,
  writeRecord,
} from './run-record.ts';

export interface Job {
  readonly plan: Plan;
  readonly field: string;
  readonly settings: Settings;
}

interface Recovered {
  readonly kept: ReadonlyMap<number, KeptLines>;
  readonly videos: RunRecord['videos'];
}

const NOTHING: Recovered = { kept: new Map(), videos: new Map() };

/** Leaves in the file only the lines that still hold, in the order of their inputs. */
async function recover(output: string, { plan, field, settings }: Job): Promise<Recovered> {
  const record = readRecord(output);
  let blocks: Block[];
  try {
    blocks = await readBlocks(output, field);
    const conflict = blocks.length > 0 && findConflict(blocks, plan, settings, record);
    if (conflict) refuseToResume(output, conflict);
  } catch (error) {
    if (plan.protection.force && error instanceof InputError) return NOTHING;
    throw error;
  }
  const kept = chooseKeptLines(blocks, plan, record);
  await keepBlocks(
    output,
    Array.from(kept.values(), ({ block }) => block),
  );
  const failures = [...kept.values()].reduce((count, { block }) => count + block.failures, 0);
  if (failures > 0) {
    say(`${output} holds ${plural(failures, 'error line')} from before: delete them to have those inputs tried again`);
    process.exitCode = EXIT_FAILED;
  }
  const keptPaths = new Set(Array.from(kept.keys(), (index) => plan.inputs[index].path));
  return { kept, videos: new Map([...(record?.videos ?? [])].filter(([path]) => keptPaths.has(path))) };
}

/**
 * New lines are appended. Where one belongs before a line that is there, the file is put in order at the end, so it
 * ends up as an uninterrupted run's would.
 */
export async function openResultsFile<Found>(output: string, job: Job, resumes: boolean): Promise<Sink<Found>> {
  const { plan, field, settings } = job;
  const { kept, videos } = resumes && holdsContent(output) ? await recover(output, job) : NOTHING;
  const text = openText(output, kept.size > 0);
  writeRecord(output, { settings, videos });
  const stretches: { readonly inputIndex: number; readonly start: number; end: number }[] = [];
  const extend = (inputIndex: number, bytes: number): void => {
    const last = stretches.at(-1);
    if (last?.inputIndex === inputIndex) last.end += bytes;
    else stretches.push({ inputIndex, start: last?.end ?? 0, end: (last?.end ?? 0) + bytes });
  };
  for (const [inputIndex, { block }] of kept) extend(inputIndex, block.end - block.start);
  let video: VideoRecord | undefined;
  let [frames, hasFailed] = [0, false];

  return {
    isDone: (inputIndex) => kept.get(inputIndex)?.isDone ?? false,
    write(outcome) {
      const { inputIndex, place } = outcome;
      const { kind, path } = plan.inputs[inputIndex];
      const earlier = kept.get(inputIndex)?.block;
      if (kind === 'video' && !video) {
        video = { video: path, fingerprint: fingerprintOf(path) };
        recordVideo(output, video);
      }
      if (kind === 'video' && !('frame' in place)) hasFailed = true;
      if ('frame' in place ? frames++ < (earlier?.frames ?? 0) : earlier && kind !== 'video') return;
      const line = jsonLine(outcome, field);
      text.write(line);
      if (kept.size > 0) extend(inputIndex, Buffer.byteLength(line));
    },
    endVideo(inputIndex) {
      if (!hasFailed && frames < (kept.get(inputIndex)?.block.frames ?? 0)) {
        refuseToResume(output, `it has more lines than ${video?.video} has frames, so they are of another video`);
      }
      if (video) recordVideo(output, { ...video, frames, hasFailed });
      [video, frames, hasFailed] = [undefined, 0, false];
    },
    async close() {
      text.close();
      if (kept.size === 0) return;
      await keepBlocks(
        output,
        stretches.sort((a, b) => a.inputIndex - b.inputIndex),
      );
    },
  };
}
