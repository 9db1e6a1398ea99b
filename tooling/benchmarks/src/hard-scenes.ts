// Rendered photos and clips in which tracking often fails: small, plain, blurred, noisy, hidden or absent targets.
import { type Box, createRandom, type Image, type Random } from '@viewsphere/core';
import {
  createTarget,
  renderTargetAt,
  renderTargetView,
  type Target,
  type TargetPicture,
  type TargetShape,
} from '@viewsphere/scenes';
import { type InstanceModel, learnObject } from '@viewsphere/tracking';
import { poseOf } from './flat-scenes.ts';

export interface HardFrame {
  readonly image: Image;
  /** Undefined if the target is not there. */
  readonly box?: Box;
  /** Undefined for a photo. */
  readonly timeSeconds?: number;
}

const SIZE = { width: 320, height: 240 };
const SHAPES: TargetShape[] = ['poster', 'box', 'can'];
const PHOTOS = 16;
const CLIP_FRAMES = 100;
const FRAMES_PER_SECOND = 30;

/** The target with its print enlarged, which leaves less detail. */
function plainer(target: Target, share: number): Target {
  return { ...target, colourAt: (x, y, z, ...rest) => target.colourAt(x * share, y * share, z * share, ...rest) };
}

/** Another object of the same shape, which has the target's print above a height, as one brand's products do. */
function relative(target: Target, other: Target, height: number): Target {
  return { ...target, colourAt: (x, y, ...rest) => (y > height ? target : other).colourAt(x, y, ...rest) };
}

/** Covers `width` columns from `left` on with the first columns of another picture. */
function hide({ data, width: columns, height }: Image, cover: Image, left: number, width: number): void {
  const [from, to] = [Math.max(0, Math.round(left)), Math.min(columns, Math.round(left + width))];
  for (let y = 0; y < height && from < to; y++) {
    const start = y * columns + from - Math.round(left);
    data.set(cover.data.subarray(4 * start, 4 * (start + to - from)), 4 * (y * columns + from));
  }
}

function* photos(target: Target, distractor: Target, cover: Image, seed: number, random: Random): Generator<HardFrame> {
  for (let i = 0; i < PHOTOS; i++) {
    const isThere = i % 2 === 0;
    const place = [random.between(-1, 1), random.between(-0.4, 0.4), random.between(3.5, 8)] as const;
    const pose = poseOf(random.between(-65, 65), random.between(-3, 3), place);
    const look = { ...SIZE, seed, noise: random.between(1, 10), blur: 8 * random.next() ** 2 };
    const { image, box } = renderTargetAt(isThere ? target : distractor, pose, look, i);
    hide(image, cover, box[0], box[2] * random.between(-0.6, 0.6));
    yield { image, box: isThere ? box : undefined };
  }
}

/** The target moves and turns while something passes in front. In every third clip, a cut then swaps it for another. */
function* clip(target: Target, distractor: Target, cover: Image, seed: number, random: Random): Generator<HardFrame> {
  const [pace, swing, noise] = [random.between(0.5, 3), random.between(20, 80), random.between(1, 10)];
  const [maxBlur, coverWidth, coverSpeed] = [random.between(0, 14), random.between(15, 110), random.between(3, 7)];
  const cut = random.next() < 1 / 3 ? random.between(0.7, 1) * CLIP_FRAMES : Infinity;
  for (let i = 0; i < CLIP_FRAMES; i++) {
    const timeSeconds = i / FRAMES_PER_SECOND;
    const wave = (rate: number): number => Math.sin(rate * pace * timeSeconds);
    const pose = poseOf(swing * wave(0.7), 0.4 * wave(1.1), [1.3 * wave(1.3), 0.5 * wave(1.9), 5 + 3 * wave(0.4) ** 2]);
    const look = { ...SIZE, seed: i < cut ? seed : seed + 500, noise, blur: maxBlur * wave(1) ** 2 };
    const { image, box } = renderTargetAt(i < cut ? target : distractor, pose, look, i);
    hide(image, cover, coverSpeed * i - coverWidth, coverWidth);
    yield { image, box: i < cut ? box : undefined, timeSeconds };
  }
}

/** Each seed gives another object, with its photos and then a clip. */
export function hardScene(seed: number): { model: InstanceModel; frames: HardFrame[] } {
  const random = createRandom(seed);
  const shape = SHAPES[seed % SHAPES.length];
  const detail = random.between(0.35, 1);
  const [target, other] = [seed, seed + 1000].map((print) => plainer(createTarget(shape, print), detail));
  const distractor = relative(target, other, random.between(0.5, 1.5));
  const views = (shape === 'poster' ? [0] : [0, -40, 40]).map(
    (azimuthDegrees): TargetPicture => renderTargetView(target, { ...SIZE, azimuthDegrees }),
  );
  const cover = renderTargetAt(other, poseOf(0, 0, [-1, 0, 3]), { ...SIZE, seed: seed + 2000 }).image;
  return {
    model: learnObject('target', views),
    frames: [photos, clip].flatMap((render) => [...render(target, distractor, cover, seed, random)]),
  };
}
