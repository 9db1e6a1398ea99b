// The whole `track` command beside OpenCV's ORB, and the cost of its slowest frames.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quantile, sum } from '@viewsphere/core/internal';
import { readVideo } from '@viewsphere/io';
import { createTracker, describeModel, type InstanceModel, loadModel } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { BIN } from '../command.ts';
import { figuresOf } from '../instance/figures.ts';
import { type InstanceSet, openSet } from '../instance/sets.ts';
import { printTable } from '../table.ts';

const SETS = ['liquor', 'lemming', 'coke', 'ukbench'];
const WARM_UP_FRAMES = 10;

/** Runs a command with its output to a file. The shell's `times` counts the CPU of its children too, such as ffmpeg. */
function runTimed(output: string, command: readonly string[]): { seconds: number; stderr: string } {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" > "$0" && times', output, ...command], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  return {
    seconds: sum(
      [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)),
    ),
    stderr,
  };
}

function successOf({ truths }: InstanceSet, results: string): number {
  const lines = readFileSync(results, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const found = new Map(lines.map(({ image, frame, objects }) => [image ? basename(image) : frame, objects]));
  const surestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  return figuresOf(truths.map((truth) => ({ truth, objects: found.get(truth.image ?? truth.frame).sort(surestFirst) })))
    .success;
}

/** Wall time counts other programs, and CPU time the compiler's threads, so a frame took at most the lesser. */
async function slowestFrames(model: InstanceModel, video: string): Promise<number> {
  const tracker = createTracker(model);
  const times: number[] = [];
  for await (const frame of readVideo(video, { pixels: 'yuv', reuse: true })) {
    const [wall, cpu] = [performance.now(), process.cpuUsage()];
    tracker.track(frame, { timeSeconds: frame.timeSeconds });
    times.push(Math.min(performance.now() - wall, sum(Object.values(process.cpuUsage(cpu))) / 1000));
  }
  return quantile(times.slice(WARM_UP_FRAMES), 0.99);
}

async function measureSet(bench: Bench, set: InstanceSet, peer?: string) {
  const [path, results] = ['model.vsm', 'results.jsonl'].map((name) =>
    join(bench.scratch, basename(set.folder) + name),
  );
  const command = (...args: string[]) => runTimed(results, [process.execPath, BIN, ...args, '--threads', '1']).seconds;
  const learning = command('learn', set.lesson, '-o', path);
  const seconds = command('track', path, set.search);
  const success = successOf(set, results);
  const orb = peer ? runTimed(results, [bench.sources.python, peer, 'orb', set.folder]) : undefined;
  // The peer learns in the same run, which is not held against it.
  const orbSeconds = orb && orb.seconds - JSON.parse(orb.stderr).learnSeconds;
  const bytes = readFileSync(path);
  const model = loadModel(bytes);
  const { views } = describeModel(model);
  return {
    Set: basename(set.folder),
    '`track`, CPU s': seconds,
    "ORB's": orbSeconds,
    'Times as fast': orbSeconds && orbSeconds / seconds,
    'Success, %': success,
    "ORB's, %": orb && successOf(set, results),
    'Slowest 1% of frames, ms': set.search.endsWith('.mp4') ? await slowestFrames(model, set.search) : undefined,
    '`learn`, CPU s a view': learning / views,
    'KB a view': bytes.length / views / 1000,
  };
}

export async function run(bench: Bench): Promise<void> {
  const folder = bench.data('instance');
  if (!folder) return;
  const peer = bench.hasPython('cv2') ? bench.peer('opencv_instance.py') : undefined;
  const rows = [];
  for (const name of SETS) rows.push(await measureSet(bench, openSet(join(folder, name)), peer));
  printTable(rows);
}
