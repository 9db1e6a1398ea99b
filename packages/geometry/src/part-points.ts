import type { Box, PartGrid } from '@viewsphere/core';
import { centreView, partAt, unitExtent, type Viewing } from '@viewsphere/core/internal';
import type { Rasteriser } from '@viewsphere/kernels';
import { viewCamera } from './view-camera.ts';

/** Every view has about this area, so that near and far views weigh the same. */
const PIXELS_PER_PART = 160;
/** Keeps a needle-shaped view to a sensible length. */
const MAX_ASPECT = 50;

/** Renders one view, cuts its box into the grid, and adds each pixel's surface point to its part's cloud. */
export function gatherPartPoints(
  shape: { readonly rasteriser: Rasteriser; readonly hull: Float32Array },
  viewpoint: Viewing,
  grid: PartGrid,
  clouds: readonly number[][],
): void {
  const extent = unitExtent(shape.hull, viewpoint);
  const area = Math.max(extent[2] * extent[3], Math.max(extent[2], extent[3]) ** 2 / MAX_ASPECT);
  if (area === 0) return;
  const radiusPixels = Math.sqrt((PIXELS_PER_PART * clouds.length) / area);
  const [boxWidth, boxHeight] = [extent[2] * radiusPixels, extent[3] * radiusPixels];
  const [width, height] = [Math.floor(boxWidth) + 1, Math.floor(boxHeight) + 1];
  const box: Box = [(width - boxWidth) / 2, (height - boxHeight) / 2, boxWidth, boxHeight];
  const view = centreView(viewpoint, extent, radiusPixels, [width / 2, height / 2]);
  const { triangles, points } = shape.rasteriser.render(viewCamera(view, { width, height }));
  for (let pixel = 0; pixel < triangles.length; pixel++) {
    if (triangles[pixel] < 0) continue;
    const part = partAt(grid, box, (pixel % width) + 0.5, Math.floor(pixel / width) + 0.5);
    if (part >= 0) clouds[part].push(points[3 * pixel], points[3 * pixel + 1], points[3 * pixel + 2]);
  }
}
