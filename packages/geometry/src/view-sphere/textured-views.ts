// Pictures of a textured mesh, from the few directions that between them show its texture most squarely.
import type { Image, PosedCamera, Vector3 } from '@viewsphere/core';
import { argMax, unit3 } from '@viewsphere/core/internal';
import { lookFrom, type RenderedView, spreadDirections } from './view-renderer.ts';
import type { PreparedMesh } from './view-sphere.ts';

export interface TexturedView {
  readonly image: Image;
  readonly camera: PosedCamera;
  /** For each pixel, x, y and z on the mesh, or NaN where it shows no colour of the mesh. */
  readonly points: Float32Array;
}

const MOST_VIEWS = 9;
const [TRIAL_PIXELS, VIEW_PIXELS] = [128, 480];
/** A pixel has texture if its brightness changes by this much across two pixels. */
const LEAST_CONTRAST = 28;
/** A view needs this many such pixels. Scans of plain things have fewer, and are found by their contours alone. */
const LEAST_TEXTURED = 250;
/** A further view must add this share of what the first one showed. */
const LEAST_GAIN = 0.1;
const CELLS = 24;

/** The axes and the directions between them come first: boxes and cans are made along them. */
function trialDirections(): Vector3[] {
  const steps = Array.from(
    { length: 27 },
    (_, i): Vector3 => [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1],
  );
  return [...steps.filter((step) => step.some(Boolean)).map(unit3), ...spreadDirections(20)];
}

/** For each cell of space, how much texture a view shows there. A slanted surface counts for little. */
function textureShown({ side, pixels, points, normals, colours, camera }: RenderedView): {
  cells: Float32Array;
  count: number;
} {
  const cells = new Float32Array(CELLS ** 3);
  const r = camera.pose.rotation;
  let count = 0;
  for (const pixel of colours ? pixels : []) {
    const change = (stride: number): number => {
      const [from, to, rgba] = [4 * (pixel - stride), 4 * (pixel + stride), colours as Uint8Array];
      const luma = (at: number): number => 0.3 * rgba[at] + 0.59 * rgba[at + 1] + 0.11 * rgba[at + 2];
      return rgba[from + 3] & rgba[to + 3] ? Math.abs(luma(to) - luma(from)) : 0;
    };
    if (Math.max(change(1), change(side)) < LEAST_CONTRAST) continue;
    const at = 3 * pixel;
    const cellOf = (axis: number): number => Math.floor((points[at + axis] * 0.499 + 0.5) * CELLS);
    const facing = r[6] * normals[at] + r[7] * normals[at + 1] + r[8] * normals[at + 2];
    cells[(cellOf(0) * CELLS + cellOf(1)) * CELLS + cellOf(2)] += facing ** 4;
    if (facing < -0.5) count++;
  }
  return { cells, count };
}

/** Averages 2×2 pixels, as one sample of a large texture would alias. */
function halve({ side, camera, colours, points }: RenderedView): TexturedView {
  const rgba = colours as Uint8Array;
  const half = side / 2;
  const data = new Uint8ClampedArray(3 * half * half).fill(128);
  const halved = new Float32Array(3 * half * half).fill(Number.NaN);
  for (let pixel = 0; pixel < half * half; pixel++) {
    const a = 2 * Math.floor(pixel / half) * side + 2 * (pixel % half);
    const [b, c, d] = [a + 1, a + side, a + side + 1];
    if (!(rgba[4 * a + 3] & rgba[4 * b + 3] & rgba[4 * c + 3] & rgba[4 * d + 3])) continue;
    for (let k = 0; k < 3; k++) {
      data[3 * pixel + k] = (rgba[4 * a + k] + rgba[4 * b + k] + rgba[4 * c + k] + rgba[4 * d + k]) / 4;
      halved[3 * pixel + k] = (points[3 * a + k] + points[3 * b + k] + points[3 * c + k] + points[3 * d + k]) / 4;
    }
  }
  return {
    image: { data, width: half, height: half },
    camera: { pose: camera.pose, focalPixels: camera.focalPixels / 2, centre: [half / 2, half / 2] },
    points: halved,
  };
}

/** Views to learn keypoints from. A mesh with little texture gets none. */
export function renderTexturedViews({ isColoured, render }: PreparedMesh): TexturedView[] {
  const attempt = (direction: Vector3) => ({ direction, ...textureShown(render(lookFrom(direction), TRIAL_PIXELS)) });
  // A few views are enough to tell that there is nothing to choose among.
  if (!isColoured || spreadDirections(10).every((direction) => attempt(direction).count < LEAST_TEXTURED / 2))
    return [];
  const trials = trialDirections()
    .map(attempt)
    .filter(({ count }) => count >= LEAST_TEXTURED);
  const covered = new Float32Array(CELLS ** 3);
  const views: TexturedView[] = [];
  for (let firstGain = 0; trials.length > 0 && views.length < MOST_VIEWS; ) {
    const gains = trials.map(({ cells }) =>
      cells.reduce((gain, shown, cell) => gain + Math.max(0, shown - covered[cell]), 0),
    );
    const best = argMax(gains);
    firstGain ||= gains[best];
    if (gains[best] < LEAST_GAIN * firstGain) break;
    const [{ direction, cells }] = trials.splice(best, 1);
    for (let cell = 0; cell < cells.length; cell++) covered[cell] = Math.max(covered[cell], cells[cell]);
    views.push(halve(render(lookFrom(direction), 2 * VIEW_PIXELS)));
  }
  return views;
}
