// Particle swarm optimisation (Kennedy and Eberhart, 1995). Each particle keeps some of its velocity, and is pulled by
// random amounts towards the best place that it has seen and the best that the swarm has seen.

import { createRandom, InputError } from '@viewsphere/core';
import { checkFinite, checkInteger, clamp, withDefaults } from '@viewsphere/core/internal';

/** The lowest and highest value of each coordinate. */
export type Bounds = readonly (readonly [low: number, high: number])[];

export interface SwarmOptions {
  readonly particles?: number;
  /** The function is called particles × iterations times. */
  readonly iterations?: number;
  /** The share of its velocity that a particle keeps. Less settles sooner, and explores less. */
  readonly inertia?: number;
  /** A first guess. The result is never worse than it. */
  readonly start?: ArrayLike<number>;
  readonly seed?: number;
  readonly signal?: AbortSignal;
}

/** The inertia and the pull are the constriction values of Clerc and Kennedy, 2002. */
export const SWARM_DEFAULTS = { particles: 32, iterations: 200, inertia: 0.7298, seed: 0 };
const PULL = 1.496;

export interface SwarmResult {
  readonly position: number[];
  readonly cost: number;
}

/** Writes each particle's cost. `positions` holds the particles' coordinates, one particle after another. */
export type SwarmCosts = (positions: Float64Array, costs: Float64Array) => void;

function checkBounds(bounds: Bounds, start: ArrayLike<number> | undefined): void {
  checkInteger('the number of bounds', bounds.length, 1);
  for (const [axis, [low, high]] of bounds.entries()) {
    if (!(low <= high && Number.isFinite(high - low))) {
      throw new InputError(`the bounds of coordinate ${axis} must be finite and run upwards, not ${low} to ${high}`);
    }
  }
  if (!start) return;
  if (start.length !== bounds.length) throw new InputError(`start must have ${bounds.length} coordinates`);
  checkFinite('start', start);
}

/** The swarm, for a cost that is cheaper to work out for all the particles at once. */
export function flySwarm(evaluate: SwarmCosts, bounds: Bounds, options?: SwarmOptions): SwarmResult {
  const { particles, iterations, inertia, start, seed, signal } = withDefaults(SWARM_DEFAULTS, options);
  checkInteger('particles', particles, 1, 1_000_000);
  checkInteger('iterations', iterations, 1);
  if (!(inertia >= 0 && inertia < 1)) throw new InputError(`inertia must be from 0 to under 1, not ${inertia}`);
  checkBounds(bounds, start);
  const random = createRandom(seed);
  const dimensions = bounds.length;
  const size = particles * dimensions;
  // These must not be views of one buffer: Firefox 153 optimises that wrongly, and the particles then go astray.
  const [positions, velocities, bests] = [0, 1, 2].map(() => new Float64Array(size));
  const costs = new Float64Array(particles);
  const bestCosts = new Float64Array(particles).fill(Infinity);
  for (let axis = 0; axis < dimensions; axis++) {
    const [low, high] = bounds[axis];
    for (let i = axis; i < size; i += dimensions) positions[i] = random.between(low, high);
    if (start) positions[axis] = clamp(start[axis], low, high);
  }
  bests.set(positions);

  let leader = 0;
  for (let iteration = 1; ; iteration++) {
    signal?.throwIfAborted();
    evaluate(positions, costs);
    for (let particle = 0; particle < particles; particle++) {
      if (!(costs[particle] < bestCosts[particle])) continue;
      bestCosts[particle] = costs[particle];
      for (let i = particle * dimensions; i < (particle + 1) * dimensions; i++) bests[i] = positions[i];
      if (costs[particle] < bestCosts[leader]) leader = particle;
    }
    if (iteration === iterations) break;
    for (let axis = 0; axis < dimensions; axis++) {
      const [low, high] = bounds[axis];
      const goal = bests[leader * dimensions + axis];
      for (let i = axis; i < size; i += dimensions) {
        const from = positions[i];
        const velocity =
          inertia * velocities[i] + PULL * (random.next() * (bests[i] - from) + random.next() * (goal - from));
        const to = from + velocity;
        positions[i] = clamp(to, low, high);
        // Bouncing keeps a swarm from sticking to a wall.
        velocities[i] = positions[i] === to ? velocity : -velocity / 2;
      }
    }
  }
  return { position: [...bests.subarray(leader * dimensions, (leader + 1) * dimensions)], cost: bestCosts[leader] };
}

/**
 * Seeks the least value of any function within bounds, without derivatives. NaN counts as infinitely bad.
 *
 * @example
 * const { position, cost } = particleSwarm(([x, y]) => (x - 1) ** 2 + Math.abs(y), [[-5, 5], [-5, 5]]);
 */
export function particleSwarm(
  cost: (position: Float64Array) => number,
  bounds: Bounds,
  options?: SwarmOptions,
): SwarmResult {
  const evaluate: SwarmCosts = (positions, costs) => {
    for (let i = 0; i < costs.length; i++) costs[i] = cost(positions.slice(i * bounds.length, (i + 1) * bounds.length));
  };
  return flySwarm(evaluate, bounds, options);
}
