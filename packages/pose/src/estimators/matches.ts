import { countVectors, InputError, type Matrix3, similarity } from '@viewsphere/core';

/** Points, either as `[[x, y], …]` or as their coordinates in turn. */
export type Points = ArrayLike<number> | readonly (readonly number[])[];

export function flatten(name: string, points: Points, dimensions: number): Float64Array {
  if (typeof points?.length !== 'number') throw new InputError(`${name} must be a list of points`);
  const nested = typeof points[0] === 'object' ? (points as number[][]) : undefined;
  if (nested?.some((point) => point?.length !== dimensions)) {
    throw new InputError(`each point of ${name} must have ${dimensions} coordinates`);
  }
  const values = new Float64Array(nested ? nested.length * dimensions : points.length);
  for (let i = 0; i < values.length; i++)
    values[i] = nested ? nested[Math.floor(i / dimensions)][i % dimensions] : (points[i] as number);
  countVectors(name, values, dimensions);
  return values;
}

export function checkSameCount(first: number, second: number): void {
  if (first !== second) throw new InputError(`${first} points cannot be matched with ${second}`);
}

export interface ConditionedPoints {
  /** Centred, at a root-mean-square distance of 1. */
  readonly values: Float64Array;
  /** The pixels in one of those units. */
  readonly spread: number;
  readonly toPixels: Matrix3;
}

/** Hartley's normalisation, without which the linear systems lose most of their digits. */
function condition(name: string, points: Points): ConditionedPoints {
  const values = flatten(name, points, 2);
  const count = values.length / 2;
  let [x, y, squares] = [0, 0, 0];
  for (let i = 0; i < values.length; i += 2) {
    x += values[i] / count;
    y += values[i + 1] / count;
  }
  for (let i = 0; i < values.length; i += 2) squares += (values[i] - x) ** 2 + (values[i + 1] - y) ** 2;
  const spread = Math.sqrt(squares / count) || 1;
  for (let i = 0; i < values.length; i += 2) {
    values[i] = (values[i] - x) / spread;
    values[i + 1] = (values[i + 1] - y) / spread;
  }
  return { values, spread, toPixels: similarity(spread, x, y) };
}

export function conditionMatches(from: Points, to: Points): [ConditionedPoints, ConditionedPoints] {
  const [a, b] = [condition('from', from), condition('to', to)];
  checkSameCount(a.values.length / 2, b.values.length / 2);
  return [a, b];
}
