// Accuracy and speed of learn and track on real photos and video, beside OpenCV's ORB, and then on rendered scenes.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Box, boxOverlap } from '@viewsphere/core';
import { mean, quantile, sum } from '@viewsphere/core/internal';
import { readVideo } from '@viewsphere/io';
import { createTracker, describeModel, loadModel, type TrackedObject } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { BIN } from '../command.ts';
import { type Outcome, printReliability, RIGHT_OVERLAP } from '../reliability.ts';
import { measureSteadiness } from '../steadiness.ts';
import { printTable } from '../table.ts';

const VIDEOS = ['liquor', 'lemming', 'coke'];
const WARM_UP_FRAMES = 10;

interface Tools {
  readonly bench: Bench;
  readonly sets: string;
  readonly scorer: string;
  readonly peer?: string;
}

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

function score({ scorer }: Tools, ...args: string[]): Record<string, number | undefined> {
  return JSON.parse(execFileSync(process.execPath, [scorer, ...args], { encoding: 'utf8' }));
}

/** Whether each report is right, in the frames whose truth is a box or a name. */
function outcomesOf(truth: string, results: string): Outcome[] {
  type Place = { frame?: number; image?: string };
  const keyOf = ({ frame, image }: Place) => (image === undefined ? frame : basename(image));
  const frames: (Place & { name?: string; box?: Box })[] = JSON.parse(readFileSync(truth, 'utf8')).frames;
  const truths = new Map(frames.map((frame) => [keyOf(frame), frame]));
  return readFileSync(results, 'utf8')
    .trim()
    .split('\n')
    .flatMap((line) => {
      const result: Place & { objects: TrackedObject[] } = JSON.parse(line);
      const known = truths.get(keyOf(result));
      if (!known) return [];
      return result.objects.map(({ name, box, score }) => ({
        score,
        right: name === known.name && (!known.box || boxOverlap(box, known.box) >= RIGHT_OVERLAP),
      }));
    });
}

const modelPath = ({ bench }: Tools, set: string): string => join(bench.scratch, `${basename(set)}.vsm`);

function measureSet(tools: Tools, set: string) {
  const { bench, peer } = tools;
  const folder = join(tools.sets, set);
  const first = (...names: string[]): string => names.map((name) => join(folder, name)).find(existsSync) ?? folder;
  const [model, results, truth] = [
    modelPath(tools, set),
    join(bench.scratch, 'results.jsonl'),
    join(folder, 'truth.json'),
  ];
  const { focalLength } = JSON.parse(readFileSync(truth, 'utf8'));
  const settings = ['--threads', '1', ...(focalLength ? ['--focal', String(focalLength)] : [])];
  const lesson = first('views.json', 'objects', `${basename(set)}.jpg`);
  const learning = runTimed(results, [process.execPath, BIN, 'learn', lesson, '-o', model, ...settings]);
  const ours = runTimed(results, [process.execPath, BIN, 'track', model, first('video.mp4', 'queries'), ...settings]);
  const scores = score(tools, 'instance', truth, results);
  const outcomes = outcomesOf(truth, results);
  const orb = peer ? runTimed(results, [bench.sources.python, peer, 'orb', folder]) : undefined;
  const orbReport = orb && JSON.parse(orb.stderr);
  const bytes = readFileSync(model);
  const { views, keypoints, keypointBytes } = describeModel(loadModel(bytes));
  return {
    set,
    scores,
    outcomes,
    orbSuccess: orb && score(tools, 'instance', truth, results).success,
    seconds: ours.seconds,
    // The peer learns in the same run, which is not held against it.
    orbSeconds: orb && orb.seconds - orbReport.learnSeconds,
    orbMedianMilliseconds: orbReport?.msPerFrame,
    learningSeconds: learning.seconds / views,
    viewKilobytes: bytes.length / views / 1000,
    bytesPerKeypoint: keypointBytes / keypoints,
  };
}

/** Wall time counts other programs, and CPU time the compiler's threads, so a frame took at most the lesser. */
async function slowestFrames(tools: Tools, set: string): Promise<number> {
  const tracker = createTracker(loadModel(readFileSync(modelPath(tools, set))));
  const times: number[] = [];
  for await (const frame of readVideo(join(tools.sets, set, 'video.mp4'), { pixels: 'yuv', reuse: true })) {
    const [wall, cpu] = [performance.now(), process.cpuUsage()];
    tracker.track(frame, { timeSeconds: frame.timeSeconds });
    times.push(Math.min(performance.now() - wall, sum(Object.values(process.cpuUsage(cpu))) / 1000));
  }
  return quantile(times.slice(WARM_UP_FRAMES), 0.99);
}

function falseAlarms(tools: Tools, set: string): number {
  const results = join(tools.bench.scratch, 'absent.jsonl');
  const others = VIDEOS.filter((other) => other !== set).map((other) => join(tools.sets, other, 'video.mp4'));
  runTimed(results, [process.execPath, BIN, 'track', modelPath(tools, set), ...others]);
  return score(tools, 'absent', results).falseAlarms ?? Number.NaN;
}

async function measureRealSets(tools: Tools): Promise<void> {
  const scenes = readdirSync(join(tools.sets, 'oxford')).map((scene) => `oxford/${scene}`);
  const results = [...VIDEOS, 'temple', 'ukbench', ...scenes].map((set) => measureSet(tools, set));
  printTable(
    results.map(({ set, scores, orbSuccess }) => ({
      Set: set,
      'Success, %': scores.success,
      "ORB's": orbSuccess,
      'Precision, %': scores.precision,
      'False alarms, %': VIDEOS.includes(set) ? falseAlarms(tools, set) : scores.falseAlarms,
      'Rotation error: median, °': scores.medianRotationError,
      '90th percentile, °': scores.p90RotationError,
    })),
  );
  printReliability(results.flatMap(({ outcomes }) => outcomes));
  const rows = [];
  for (const { set, seconds, orbSeconds, ...rest } of results.filter((result) => !scenes.includes(result.set))) {
    rows.push({
      Set: set,
      '`track`, CPU s': seconds,
      "ORB's": orbSeconds,
      'Times as fast': orbSeconds && orbSeconds / seconds,
      'Slowest 1% of frames, ms': VIDEOS.includes(set) ? await slowestFrames(tools, set) : undefined,
      "ORB's median frame, ms": rest.orbMedianMilliseconds,
      '`learn`, CPU s a view': rest.learningSeconds,
      'KB a view': rest.viewKilobytes,
      'Bytes a keypoint': rest.bytesPerKeypoint,
    });
  }
  printTable(rows);
  const videos = results.slice(0, VIDEOS.length);
  const ratio =
    mean(videos.map(({ orbSeconds }) => orbSeconds ?? Number.NaN)) / mean(videos.map(({ seconds }) => seconds));
  if (tools.peer) console.log(`Over the three videos together: ${ratio.toFixed(1)} times as fast.\n`);
}

export async function run(bench: Bench): Promise<void> {
  const [sets, scorer] = [bench.data('instance'), bench.data('../tools/score.mjs')];
  if (sets && scorer)
    await measureRealSets({
      bench,
      sets,
      scorer,
      peer: bench.hasPython('cv2') ? bench.peer('opencv_instance.py') : undefined,
    });
  measureSteadiness();
}
