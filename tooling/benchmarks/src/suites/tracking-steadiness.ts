// Jitter, lag, learning time and memory, on a rendered poster whose corners are known.
import { mean } from '@viewsphere/core/internal';
import { createTarget, renderClipFrame, renderTargetAt, renderTargetView } from '@viewsphere/scenes';
import { createTracker, type InstanceModel, learnObject } from '@viewsphere/tracking';
import { distance, poseOf } from '../flat-scenes.ts';
import { printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const FRAMES_PER_SECOND = 30;
const NOISE = 5;
const LONG_RUN_FRAMES = 100_000;
const POSTER = createTarget('poster', 7);

function follow(model: InstanceModel, frames: number, poseAt: (frame: number) => ReturnType<typeof poseOf>) {
  const tracker = createTracker(model);
  return Array.from({ length: frames }, (_, frame) => {
    const { image, outline } = renderTargetAt(POSTER, poseAt(frame), { noise: NOISE }, frame);
    return { truth: outline, found: tracker.track(image, { timeSeconds: frame / FRAMES_PER_SECOND })[0].outline };
  });
}

function jitter(model: InstanceModel): number {
  const outlines = follow(model, 60, () => poseOf(15, 0.2, [0, 0, 5])).map(({ found }) => found.flat());
  const centres = outlines[0].map((_, i) => mean(outlines.map((outline) => outline[i])));
  return Math.sqrt(2 * mean(outlines.flatMap((outline) => outline.map((value, i) => (value - centres[i]) ** 2))));
}

/** At this distance a step of 0.1 is 10 pixels. The target starts from rest, and turns back abruptly. */
function worstLag(model: InstanceModel): number {
  const frames = follow(model, 50, (frame) => poseOf(0, 0, [1.2 - 0.1 * Math.abs(Math.max(frame, 5) - 29), 0, 6]));
  return Math.max(...frames.map(({ truth, found }) => mean(found.map((corner, i) => distance(corner, truth[i])))));
}

/** Resident megabytes after each quarter of a long run, in which the target keeps leaving and coming back. */
function memoryOverTime(model: InstanceModel): string {
  const size = { width: 320, height: 240 };
  const clip = Array.from({ length: 120 }, (_, frame) => renderClipFrame(POSTER, frame / 15, size).image);
  const empty = renderTargetAt(POSTER, poseOf(0, 0, [50, 0, 5]), size).image;
  const tracker = createTracker(model);
  const megabytes: number[] = [];
  for (let frame = 1; frame <= LONG_RUN_FRAMES; frame++) {
    tracker.track(frame % 1000 < 950 ? clip[frame % clip.length] : empty, { timeSeconds: frame / 15 });
    if (frame % (LONG_RUN_FRAMES / 4) === 0) megabytes.push(Math.round(process.memoryUsage.rss() / 1e6));
  }
  return megabytes.join(', ');
}

export function run(): void {
  const { image, box } = renderTargetView(POSTER);
  const model = learnObject('poster', [{ image, box }]);
  printTable([
    { Figure: 'Learning one whole 640×480 view, ms', Ours: cpuMilliseconds(() => learnObject('all', [image])) },
    { Figure: `Corners of a still target under noise of σ = ${NOISE}, px RMS`, Ours: jitter(model) },
    { Figure: 'Corners of a target moving at 10 px a frame, worst frame, px', Ours: worstLag(model) },
    { Figure: `Memory after each quarter of ${LONG_RUN_FRAMES} frames, MB`, Ours: memoryOverTime(model) },
  ]);
}
