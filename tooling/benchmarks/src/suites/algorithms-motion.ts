// Optical flow, pyramids and the Kalman filter beside OpenCV's.

import { invert3 } from '@viewsphere/core/internal';
import { createPyramid, detectKeypoints, followPoints, warpImage } from '@viewsphere/features';
import { createTarget, renderTargetAt } from '@viewsphere/scenes';
import { createKalmanFilter } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { countRight, homographyOf, pointAt, poseOf } from '../flat-scenes.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

interface PeerMotion {
  readonly flow: number;
  readonly halve: number;
  readonly warp: number;
  readonly rgbWarp: number;
  readonly rgbaWarp: number;
  readonly points: number[];
}

const CASES = [
  { width: 640, height: 480, count: 1000 },
  { width: 1920, height: 1080, count: 4000 },
];
const KALMAN_STEPS = 1000;

function compareFlow(bench: Bench, { count, ...size }: (typeof CASES)[number]) {
  const poster = createTarget('poster', 6);
  const poses = [poseOf(0, 0, [0, 0, 2.6]), poseOf(4, 0.03, [0.04, 0, 2.65])];
  const pictures = poses.map((pose, moment) => renderTargetAt(poster, pose, size, moment));
  const [first, second] = pictures.map(({ image }) => createPyramid(image).octave(0));
  const truth = homographyOf(pictures[0], pictures[1]);
  const { points } = detectKeypoints(first, { count });
  const images = [bench.share('a', first.data), bench.share('b', second.data), size.width];
  const given = [
    ...images,
    bench.share('points', points),
    bench.share('homography', Float64Array.from(truth)),
    bench.share('colour', pictures[0].image.data),
  ];
  const peer = bench.python<PeerMotion>('cv2', 'motion.py', ...given);
  const rightOf = (followed?: ArrayLike<number>) =>
    followed &&
    countRight(
      truth,
      Array.from({ length: points.length / 2 }, (_, i) => [pointAt(points, i), pointAt(followed, i)]),
    );
  const row = (name: string, work: () => unknown, theirs?: number, right?: number, theirRight?: number) => ({
    'Against OpenCV': `${name}: ${size.width}×${size.height}`,
    ...againstPeer(cpuMilliseconds(work), theirs),
    'Points followed rightly': right,
    "Peer's": theirRight,
  });
  const rgb = { ...size, data: Uint8Array.from(pictures[0].image.data).filter((_, at) => at % 4 < 3) };
  const follow = () => followPoints(first, second, points).points;
  // No kernel can halve an image in less time than this, since WebAssembly reads only its own memory.
  const memory = new Uint8Array(first.data.length);
  const copyOnly = (): Uint8Array => {
    memory.set(first.data);
    return memory.slice(0, memory.length / 4);
  };
  return [
    row(
      `\`followPoints\`, calcOpticalFlowPyrLK, ${count} points`,
      follow,
      peer?.flow,
      rightOf(follow()),
      rightOf(peer?.points),
    ),
    row("A pyramid's `octave`, resize", () => createPyramid(first).octave(1), peer?.halve),
    row('Only copying it in and a new result out, resize', copyOnly, peer?.halve),
    row("A pyramid's `warp`, warpPerspective", () => createPyramid(first).warp(invert3(truth), size), peer?.warp),
    row('`warpImage` of RGB with its mask, warpPerspective', () => warpImage(rgb, invert3(truth), size), peer?.rgbWarp),
    row(
      '`warpImage` of RGBA with its mask, warpPerspective',
      () => warpImage(pictures[0].image, invert3(truth), size),
      peer?.rgbaWarp,
    ),
  ];
}

function compareKalman(bench: Bench, size: number) {
  const values = new Array(size).fill(1);
  const filterAll = (): void => {
    const filter = createKalmanFilter();
    for (let step = 0; step < KALMAN_STEPS; step++) filter.update(values, step / 30);
  };
  return {
    '`createKalmanFilter` against OpenCV': `${size} values, ${KALMAN_STEPS} steps`,
    ...againstPeer(cpuMilliseconds(filterAll), bench.python<Figures>('cv2', 'kalman.py', size)?.milliseconds),
  };
}

export function run(bench: Bench): void {
  printTable(CASES.flatMap((each) => compareFlow(bench, each)));
  printTable([2, 42].map((size) => compareKalman(bench, size)));
}
