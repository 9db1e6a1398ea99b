import {
  checkInteger,
  checkPositive,
  countVectors,
  InputError,
  type JobOptions,
  LimitError,
  withDefaults,
} from '@viewsphere/core';
import { BLOCK_VALUES, MAX_BLOCKS } from '@viewsphere/kernels';
import { type LinearModel, type Rows, solveLinear } from './linear-solver.ts';
import { StepCode } from './step-code.ts';

export interface SvmOptions extends JobOptions {
  /** `intersection` is Σ min(x, y), for histograms and other values that are not negative. */
  kernel: 'linear' | 'intersection';
  /** C: the weight of the squared hinge loss against ½|w|². */
  cost: number;
  /** The intersection kernel rounds each dimension to 0 or one of this many levels: 4, 8 or a multiple of 16. */
  steps: number;
  /** Training stops once the duality gap is this share of the objective, or after `epochs`. */
  tolerance: number;
  epochs: number;
  seed: number;
}

export const SVM_DEFAULTS: Readonly<SvmOptions> = {
  kernel: 'linear',
  cost: 1,
  steps: 16,
  tolerance: 0.01,
  epochs: 1000,
  seed: 1,
};

/** Plain data. With the intersection kernel, `weights` holds what each dimension adds at each of its `levels`. */
export interface Svm extends LinearModel {
  readonly dimensions: number;
  readonly levels?: Float32Array;
}

const LEVEL_SAMPLES = 1024;

/** Each dimension's distinct values if they are few, else its quantiles. The last level repeats to fill the steps. */
function chooseLevels(vectors: ArrayLike<number>, dimensions: number, steps: number): Float32Array {
  const count = vectors.length / dimensions;
  const levels = new Float32Array(dimensions * steps);
  const sampled = new Float32Array(Math.min(count, LEVEL_SAMPLES));
  for (let d = 0; d < dimensions; d++) {
    for (let i = 0; i < sampled.length; i++)
      sampled[i] = vectors[Math.floor((i * count) / sampled.length) * dimensions + d];
    const values = sampled.sort().subarray(sampled.lastIndexOf(0) + 1);
    const distinct = values.filter((value, i) => value !== values[i - 1]);
    for (let step = 0; step < steps; step++) {
      const few = distinct[Math.min(step, distinct.length - 1)] ?? 0;
      levels[d * steps + step] =
        distinct.length <= steps ? few : values[Math.floor(((step + 0.5) * values.length) / steps)];
    }
  }
  return levels;
}

/** For each vector, the table entry of each dimension's nearest level; none where 0 is nearer. */
function findEntries(vectors: ArrayLike<number>, dimensions: number, levels: Float32Array): Uint32Array[] {
  const steps = levels.length / dimensions;
  const middles = levels.map((level, at) => (level + (at % steps > 0 ? levels[at - 1] : 0)) / 2);
  const entries = new Uint32Array(vectors.length);
  let end = 0;
  return Array.from({ length: vectors.length / dimensions }, (_, i) => {
    const start = end;
    for (let d = 0; d < dimensions; d++) {
      const value = vectors[i * dimensions + d];
      if (value < 0)
        throw new InputError(`the intersection kernel takes no negative values, and vector ${i} holds ${value}`);
      let reached = 0;
      if (value > 0) for (let at = d * steps; at < (d + 1) * steps; at++) reached += Number(value > middles[at]);
      if (reached > 0) entries[end++] = d * steps + reached - 1;
    }
    return entries.subarray(start, end);
  });
}

function denseRows(vectors: ArrayLike<number>, dimensions: number): Rows {
  const floats = Float32Array.from(vectors);
  const blocks = Uint16Array.from({ length: Math.ceil(dimensions / BLOCK_VALUES) }, (_, i) => i);
  const values = new Float32Array(blocks.length * BLOCK_VALUES);
  const row = (i: number): ReturnType<Rows['row']> => {
    values.set(floats.subarray(i * dimensions, (i + 1) * dimensions));
    return { blocks, values };
  };
  return { count: floats.length / dimensions, blockCount: blocks.length, scale: 1, row };
}

/** Trains on vectors stored one after another. A label above 0, or true, is the positive class. */
export function trainSvm(
  vectors: ArrayLike<number>,
  dimensions: number,
  labels: ArrayLike<number | boolean>,
  given?: Partial<SvmOptions>,
): Svm {
  const { kernel, cost, steps, ...solving } = withDefaults(SVM_DEFAULTS, given);
  const count = countVectors('vectors', vectors, dimensions);
  if (labels.length !== count) throw new InputError(`there are ${count} vectors but ${labels.length} labels`);
  checkPositive('cost', cost);
  checkInteger('epochs', solving.epochs, 1);
  if (!(steps === 4 || steps === 8 || (steps > 0 && steps % 16 === 0)))
    throw new InputError(`steps must be 4, 8 or a multiple of 16, not ${steps}`);
  const most = (MAX_BLOCKS * BLOCK_VALUES) / (kernel === 'linear' ? 1 : steps);
  if (dimensions > most) throw new LimitError(`${dimensions} dimensions are over the limit of ${most}`);
  const targets = Float32Array.from(labels, (label) => (Number(label) > 0 ? 1 : -1));
  if (!targets.includes(1) || !targets.includes(-1))
    throw new InputError('an SVM needs both positive and negative examples');
  const solve = (rows: Rows): LinearModel =>
    solveLinear(rows, [{ loss: 'hinge', targets, costs: targets.map(() => cost) }], solving)[0];

  if (kernel === 'linear') {
    const { weights, bias } = solve(denseRows(vectors, dimensions));
    return { dimensions, weights: weights.slice(0, dimensions), bias };
  }
  const levels = chooseLevels(vectors, dimensions, steps);
  const code = new StepCode(
    levels.map((level, at) => level - (at % steps > 0 ? levels[at - 1] : 0)),
    steps,
  );
  const entries = findEntries(vectors, dimensions, levels);
  return {
    dimensions,
    levels,
    ...code.tabulate(solve({ count, blockCount: code.blockCount, scale: 1, row: (i) => code.encode(entries[i]) })),
  };
}

/** The margin of each vector: above 0 for the positive class. */
export function scoreSvm({ dimensions, levels, weights, bias }: Svm, vectors: ArrayLike<number>): Float32Array {
  const count = countVectors('vectors', vectors, dimensions);
  if (levels)
    return Float32Array.from(findEntries(vectors, dimensions, levels), (entries) =>
      entries.reduce((total, entry) => total + weights[entry], bias),
    );
  return Float32Array.from({ length: count }, (_, i) =>
    weights.reduce((total, weight, d) => total + weight * vectors[i * dimensions + d], bias),
  );
}
