// A few hundred photos leave most viewpoints unseen. The meshes, painted over backgrounds, fill the gaps.

import type { Mesh, Random, Vector3 } from '@viewsphere/core';
import { boxOfPixels, unitExtent } from '@viewsphere/core/internal';
import { createMeshPainter, type Painting } from '@viewsphere/geometry/internal';
import type { Example } from './examples.ts';

export interface Render {
  readonly painting: Painting;
  readonly example: Example;
}

/** The root of the object's area in a render. */
const SIZE_RANGE_PIXELS = [56, 110] as const;
const MARGIN = 0.25;
const NEARNESS_RANGE = [0.08, 0.4] as const;
const OUTLINE_POINTS = 600;

function randomLight(random: Random): Vector3 {
  const [x, y, z] = [random.between(-1, 1), random.between(-1, 0), random.between(-1, -0.2)];
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

/** The function paints the mesh from a random viewpoint. Seen edge on, a flat mesh gives nothing. */
export function createRenderer(
  mesh: Mesh,
  elevationsDegrees: readonly [number, number],
): (random: Random) => Render | undefined {
  const paint = createMeshPainter(mesh);
  const stride = Math.ceil(mesh.positions.length / 3 / OUTLINE_POINTS);
  const outline = mesh.positions.filter((_, i) => Math.floor(i / 3) % stride === 0);
  return (random) => {
    const angles = { azimuthDegrees: random.between(0, 360), elevationDegrees: random.between(...elevationsDegrees) };
    const viewing = { ...angles, distanceRadii: 1 / random.between(...NEARNESS_RANGE) };
    const [x, y, width, height] = unitExtent(outline, viewing);
    const radiusPixels = random.between(...SIZE_RANGE_PIXELS) / Math.sqrt(Math.max(width * height, 0.1));
    const [across, down] = [width, height].map((length) => Math.ceil(length * radiusPixels * (1 + 2 * MARGIN)) + 2);
    const centre = [(MARGIN * width - x) * radiusPixels, (MARGIN * height - y) * radiusPixels] as const;
    const painting = paint({ ...viewing, centre, radiusPixels }, { width: across, height: down }, randomLight(random));
    const box = boxOfPixels(painting, (pixel) => painting.coverage[pixel] > 0);
    return box && { painting, example: { box, kind: 'whole', fullExtent: true, ...angles } };
  };
}
