// With the intersection kernel, the machine is a sum of one function for each dimension (Maji, Berg and Malik, CVPR
// 2008). It is kept as a table, so both kernels share one solver.

import { createRandom, InputError, type JobOptions, LimitError, type Vectors } from '@viewsphere/core';
import {
  checkInteger,
  checkPositive,
  floatVectors,
  isFloat32Array,
  quote,
  sum,
  takeDimensions,
  toFloats,
  withDefaults,
  withJsonLists,
} from '@viewsphere/core/internal';
import { dotRows, type VectorTable, withDenseTable, withStepTable } from '@viewsphere/kernels';
import { descend, type LinearModel } from './linear-solver.ts';
import { chooseLevels } from './svm-levels.ts';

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

/** Plain data, which survives JSON. With the intersection kernel, `weights` holds what each dimension adds at each of its `levels`. */
export interface Svm extends LinearModel {
  readonly dimensions: number;
  readonly levels?: Float32Array;
}

const MAX_WEIGHTS = 2 ** 20;
const STRIP_VALUES = 65_536;
const BIAS_STEPS = 4;
/** This many SVMs are trained in one pass over the vectors. More would push each other's weights out of the cache. */
const BATCH_SVMS = 8;

/** Histograms have so much in common that each update shifts every score. Newton's method takes the last shift out. */
function settleBias(scores: Float32Array, targets: Float32Array, cost: number, start: number): number {
  let bias = start;
  for (let step = 0; step < BIAS_STEPS; step++) {
    let pull = 0;
    let stiffness = 1 / (2 * cost);
    for (let i = 0; i < scores.length; i++) {
      if (targets[i] * (scores[i] + bias) >= 1) continue;
      pull += targets[i] - scores[i];
      stiffness++;
    }
    bias = pull / stiffness;
  }
  return bias;
}

function withTable<Result>(
  vectors: Float32Array,
  { dimensions, levels }: Pick<Svm, 'dimensions' | 'levels'>,
  work: (table: VectorTable) => Result,
): Result {
  return levels ? withStepTable(vectors, dimensions, levels, work) : withDenseTable(vectors, dimensions, work);
}

function targetsOf(labels: ArrayLike<number | boolean>): Float32Array {
  const targets = new Float32Array(labels.length).map((_, i) => {
    const label = labels[i];
    if (label === 1 || label === true) return 1;
    if (label === 0 || label === -1 || label === false) return -1;
    throw new InputError(
      `label ${i} is ${quote(label)}: an SVM has two classes, 1 or true, and 0, -1 or false; trainMulticlassSvm takes any`,
    );
  });
  if (!targets.includes(1) || !targets.includes(-1)) {
    throw new InputError('an SVM needs both positive and negative examples');
  }
  return targets;
}

/** Checks vectors and options, and gives the function that trains `svmCount` SVMs on them, for targets of 1 and −1. */
export function prepareSvms(
  given: Vectors,
  dimensions: number,
  labelCount: number,
  options?: SvmOptions,
): (svmCount: number, targetsFor: (svm: number) => Float32Array) => Svm[] {
  const { kernel, cost, steps, maxIterations: epochs, ...rest } = withDefaults(SVM_DEFAULTS, options);
  const vectors = floatVectors('the vectors', given, dimensions);
  const count = vectors.length / dimensions;
  if (kernel !== 'linear' && kernel !== 'intersection') {
    throw new InputError(`kernel must be linear or intersection, not ${kernel}`);
  }
  if (labelCount !== count) throw new InputError(`there are ${count} vectors but ${labelCount} labels`);
  checkPositive('cost', cost);
  checkInteger('maxIterations', epochs, 1);
  if (!(steps === 4 || steps === 8 || (steps > 0 && steps % 16 === 0)))
    throw new InputError(`steps must be 4, 8 or a multiple of 16, not ${steps}`);
  const most = MAX_WEIGHTS / (kernel === 'linear' ? 1 : steps);
  if (dimensions > most) throw new LimitError(`${dimensions} dimensions are over the limit of ${most}`);
  const levels =
    kernel === 'intersection' ? chooseLevels(vectors, dimensions, steps, createRandom(rest.seed)) : undefined;
  const costs = new Float32Array(count).fill(cost);

  function trainBatch(table: VectorTable, batch: Float32Array[], onProgress: SvmOptions['onProgress']): Svm[] {
    const objectives = batch.map((targets) => ({ loss: 'hinge', targets, costs }) as const);
    const models = table.withDescent(objectives, (descent) => descend(descent, { ...rest, onProgress, epochs }));
    return models.map(({ weights, bias }, k) => {
      const settled = settleBias(table.score({ weights, bias: 0 }), batch[k], cost, bias);
      return withJsonLists({ dimensions, ...(levels && { levels }), weights, bias: settled });
    });
  }

  return (svmCount, targetsFor) =>
    withTable(vectors, { dimensions, levels }, (table) => {
      const svms: Svm[] = [];
      while (svms.length < svmCount) {
        const [first, length] = [svms.length, Math.min(BATCH_SVMS, svmCount - svms.length)];
        const batch = Array.from({ length }, (_, k) => targetsFor(first + k));
        svms.push(
          ...trainBatch(table, batch, ({ stage, fraction }) =>
            rest.onProgress?.({ stage, fraction: (first + length * fraction) / svmCount }),
          ),
        );
      }
      return svms;
    });
}

/**
 * Trains an SVM of two classes. A label is 1 or true for the positive class, and 0, -1 or false for the other.
 *
 * @example
 * const svm = trainSvm([[0, 0], [1, 0], [4, 5], [5, 5]], [false, false, true, true]);
 * scoreSvm(svm, [[4, 4]])[0] > 0; // true
 */
export function trainSvm(
  vectors: readonly ArrayLike<number>[],
  labels: ArrayLike<number | boolean>,
  options?: SvmOptions,
): Svm;
/** As above, for vectors whose values may also lie one after another. */
export function trainSvm(
  vectors: Vectors,
  dimensions: number,
  labels: ArrayLike<number | boolean>,
  options?: SvmOptions,
): Svm;
export function trainSvm(vectors: Vectors, ...rest: unknown[]): Svm {
  type Rest = [ArrayLike<number | boolean>, SvmOptions?];
  const [dimensions, labels, options] = takeDimensions<Rest>(vectors, rest, typeof rest[0] === 'number');
  return prepareSvms(vectors, dimensions, labels?.length ?? 0, options)(1, () => targetsOf(labels))[0];
}

/** Checks an SVM, and gives it typed arrays again if it has been through JSON. */
function readSvm(svm: Svm): Svm {
  const { dimensions, bias } = svm;
  const [weights, levels] = [toFloats(svm.weights), svm.levels && toFloats(svm.levels)];
  if (weights.length !== (levels?.length ?? dimensions) || !Number.isFinite(bias)) {
    throw new InputError('this is not what trainSvm gives: score an SVM of several classes with classifySvm');
  }
  return { dimensions, bias, weights, levels };
}

/** For each vector in turn, its margin under each of some linear SVMs. */
export function scoreLinear(svms: readonly Svm[], given: Vectors): Float32Array {
  const models = svms.map(readSvm);
  const [{ dimensions }] = models;
  const flatten = (): Float32Array => floatVectors('the vectors', given, dimensions);
  const isFlat = isFloat32Array(given) && given.length % dimensions === 0;
  const margins = dotRows(isFlat ? given : flatten(), models);
  // Checking the values would take as long as scoring them, and one that is not finite shows in its margin.
  if (!Number.isFinite(sum(margins))) flatten();
  return margins;
}

/** The margin of each vector under an SVM from `trainSvm`: above 0 for the positive class. */
export function scoreSvm(svm: Svm, given: Vectors): Float32Array {
  if (!svm.levels) return scoreLinear([svm], given);
  const { dimensions, bias, weights, levels } = readSvm(svm);
  const vectors = floatVectors('the vectors', given, dimensions);
  const margins = new Float32Array(vectors.length / dimensions);
  // In strips that stay in the cache, unless setting up the table would cost more than that saves.
  const stripRows = Math.ceil(Math.max(STRIP_VALUES, 64 * weights.length) / dimensions);
  for (let first = 0; first < margins.length; first += stripRows) {
    const strip = vectors.subarray(first * dimensions, (first + stripRows) * dimensions);
    withTable(strip, { dimensions, levels }, (table) => margins.set(table.score({ weights, bias }), first));
  }
  return margins;
}
