import { InputError, type JobOptions, LimitError, type Vectors } from '@viewsphere/core';
import { checkInteger, checkPositive, flattenVectors, withDefaults } from '@viewsphere/core/internal';
import { BLOCK_VALUES, MAX_BLOCKS } from '@viewsphere/kernels';
import { scoreIntersection, trainIntersection } from './intersection-svm.ts';
import { hingeObjective, type LinearModel, type Rows, solveLinear } from './linear-solver.ts';

export interface SvmOptions extends JobOptions {
  /** `intersection` is Σ min(x, y), for histograms and other values that are not negative. */
  readonly kernel?: 'linear' | 'intersection';
  /** C: the weight of the squared hinge loss against ½|w|². */
  readonly cost?: number;
  /** The intersection kernel rounds each dimension to 0 or one of this many levels: 4, 8 or a multiple of 16. */
  readonly steps?: number;
  /** Training stops once the duality gap is this share of the objective, or after `maxIterations` passes. */
  readonly tolerance?: number;
  readonly maxIterations?: number;
  readonly seed?: number;
}

export const SVM_DEFAULTS: Required<Omit<SvmOptions, keyof JobOptions>> = {
  kernel: 'linear',
  cost: 1,
  steps: 16,
  tolerance: 0.01,
  maxIterations: 1000,
  seed: 0,
};

/** Plain data. With the intersection kernel, `weights` holds what each dimension adds at each of its `levels`. */
export interface Svm extends LinearModel {
  readonly dimensions: number;
  readonly levels?: Float32Array;
}

function asFloats(values: ArrayLike<number>): Float32Array {
  return Object.prototype.toString.call(values) === '[object Float32Array]'
    ? (values as Float32Array)
    : new Float32Array(values);
}

function denseRows(floats: Float32Array, dimensions: number): Rows {
  const blocks = Uint16Array.from({ length: Math.ceil(dimensions / BLOCK_VALUES) }, (_, i) => i);
  const values = new Float32Array(blocks.length * BLOCK_VALUES);
  const row = (i: number): ReturnType<Rows['row']> => {
    values.set(floats.subarray(i * dimensions, (i + 1) * dimensions));
    return { blocks, values };
  };
  return { count: floats.length / dimensions, blockCount: blocks.length, scale: 1, row };
}

/** A label above 0, or true, is the positive class. */
export function trainSvm(
  given: Vectors,
  dimensions: number,
  labels: ArrayLike<number | boolean>,
  options?: SvmOptions,
): Svm {
  const { kernel, cost, steps, maxIterations: epochs, ...rest } = withDefaults(SVM_DEFAULTS, options);
  const vectors = asFloats(flattenVectors('the vectors', given, dimensions));
  const count = vectors.length / dimensions;
  if (kernel !== 'linear' && kernel !== 'intersection') {
    throw new InputError(`kernel must be linear or intersection, not ${kernel}`);
  }
  if (labels.length !== count) throw new InputError(`there are ${count} vectors but ${labels.length} labels`);
  checkPositive('cost', cost);
  checkInteger('maxIterations', epochs, 1);
  if (!(steps === 4 || steps === 8 || (steps > 0 && steps % 16 === 0)))
    throw new InputError(`steps must be 4, 8 or a multiple of 16, not ${steps}`);
  const most = (MAX_BLOCKS * BLOCK_VALUES) / (kernel === 'linear' ? 1 : steps);
  if (dimensions > most) throw new LimitError(`${dimensions} dimensions are over the limit of ${most}`);
  const targets = Float32Array.from(labels, (label) => (Number(label) > 0 ? 1 : -1));
  if (!targets.includes(1) || !targets.includes(-1))
    throw new InputError('an SVM needs both positive and negative examples');
  const solving = { ...rest, epochs };
  if (kernel === 'intersection') {
    return { dimensions, ...trainIntersection(vectors, dimensions, targets, { cost, steps, ...solving }) };
  }
  const [{ weights, bias }] = solveLinear(denseRows(vectors, dimensions), [hingeObjective(targets, cost)], solving);
  return { dimensions, weights: weights.slice(0, dimensions), bias };
}

/** The margin of each vector: above 0 for the positive class. */
export function scoreSvm({ dimensions, levels, weights, bias }: Svm, given: Vectors): Float32Array {
  const vectors = flattenVectors('the vectors', given, dimensions);
  if (levels) return scoreIntersection(asFloats(vectors), dimensions, { levels, weights, bias });
  return new Float32Array(vectors.length / dimensions).map((_, i) => {
    let margin = bias;
    for (let d = 0; d < dimensions; d++) margin += weights[d] * vectors[i * dimensions + d];
    return margin;
  });
}
