// The three ways in which the rows of a linear problem are stored, behind one set of operations.
import { addFloats, dotFloats } from './dense-rows';
import { addRow, dotRow, squaredLength } from './rows';
import { addSteps, sumSteps } from './steps';

const DENSE = 0, STEPS = 1;

@unmanaged
export class Rows {
  /** 0 for plain floats, 1 for the entries of a step table, 2 for sparse blocks. */
  kind: i32;
  values: usize;
  /** Where each row starts among the values, and where the last ends. For sparse blocks, the present row's positions. */
  positions: usize;
  /** Only for a step table. */
  levels: usize;
  steps: i32;
}

@inline
export function valuesOf(rows: Rows, row: i32): usize {
  return rows.values + 4 * load<i32>(rows.positions + 4 * row);
}

@inline
export function lengthOf(rows: Rows, row: i32): i32 {
  return load<i32>(rows.positions + 4 * row, 4) - load<i32>(rows.positions + 4 * row);
}

@inline
export function dotWith(rows: Rows, weights: usize, values: usize, length: i32): f64 {
  if (rows.kind == DENSE) return dotFloats(weights, values, length);
  return rows.kind == STEPS ? sumSteps(weights, values, length) : dotRow(weights, rows.positions, values, length);
}

export function squaredLengthOf(rows: Rows, values: usize, length: i32): f64 {
  if (rows.kind == DENSE) return dotFloats(values, values, length);
  return rows.kind == STEPS ? sumSteps(rows.levels, values, length) : squaredLength(values, length);
}

@inline
export function addTo(rows: Rows, weights: usize, values: usize, length: i32, amount: f32): void {
  if (rows.kind == DENSE) addFloats(weights, values, length, amount);
  else if (rows.kind == STEPS) addSteps(weights, rows.levels, rows.steps, values, length, amount);
  else addRow(weights, rows.positions, values, length, amount);
}

export function scoreRows(rows: Rows, count: i32, weights: usize, bias: f64, scores: usize): void {
  for (let row = 0; row < count; row++) {
    store<f32>(scores + 4 * row, <f32>(dotWith(rows, weights, valuesOf(rows, row), lengthOf(rows, row)) + bias));
  }
}
