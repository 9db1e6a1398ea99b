import { type Box, createRandom, type Image, type Point, type Pose, type Size } from '@viewsphere/core';
import { RADIANS_PER_DEGREE, viewRotation, withDefaults } from '@viewsphere/core/internal';
import { paintShelves } from './backdrop.ts';
import { Canvas } from './canvas.ts';
import { extentIn, seenBy } from './placement.ts';
import type { Target } from './target.ts';

export interface ClipOptions extends Partial<Size> {
  /** Chooses the background. */
  readonly seed?: number;
  /** The standard deviation of sensor noise, in grey levels. */
  readonly noise?: number;
  /** The length of a sideways motion blur, in pixels. */
  readonly blur?: number;
  /** How far the target turns each way about its upright axis. */
  readonly swingDegrees?: number;
}

export const CLIP_DEFAULTS = { width: 640, height: 480, seed: 0, noise: 2, blur: 0, swingDegrees: 30 };

export interface TargetPicture {
  /** RGBA. */
  readonly image: Image;
  /** The target's extent, not clipped. */
  readonly box: Box;
  /** The corners of the front of its 3D box: top left, top right, bottom right, bottom left. */
  readonly outline: readonly Point[];
  /** With the principal point at the middle of the image. */
  readonly pose: Pose;
  readonly focalPixels: number;
}

const FOCAL_IN_HEIGHTS = 1.25;
const DISTANCE = 4.2;
/** The clip repeats after this long. */
const LOOP_SECONDS = 8;
/** In the camera's frame: above, to the left of and behind it. */
const TOWARDS_LIGHT = [-0.36, -0.48, -0.8];

let lastShelves: { key: string; canvas: Canvas } | undefined;

/** A clip's frames share their background, so the last one is kept. */
function shelvesFor(size: Size, seed: number): Canvas {
  const key = [size.width, size.height, seed].join();
  if (lastShelves?.key !== key) {
    lastShelves = { key, canvas: new Canvas(size) };
    paintShelves(lastShelves.canvas, createRandom(seed));
  }
  return lastShelves.canvas.copy();
}

function photograph(target: Target, pose: Pose, settings: typeof CLIP_DEFAULTS, moment: number): TargetPicture {
  const { width, height, seed, noise, blur } = settings;
  const canvas = shelvesFor({ width, height }, seed);
  const focalPixels = FOCAL_IN_HEIGHTS * height;
  const camera = { pose, focalPixels, centre: [width / 2, height / 2] as const };
  const box = extentIn(camera, target.mesh.positions);
  const light = [0, 1, 2].map((axis) =>
    TOWARDS_LIGHT.reduce((sum, v, row) => sum + v * pose.rotation[3 * row + axis], 0),
  );
  canvas.mesh(target.mesh, camera, box, (x, y, z, triangle) => target.colourAt(x, y, z, triangle, light));
  if (blur > 1) canvas.smear(Math.round(blur));
  const [w, h, d] = target.halfSize;
  const outline = seenBy(camera, [-w, h, d, w, h, d, w, -h, d, -w, -h, d]);
  return { image: canvas.toImage(noise, createRandom(seed, moment)), box, outline, pose, focalPixels };
}

/** A photo to learn from, with the target in the middle. By default its background is not the clip's. */
export function renderTargetView(
  target: Target,
  options?: ClipOptions & { readonly azimuthDegrees?: number; readonly elevationDegrees?: number },
): TargetPicture {
  const settings = withDefaults({ ...CLIP_DEFAULTS, seed: 1000, azimuthDegrees: 0, elevationDegrees: 0 }, options);
  const rotation = viewRotation(settings.azimuthDegrees, settings.elevationDegrees);
  return photograph(target, { rotation, translation: [0, 0, DISTANCE] }, settings, 0);
}

/** One moment of a clip in which the target, square on at time 0, drifts, turns and tilts as if held in a hand. */
export function renderClipFrame(target: Target, timeSeconds: number, options?: ClipOptions): TargetPicture {
  const settings = withDefaults(CLIP_DEFAULTS, options);
  const wave = (cycles: number): number => Math.sin((2 * Math.PI * cycles * timeSeconds) / LOOP_SECONDS);
  const r = viewRotation(settings.swingDegrees * wave(1), 12 * wave(2));
  const roll = 10 * RADIANS_PER_DEGREE * wave(3);
  const [sin, cos] = [Math.sin(roll), Math.cos(roll)];
  const rotation = r.map((v, i) => (i < 3 ? cos * v - sin * r[i + 3] : i < 6 ? sin * r[i - 3] + cos * v : v));
  const translation = [0.8 * wave(2), 0.2 * wave(3), DISTANCE + 2 * wave(0.5) ** 2] as const;
  return photograph(target, { rotation, translation }, settings, Math.round(1000 * timeSeconds));
}

/** The target at any pose. Each `moment` has its own noise. */
export function renderTargetAt(target: Target, pose: Pose, options?: ClipOptions, moment = 0): TargetPicture {
  return photograph(target, pose, withDefaults(CLIP_DEFAULTS, options), moment);
}
