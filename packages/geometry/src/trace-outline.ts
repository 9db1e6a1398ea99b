import { type Box, clipBox, type Mesh, type Point, type PosedCamera, projectPoint, type Size } from '@viewsphere/core';
import { createRasteriser } from '@viewsphere/kernels';

/** The silhouette is rendered with its longer side this many pixels. */
const SIDE = 320;
/** Right, down, left and up. */
const STEPS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The part of the image that a mesh may cover. */
function extentOf({ positions }: Mesh, camera: PosedCamera & Size): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y] = projectPoint(camera, camera.pose, positions.subarray(at, at + 3));
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  // A margin keeps the cut out of sight where the mesh leaves the image.
  const margin = 0.02 * Math.max(camera.width, camera.height);
  const [x, y, width, height] = clipBox([left + margin, top + margin, right - left, bottom - top], {
    width: camera.width + 2 * margin,
    height: camera.height + 2 * margin,
  });
  return [x - margin, y - margin, width, height];
}

/** Walks along the cracks between covered and empty pixels, with the covered ones on the right. Gives each crack's middle. */
function traceLoops(isCovered: (x: number, y: number) => boolean, { width, height }: Size): Point[][] {
  const loops: Point[][] = [];
  const walkedTops = new Uint8Array(width * height);
  for (let start = 0; start < walkedTops.length; start++) {
    let [x, y, heading] = [start % width, Math.floor(start / width), 0];
    if (walkedTops[start] || !isCovered(x, y) || isCovered(x, y - 1)) continue;
    const loop: Point[] = [];
    while (heading !== 0 || !walkedTops[y * width + x]) {
      if (heading === 0) walkedTops[y * width + x] = 1;
      const [[aheadX, aheadY], [outX, outY]] = [STEPS[heading], STEPS[(heading + 3) % 4]];
      loop.push([x + 0.5 + outX / 2, y + 0.5 + outY / 2]);
      if (!isCovered(x + aheadX, y + aheadY)) heading = (heading + 1) % 4;
      else if (!isCovered(x + aheadX + outX, y + aheadY + outY)) [x, y] = [x + aheadX, y + aheadY];
      else [x, y, heading] = [x + aheadX + outX, y + aheadY + outY, (heading + 3) % 4];
    }
    loops.push(loop);
  }
  return loops;
}

/**
 * Returns a function that gives the outline of a mesh as a camera sees it: one closed polygon for each piece and hole.
 *
 * @example
 * const polygons = createOutliner(mesh)({ pose, focalPixels, centre: [320, 240], width: 640, height: 480 });
 */
export function createOutliner(mesh: Mesh): (camera: PosedCamera & Size) => Point[][] {
  const rasteriser = createRasteriser(mesh);
  return (camera) => {
    const [left, top, across, down] = extentOf(mesh, camera);
    if (!(Math.min(across, down) > 0)) return [];
    const zoom = SIDE / Math.max(across, down);
    const [width, height] = [Math.ceil(zoom * across), Math.ceil(zoom * down)];
    const centre: Point = [zoom * (camera.centre[0] - left), zoom * (camera.centre[1] - top)];
    const { triangles } = rasteriser.render({
      pose: camera.pose,
      focalPixels: zoom * camera.focalPixels,
      centre,
      width,
      height,
    });
    const isCovered = (x: number, y: number): boolean => x >= 0 && x < width && triangles[y * width + x] >= 0;
    // Means of three cracks smooth the pixels' steps away, and pinholes are dropped.
    return traceLoops(isCovered, { width, height })
      .filter((loop) => loop.length >= 16)
      .map((loop) =>
        Array.from({ length: Math.floor(loop.length / 3) }, (_, i): Point => {
          const [a, b, c] = loop.slice(3 * i, 3 * i + 3);
          return [left + (a[0] + b[0] + c[0]) / (3 * zoom), top + (a[1] + b[1] + c[1]) / (3 * zoom)];
        }),
      );
  };
}
