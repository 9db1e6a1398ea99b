// Edges within the silhouette: folds, steps in depth, and borders between colours.
import { type EdgePoint, liftPixel, spreadPixels } from './edge-points.ts';
import { depthAt, MARGIN, type RenderedView } from './view-renderer.ts';

/** A change of the normal by this much across two pixels, about 27°, usually shows in a photo. */
const LEAST_CHANGE = 0.47;
/** A step in depth starts to count at the first number of pixels, and counts in full at the second. */
const STEP_PIXELS = [5, 10];

/** For each pixel, the structure tensor of normal, depth and colour together: xx, xy and yy. */
function measureChange(view: RenderedView): Float32Array {
  const { side, triangles, normals, colours, camera } = view;
  const pixelsPerRadius = camera.focalPixels / camera.pose.translation[2];
  const depths = new Float32Array(triangles.length);
  for (const pixel of view.pixels) depths[pixel] = depthAt(view, pixel) * pixelsPerRadius;
  const tensors = new Float32Array(3 * triangles.length);
  for (const pixel of view.pixels) {
    const left = pixel - 1;
    const right = pixel + 1;
    const up = pixel - side;
    const down = pixel + side;
    if ((triangles[left] | triangles[right] | triangles[up] | triangles[down]) < 0) continue;
    let x = depths[right] - depths[left];
    let y = depths[down] - depths[up];
    const step = x * x + y * y;
    const share =
      step > STEP_PIXELS[0] ** 2
        ? Math.min(1, (Math.sqrt(step) - STEP_PIXELS[0]) / (STEP_PIXELS[1] - STEP_PIXELS[0])) / step
        : 0;
    let xx = share * x * x;
    let xy = share * x * y;
    let yy = share * y * y;
    const isColoured =
      colours && colours[4 * left + 3] & colours[4 * right + 3] & colours[4 * up + 3] & colours[4 * down + 3];
    for (let channel = 0; channel < 3; channel++) {
      x = normals[3 * right + channel] - normals[3 * left + channel];
      y = normals[3 * down + channel] - normals[3 * up + channel];
      xx += x * x;
      xy += x * y;
      yy += y * y;
      if (!isColoured) continue;
      const scale = 1.5 / (colours[4 * pixel + channel] + 60);
      x = scale * (colours[4 * right + channel] - colours[4 * left + channel]);
      y = scale * (colours[4 * down + channel] - colours[4 * up + channel]);
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    tensors[3 * pixel] = xx;
    tensors[3 * pixel + 1] = xy;
    tensors[3 * pixel + 2] = yy;
  }
  return tensors;
}

/** The direction across an edge, and how much of the change round it lies along that one direction, from 0 to 1. */
function orient(tensors: Float32Array, side: number, pixel: number): { angle: number; coherence: number } {
  let [xx, xy, yy] = [0, 0, 0];
  for (let dy = -2; dy <= 2; dy++) {
    for (let at = 3 * (pixel + dy * side - 2), dx = -2; dx <= 2; dx++, at += 3) {
      xx += tensors[at];
      xy += tensors[at + 1];
      yy += tensors[at + 2];
    }
  }
  return { angle: Math.atan2(2 * xy, xx - yy) / 2, coherence: Math.sqrt((xx - yy) ** 2 + 4 * xy * xy) / (xx + yy) };
}

/** Up to `count` points on the clearest edges within the silhouette. */
export function findCreases(view: RenderedView, count: number): EdgePoint[] {
  const { side, triangles } = view;
  const tensors = measureChange(view);
  const changeAt = (pixel: number): number => tensors[3 * pixel] + tensors[3 * pixel + 2];
  const strideAt = (pixel: number): number => (tensors[3 * pixel] > tensors[3 * pixel + 2] ? 1 : side);
  const ridges: number[] = [];
  const weights: number[] = [];
  for (const pixel of view.pixels) {
    const change = changeAt(pixel);
    if (change < LEAST_CHANGE ** 2) continue;
    const stride = strideAt(pixel);
    if (change <= changeAt(pixel - stride) || change < changeAt(pixel + stride)) continue;
    // So near the contour, a photo shows one edge and not two.
    if ((triangles[pixel - MARGIN * stride] | triangles[pixel + MARGIN * stride]) < 0) continue;
    const { coherence } = orient(tensors, side, pixel);
    if (coherence < 0.5) continue;
    ridges.push(pixel);
    weights.push(Math.min(1, change) * coherence ** 2);
  }
  return spreadPixels(ridges, side, count, MARGIN, weights).map((pixel) => {
    const stride = strideAt(pixel);
    const [before, here, after] = [pixel - stride, pixel, pixel + stride].map((at) => Math.sqrt(changeAt(at)));
    const shift = (after - before) / (before + here + after);
    const [x, y] = [(pixel % side) + 0.5, Math.floor(pixel / side) + 0.5];
    // An edge where one surface hides another belongs to the nearer one.
    const depth = Math.min(...[pixel - stride, pixel, pixel + stride].map((at) => depthAt(view, at)));
    const position = stride === 1 ? liftPixel(view, x + shift, y, depth) : liftPixel(view, x, y + shift, depth);
    return { position, angle: orient(tensors, side, pixel).angle, inside: 0, outside: 0 };
  });
}
