import { type EdgePoint, liftPixel, spreadPixels } from './edge-points.ts';
import { depthAt, type RenderedView } from './view-renderer.ts';

/** The contour's direction is taken over a disc of this radius, in pixels. */
const DISC = 3;

/** The direction away from the mesh's pixels round one on its border. Across a hair it is no direction at all. */
function outwards({ side, triangles }: RenderedView, pixel: number): [x: number, y: number] {
  let [x, y] = [0, 0];
  for (let dy = -DISC; dy <= DISC; dy++) {
    for (let dx = -DISC; dx <= DISC; dx++) {
      if (triangles[pixel + dy * side + dx] >= 0) continue;
      const weight = 2 * DISC * DISC - dx * dx - dy * dy;
      x += weight * dx;
      y += weight * dy;
    }
  }
  return [x, y];
}

/** How many pixels a ray goes before it leaves the mesh, or the background. */
function runLength({ side, triangles }: RenderedView, x: number, y: number, dx: number, dy: number, onMesh: boolean) {
  for (let steps = 2; steps < side / 2; steps++) {
    const column = Math.floor(x + steps * dx);
    const row = Math.floor(y + steps * dy);
    const isOnMesh = column >= 0 && column < side && triangles[row * side + column] >= 0;
    if (isOnMesh !== onMesh) return steps - 0.5;
  }
  return side / 2;
}

/** Up to `count` points round the silhouette and its holes. */
export function findContour(view: RenderedView, count: number): EdgePoint[] {
  const { side, triangles, camera } = view;
  const border: number[] = [];
  for (const pixel of view.pixels) {
    if ((triangles[pixel - 1] | triangles[pixel + 1] | triangles[pixel - side] | triangles[pixel + side]) >= 0)
      continue;
    // Pinholes between a scan's triangles, and hairs, have no clear outside.
    const [x, y] = outwards(view, pixel);
    if (x * x + y * y > (10 * DISC ** 2) ** 2) border.push(pixel);
  }
  const radiiPerPixel = camera.pose.translation[2] / camera.focalPixels;
  return spreadPixels(border, side, count, 1).map((pixel) => {
    const [towardsX, towardsY] = outwards(view, pixel);
    const angle = Math.atan2(towardsY, towardsX);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    // On average, the contour is this far beyond the centre of a border pixel.
    const beyond = Math.max(Math.abs(dx), Math.abs(dy)) / 2;
    const [x, y] = [(pixel % side) + 0.5 + beyond * dx, Math.floor(pixel / side) + 0.5 + beyond * dy];
    return {
      position: liftPixel(view, x, y, depthAt(view, pixel)),
      angle,
      inside: runLength(view, x, y, -dx, -dy, true) * radiiPerPixel,
      outside: runLength(view, x, y, dx, dy, false) * radiiPerPixel,
    };
  });
}
