import {
  checkInteger,
  checkPositive,
  countVectors,
  createRandom,
  InputError,
  type JobOptions,
  LimitError,
  type Random,
  withDefaults,
} from '@viewsphere/core';
import { BLOCK_VALUES, MAX_BLOCKS, type StepTable, withStepTable } from '@viewsphere/kernels';
import { descend, type LinearModel, type Rows, solveLinear } from './linear-solver.ts';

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

/** Levels are chosen from this many values above 0 for each step, among at most `MAX_LEVEL_VECTORS` vectors. */
const SAMPLES_PER_STEP = 12;
const MAX_LEVEL_VECTORS = 2048;
const BIAS_STEPS = 4;

function asFloats(values: ArrayLike<number>): Float32Array {
  return Object.prototype.toString.call(values) === '[object Float32Array]'
    ? (values as Float32Array)
    : Float32Array.from(values);
}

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

function denseRows(vectors: ArrayLike<number>, dimensions: number): Rows {
  const floats = asFloats(vectors);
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
  const objectives = [{ loss: 'hinge', targets, costs: targets.map(() => cost) }] as const;

  if (kernel === 'linear') {
    const [{ weights, bias }] = solveLinear(denseRows(vectors, dimensions), objectives, solving);
    return { dimensions, weights: weights.slice(0, dimensions), bias };
  }
  // The machine is a sum of one function for each dimension (Maji, Berg and Malik, CVPR 2008), kept as a table.
  const floats = asFloats(vectors);
  const levels = chooseLevels(floats, dimensions, steps, createRandom(solving.seed));
  return withStepTable(floats, dimensions, levels, (table) => {
    const bank = { ...table, add: (_: number, amount: number) => table.add(amount) };
    const [{ weights, bias }] = descend(bank, { count, scale: 1 }, objectives, solving);
    return { dimensions, levels, weights, bias: settleBias(scoreRows(table, count), targets, cost, bias) };
  });
}

/** The margin of each vector: above 0 for the positive class. */
export function scoreSvm({ dimensions, levels, weights, bias }: Svm, vectors: ArrayLike<number>): Float32Array {
  const count = countVectors('vectors', vectors, dimensions);
  if (levels) {
    return withStepTable(asFloats(vectors), dimensions, levels, (table) => {
      table.setWeights(weights);
      return scoreRows(table, count).map((score) => score + bias);
    });
  }
  return Float32Array.from({ length: count }, (_, i) =>
    weights.reduce((total, weight, d) => total + weight * vectors[i * dimensions + d], bias),
  );
}
