// The machine is a sum of one function for each dimension (Maji, Berg and Malik, CVPR 2008), kept as a table.

import { createRandom, type Random } from '@viewsphere/core';
import { type StepTable, withStepTable } from '@viewsphere/kernels';
import { descend, hingeObjective, type LinearModel, type SolverOptions } from './linear-solver.ts';

/** Levels are chosen from this many values above 0 for each step, among at most `MAX_LEVEL_VECTORS` vectors. */
const SAMPLES_PER_STEP = 12;
const MAX_LEVEL_VECTORS = 2048;
const BIAS_STEPS = 4;

/** Each dimension's distinct values if they are few, else its quantiles. The last level repeats to fill the steps. */
function chooseLevels(vectors: Float32Array, dimensions: number, steps: number, random: Random): Float32Array {
  const order = random
    .shuffle(new Uint32Array(vectors.length / dimensions).map((_, i) => i))
    .subarray(0, MAX_LEVEL_VECTORS);
  const levels = new Float32Array(dimensions * steps);
  const sampled = new Float32Array(SAMPLES_PER_STEP * steps);
  for (let d = 0; d < dimensions; d++) {
    let size = 0;
    for (let i = 0; i < order.length && size < sampled.length; i++) {
      sampled[size] = vectors[order[i] * dimensions + d];
      size += Number(sampled[size] > 0);
    }
    const values = sampled.subarray(0, size).sort();
    const distinct: number[] = [];
    for (let i = 0; i < size && distinct.length <= steps; i++)
      if (i === 0 || values[i] > values[i - 1]) distinct.push(values[i]);
    for (let step = 0; step < steps && size > 0; step++) {
      const few = distinct[Math.min(step, distinct.length - 1)];
      levels[d * steps + step] = distinct.length <= steps ? few : values[Math.floor(((step + 0.5) * size) / steps)];
    }
  }
  return levels;
}

function scoreRows(table: StepTable, count: number): Float32Array {
  return new Float32Array(count).map((_, i) => {
    table.load(i);
    return table.dot();
  });
}

/** Histograms have so much in common that each update shifts every score. Newton's method takes the last shift out. */
function settleBias(scores: Float32Array, targets: Float32Array, cost: number, start: number): number {
  let bias = start;
  for (let step = 0; step < BIAS_STEPS; step++) {
    let [pull, stiffness] = [0, 1 / (2 * cost)];
    for (let i = 0; i < scores.length; i++) {
      if (targets[i] * (scores[i] + bias) >= 1) continue;
      pull += targets[i] - scores[i];
      stiffness++;
    }
    bias = pull / stiffness;
  }
  return bias;
}

interface StepModel extends LinearModel {
  readonly levels: Float32Array;
}

export function trainIntersection(
  vectors: Float32Array,
  dimensions: number,
  targets: Float32Array,
  { cost, steps, ...solving }: SolverOptions & { readonly cost: number; readonly steps: number; readonly seed: number },
): StepModel {
  const levels = chooseLevels(vectors, dimensions, steps, createRandom(solving.seed));
  const count = targets.length;
  return withStepTable(vectors, dimensions, levels, (table) => {
    const bank = { ...table, add: (_: number, amount: number) => table.add(amount) };
    const [{ weights, bias }] = descend(bank, { count, scale: 1 }, [hingeObjective(targets, cost)], solving);
    return { levels, weights, bias: settleBias(scoreRows(table, count), targets, cost, bias) };
  });
}

export function scoreIntersection(
  vectors: Float32Array,
  dimensions: number,
  { levels, weights, bias }: StepModel,
): Float32Array {
  return withStepTable(vectors, dimensions, levels, (table) => {
    table.setWeights(weights);
    return scoreRows(table, vectors.length / dimensions).map((score) => score + bias);
  });
}
