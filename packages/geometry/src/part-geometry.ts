// Section 5 of Liebelt and Schmid, "Multi-view object class detection with a 3D geometric model", CVPR 2010.

import {
  createRandom,
  DIRECTIONS,
  InputError,
  type JobOptions,
  type Mesh,
  type Mixture,
  type PartGeometry,
  type PartGrid,
  type Random,
} from '@viewsphere/core';
import {
  checkInteger,
  FARTHEST_RADII,
  NEAREST_RADII,
  SECTOR_DEGREES,
  type Viewing,
  withDefaults,
  withJsonLists,
} from '@viewsphere/core/internal';
import { createRasteriser } from '@viewsphere/kernels';
import { HULL_POINTS, meanHull } from './hull.ts';
import { fitMixture } from './mixture/fit-mixture.ts';
import { boundsOf, orientMesh } from './orient-mesh.ts';
import { gatherPartPoints } from './part-points.ts';
import { simplifyMesh } from './simplify-mesh.ts';

export interface PartGeometryOptions extends JobOptions {
  /** How a view's box is cut into parts. It must be the grid that the part detectors were trained on. */
  readonly grid?: PartGrid;
  /** The elevations to render from: those of the photos that will be searched. */
  readonly elevationRangeDegrees?: readonly [low: number, high: number];
  /** A bound on the Gaussians of one part. Below it, their number is chosen by minimum description length. */
  readonly maxComponents?: number;
  readonly seed?: number;
}

export const PART_GEOMETRY_DEFAULTS: Required<Omit<PartGeometryOptions, keyof JobOptions>> = {
  grid: { columns: 4, rows: 3 },
  elevationRangeDegrees: [-5, 30],
  maxComponents: 12,
  seed: 0,
};

const VIEWS_PER_DIRECTION = 48;
const MAX_GRID_SIDE = 16;
const POINTS_PER_PART = 400;
/** A part with fewer points than this for each view is as good as never covered. */
const LEAST_POINTS_PER_VIEW = 1;
/**
 * How far, in radii, a real object's surface strays from the meshes'. The points are scattered by this much. Exact
 * points on flat panels reward every further, thinner Gaussian, so that the description would never stop shortening.
 */
const SURFACE_SPREAD = 0.03;

/** A Latin hypercube over the direction's sector, the elevations, and 1 / distance, in which perspective is linear. */
function sampleViewpoints(direction: number, [low, high]: readonly number[], count: number, random: Random) {
  const strata = (): number[] => random.shuffle(Array.from({ length: count }, (_, i) => (i + 0.5) / count));
  const [turns, heights, depths] = [strata(), strata(), strata()];
  return turns.map(
    (turn, i): Viewing => ({
      azimuthDegrees: (direction + turn - 0.5) * SECTOR_DEGREES,
      elevationDegrees: low + (high - low) * heights[i],
      // The sample is squared to favour far views, since few photos are taken from very close.
      distanceRadii: 1 / (1 / FARTHEST_RADII + (1 / NEAREST_RADII - 1 / FARTHEST_RADII) * depths[i] ** 2),
    }),
  );
}

function fitPart(cloud: number[], viewCount: number, maxComponents: number, random: Random): Mixture {
  const count = cloud.length / 3;
  if (count < LEAST_POINTS_PER_VIEW * viewCount) {
    return withJsonLists({ weights: new Float32Array(), means: new Float32Array(), covariances: new Float32Array() });
  }
  const sample = new Float32Array(3 * Math.min(count, POINTS_PER_PART));
  for (let i = 0; i < sample.length; i += 3) {
    const first = 3 * Math.floor(((i + 3 * random.next()) / sample.length) * count);
    for (let axis = 0; axis < 3; axis++) sample[i + axis] = cloud[first + axis] + SURFACE_SPREAD * random.normal();
  }
  const seed = random.below(2 ** 24);
  const { weights, means, covariances } = fitMixture(sample, 3, { maxComponents, seed });
  return withJsonLists({ weights, means, covariances });
}

/**
 * Learns where each part of a class lies in 3D, from meshes with +Y up and +Z front, in any units. Each is rendered from
 * all round, its box is cut into the grid, and the surface under each cell gets a Gaussian mixture.
 *
 * @example
 * const { mixtures, hull } = learnPartGeometry([sedan, hatchback], { elevationRangeDegrees: [0, 30] });
 * mixtures[2][0].means; // Where the top left part of the view from the left lies.
 */
export function learnPartGeometry(meshes: readonly Mesh[], options?: PartGeometryOptions): PartGeometry {
  const settings = withDefaults(PART_GEOMETRY_DEFAULTS, options);
  const { grid, elevationRangeDegrees } = settings;
  checkInteger('the number of meshes', meshes.length, 1);
  checkInteger('the columns of the part grid', grid.columns, 1, MAX_GRID_SIDE);
  checkInteger('the rows of the part grid', grid.rows, 1, MAX_GRID_SIDE);
  const [low, high] = elevationRangeDegrees;
  if (!(low >= -90 && low <= high && high <= 90)) {
    throw new InputError(`the elevations must run upwards within ±90°, not from ${low} to ${high}`);
  }

  const shapes = meshes.map((mesh) => {
    settings.signal?.throwIfAborted();
    const simple = simplifyMesh(orientMesh(mesh));
    return { rasteriser: createRasteriser(simple), hull: meanHull([simple.positions], 2 * HULL_POINTS) };
  });
  const viewCount = Math.ceil(VIEWS_PER_DIRECTION / shapes.length) * shapes.length;
  const mixtures = DIRECTIONS.map((_, direction) => {
    settings.signal?.throwIfAborted();
    settings.onProgress?.({ stage: 'learning the geometry', fraction: direction / DIRECTIONS.length });
    const random = createRandom(settings.seed, direction);
    const clouds = Array.from({ length: grid.columns * grid.rows }, (): number[] => []);
    for (const [i, viewpoint] of sampleViewpoints(direction, elevationRangeDegrees, viewCount, random).entries()) {
      gatherPartPoints(shapes[i % shapes.length], viewpoint, grid, clouds);
    }
    return clouds.map((cloud) => fitPart(cloud, viewCount, settings.maxComponents, random));
  });
  if (mixtures.flat().every(({ weights }) => weights.length === 0)) {
    throw new InputError('the meshes have no surface that shows in a picture');
  }
  const hull = meanHull(
    shapes.map((shape) => shape.hull),
    HULL_POINTS,
  );
  return withJsonLists({ grid, mixtures, hull, halfSize: boundsOf(hull).halfSize, elevationRangeDegrees });
}
