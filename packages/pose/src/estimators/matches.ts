import { InputError, type Matrix3, type Vectors } from '@viewsphere/core';
import { flattenVectors, similarity } from '@viewsphere/core/internal';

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
function condition(name: string, points: Vectors): ConditionedPoints {
  const values = new Float64Array(flattenVectors(name, points, 2));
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

export function conditionMatches(from: Vectors, to: Vectors): [ConditionedPoints, ConditionedPoints] {
  const [a, b] = [condition('from', from), condition('to', to)];
  checkSameCount(a.values.length / 2, b.values.length / 2);
  return [a, b];
}
