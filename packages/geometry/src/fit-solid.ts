// A superellipsoid (Barr, 1981) whose boxes have the proportions of a class's, for training without a mesh.
import type { Mesh } from '@viewsphere/core';
import { orientMesh } from './orient-mesh.ts';
import { groupProportions, type Proportion, proportionError } from './proportions.ts';

/** 1 is an ellipse and 0 a rectangle. Seen from the side, most things fill their box but for its corners. */
const PROFILE_ROUNDNESS = 0.5;
const USUAL_PLAN_ROUNDNESS = 0.6;
/** Decides only what the boxes leave open, such as the length of a thing that is always seen from the front. */
const PRIOR_WEIGHT = 0.003;
const FINEST_STEP = 0.005;

/** The logs of width and length over height, and the roundness seen from above. */
type Solid = readonly number[];

function superellipsoid([logWidth, logLength, planRoundness]: Solid, rings: number): Mesh {
  const power = (value: number, exponent: number): number => Math.sign(value) * Math.abs(value) ** exponent;
  const around = 2 * rings;
  const positions: number[] = [];
  const triangles: number[] = [];
  for (let ring = 0; ring <= rings; ring++) {
    const latitude = (ring / rings - 0.5) * Math.PI;
    const across = power(Math.cos(latitude), PROFILE_ROUNDNESS);
    for (let step = 0; step < around; step++) {
      const longitude = (step / around) * 2 * Math.PI;
      positions.push(
        Math.exp(logWidth) * across * power(Math.sin(longitude), planRoundness),
        power(Math.sin(latitude), PROFILE_ROUNDNESS),
        Math.exp(logLength) * across * power(Math.cos(longitude), planRoundness),
      );
      const [here, next] = [ring * around + step, ring * around + ((step + 1) % around)];
      if (ring < rings) triangles.push(here, next, next + around, here, next + around, here + around);
    }
  }
  return orientMesh({ positions: Float32Array.from(positions), triangles: Uint32Array.from(triangles) });
}

/** Steps along the axes and their diagonals, which a cost with creases needs. */
const MOVES = [-1, 0, 1].flatMap((a) => [-1, 0, 1].flatMap((b) => [-1, 0, 1].map((c) => [a, b, c / 2])));

/**
 * A simple solid of radius 1, +Y up and +Z front, that best explains how the boxes' aspect changes with the view. It
 * stands in for a mesh where a class has none.
 *
 * @example
 * const solid = fitSolid([{ azimuthDegrees: 0, aspect: 1.2 }, { azimuthDegrees: 90, aspect: 3 }]);
 */
export function fitSolid(proportions: readonly Proportion[]): Mesh {
  const groups = groupProportions(proportions);
  const meanLogAspect = groups.reduce((total, { logAspect, weight }) => total + weight * logAspect, 0);
  const start: Solid = [meanLogAspect, meanLogAspect, USUAL_PLAN_ROUNDNESS];
  const cost = (solid: Solid): number => {
    if (solid[2] < 0.2 || solid[2] > 1.6 || Math.max(Math.abs(solid[0]), Math.abs(solid[1])) > 10) return Infinity;
    const straying = solid.reduce((total, value, i) => total + (value - start[i]) ** 2, 0);
    return proportionError(superellipsoid(solid, 8).positions, groups) + PRIOR_WEIGHT * straying;
  };
  let best = { solid: start, cost: cost(start) };
  for (let step = 0.4; step > FINEST_STEP; ) {
    const from = best;
    for (const move of MOVES) {
      const solid = from.solid.map((value, i) => value + step * move[i]);
      const tried = cost(solid);
      if (tried < best.cost - 1e-5) best = { solid, cost: tried };
    }
    if (best === from) step /= 2;
  }
  return superellipsoid(best.solid, 16);
}
