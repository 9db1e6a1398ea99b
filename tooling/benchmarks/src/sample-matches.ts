import { createRandom, type Point, projectPoint, type Vector3 } from '@viewsphere/core';
import { poseOf } from './flat-scenes.ts';

const NOISE_PIXELS = 0.5;
export const CAMERA = { focalPixels: 700, centre: [320, 240] } as const;
export const POSES = [poseOf(0, 0, [0, 0, 4]), poseOf(25, 0.2, [0.2, 0.1, 4.5])];

export function drawMatches(count: number, wrongShare: number, depth: number, seed: number) {
  const random = createRandom(seed, count);
  const points = Array.from(
    { length: count },
    (): Vector3 => [random.between(-1, 1), random.between(-1, 1), depth * random.between(-1, 1)],
  );
  const exact = POSES.map((pose) => points.map((point) => projectPoint(CAMERA, pose, point)));
  const [from, to] = exact.map((pixels, side) =>
    pixels.map(
      ([x, y]): Point =>
        side === 1 && random.next() < wrongShare
          ? [random.between(0, 640), random.between(0, 480)]
          : [x + NOISE_PIXELS * random.normal(), y + NOISE_PIXELS * random.normal()],
    ),
  );
  return { points, exact, from, to };
}
