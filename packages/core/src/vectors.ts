import type { Point } from './box.ts';
import { checkFinite, checkInteger, isFloat32Array } from './checks.ts';
import { InputError, LimitError } from './errors.ts';

/** Vectors of one length: either a list of them, as `[[x, y], …]`, or their values one after another. */
export type Vectors = ArrayLike<number> | readonly ArrayLike<number>[];

/** Checks values that lie one vector after another, and returns how many vectors there are. */
export function countVectors(name: string, values: ArrayLike<number>, dimensions: number): number {
  checkInteger('dimensions', dimensions, 1);
  if (values.length % dimensions !== 0) {
    throw new InputError(`${name} holds ${values.length} numbers, which is not a multiple of ${dimensions}`);
  }
  checkFinite(name, values);
  return values.length / dimensions;
}

function joinVectors(name: string, vectors: readonly ArrayLike<number>[], dimensions: number): Float64Array {
  const values = new Float64Array(vectors.length * dimensions);
  for (let i = 0; i < vectors.length; i++) {
    const vector = vectors[i];
    if (vector?.length !== dimensions) throw new InputError(`item ${i} of ${name} does not have ${dimensions} values`);
    checkFinite(name, vector);
    for (let d = 0; d < dimensions; d++) values[i * dimensions + d] = vector[d];
  }
  return values;
}

/** Checked points, as pairs. */
export function listPoints(name: string, points: Vectors): Point[] {
  const values = flattenVectors(name, points, 2);
  return Array.from({ length: values.length / 2 }, (_, i) => [values[2 * i], values[2 * i + 1]]);
}

/** The values one vector after another, checked. They are not copied if they lie so already. */
export function flattenVectors(name: string, vectors: Vectors, dimensions: number): ArrayLike<number> {
  if (typeof vectors?.length !== 'number')
    throw new InputError(`${name} must be a list of vectors, or of their values`);
  checkInteger('dimensions', dimensions, 1);
  if (typeof vectors[0] === 'object') return joinVectors(name, vectors as ArrayLike<number>[], dimensions);
  countVectors(name, vectors as ArrayLike<number>, dimensions);
  return vectors as ArrayLike<number>;
}

/** As `flattenVectors`, in single precision. */
export function floatVectors(name: string, vectors: Vectors, dimensions: number): Float32Array {
  const values = flattenVectors(name, vectors, dimensions);
  if (isFloat32Array(values)) return values;
  const floats = new Float32Array(values);
  if (floats.includes(Infinity) || floats.includes(-Infinity)) {
    throw new LimitError(`${name} are beyond single precision: change their units`);
  }
  return floats;
}

/**
 * Sorts out the arguments of a function whose `dimensions` may be left out after a list of vectors.
 * `isGiven` says whether `rest` starts with it.
 */
export function takeDimensions<Rest extends unknown[]>(
  vectors: Vectors,
  rest: readonly unknown[],
  isGiven: boolean,
): [dimensions: number, ...rest: Rest] {
  if (isGiven) return rest as [number, ...Rest];
  const first = vectors?.[0];
  if (typeof first !== 'object' || first === null) {
    throw new InputError('the vectors must be a list of lists, as in [[x, y], …], or be followed by their dimensions');
  }
  return [first.length, ...(rest as Rest)];
}
