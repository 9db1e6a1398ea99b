// DAISY is reduced by principal components and clustered into coarse words. The pre-detector's and the parts'
// codebooks split each coarse word further, so that a large codebook costs little more to search than a small one.
import { joinArrays, mean } from '@viewsphere/core/internal';
import { PROJECTION_BITS, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { kMeans } from '../learning/k-means.ts';
import { DAISY_DIMENSIONS } from './patch.ts';
import { type Codebooks, SHAPE_DIMENSIONS } from './window-describer.ts';

export interface CodebookSizes {
  /** A multiple of 16. */
  readonly coarseWords: number;
  /** Multiples of four times `coarseWords`. */
  readonly objectWords: number;
  readonly partWords: number;
}

/** 0 keeps the components' natural sizes and 0.5 makes them equal. In between, fine detail counts but noise does not. */
const WHITENING = 0.25;
const COVARIANCE_SAMPLES = 20_000;

function principalComponents(samples: Int16Array): { directions: number[][]; middle: number[] } {
  const count = Math.min(samples.length / DAISY_DIMENSIONS, COVARIANCE_SAMPLES);
  const columns = Array.from({ length: DAISY_DIMENSIONS }, (_, d) =>
    Float64Array.from({ length: count }, (_, i) => samples[i * DAISY_DIMENSIONS + d]),
  );
  const middle = columns.map(mean);
  const covariance = new Matrix(DAISY_DIMENSIONS, DAISY_DIMENSIONS);
  for (const [a, first] of columns.entries()) {
    for (let b = 0; b <= a; b++) {
      const second = columns[b];
      let total = 0;
      for (let i = 0; i < count; i++) total += first[i] * second[i];
      const value = total / count - middle[a] * middle[b];
      covariance.set(a, b, value).set(b, a, value);
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const strongest = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b] - realEigenvalues[a]);
  const directions = strongest.slice(0, SHAPE_DIMENSIONS).map((index) => {
    // The gain stays under 3, where the fixed-point weights still fit.
    const gain = Math.min(
      3,
      ((realEigenvalues[strongest[0]] + 1) / (Math.abs(realEigenvalues[index]) + 1)) ** WHITENING,
    );
    return eigenvectorMatrix.getColumn(index).map((value) => value * gain);
  });
  return { directions, middle };
}

function splitWords(
  reduced: Float32Array,
  parents: Uint16Array,
  centres: Float32Array,
  wordCount: number,
  seed: number,
): Int16Array {
  const parentCount = centres.length / WORD_DIMENSIONS;
  const branches = wordCount / parentCount;
  const vectorAt = (vectors: Float32Array, i: number): Float32Array =>
    vectors.subarray(i * WORD_DIMENSIONS, (i + 1) * WORD_DIMENSIONS);
  const groups = Array.from({ length: parentCount }, (): Float32Array[] => []);
  for (const [i, parent] of parents.entries()) groups[parent].push(vectorAt(reduced, i));
  const children = new Int16Array(wordCount * WORD_DIMENSIONS);
  for (const [parent, group] of groups.entries()) {
    while (group.length < branches) group.push(vectorAt(centres, parent));
    const members = joinArrays(Float32Array, group);
    children.set(
      kMeans(members, WORD_DIMENSIONS, branches, { seed }).centres.map(Math.round),
      parent * branches * WORD_DIMENSIONS,
    );
  }
  return children;
}

/** Learns from window descriptors, given in random order. */
export function learnCodebooks(samples: Int16Array, sizes: CodebookSizes, seed: number): Codebooks {
  const { directions, middle } = principalComponents(samples);
  const projection = new Int16Array(WORD_DIMENSIONS * DAISY_DIMENSIONS);
  const projectionOffsets = new Int32Array(WORD_DIMENSIONS);
  const count = samples.length / DAISY_DIMENSIONS;
  const reduced = new Float32Array(count * WORD_DIMENSIONS);
  for (const [k, direction] of directions.entries()) {
    const offset = -direction.reduce((total, weight, d) => total + weight * middle[d], 0);
    projection.set(
      direction.map((weight) => Math.round(weight * 2 ** PROJECTION_BITS)),
      k * DAISY_DIMENSIONS,
    );
    projectionOffsets[k] = Math.round((offset + 0.5) * 2 ** PROJECTION_BITS);
    for (let i = 0; i < count; i++) {
      let value = offset;
      for (let d = 0; d < DAISY_DIMENSIONS; d++) value += direction[d] * samples[i * DAISY_DIMENSIONS + d];
      reduced[i * WORD_DIMENSIONS + k] = value;
    }
  }
  const { centres, assignments } = kMeans(reduced, WORD_DIMENSIONS, sizes.coarseWords, { seed });
  const objectWords = splitWords(reduced, assignments, centres, sizes.objectWords, seed);
  const partWords =
    sizes.partWords === sizes.objectWords
      ? objectWords
      : splitWords(reduced, assignments, centres, sizes.partWords, seed);
  return { projection, projectionOffsets, centres: Int16Array.from(centres, Math.round), objectWords, partWords };
}
