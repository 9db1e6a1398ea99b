// Dual coordinate descent (Hsieh et al., ICML 2008) for
//   ½|w|² + ½b² + Σ cost · loss(target − (w·x + b))
// with the squared hinge loss (an SVM) or the squared loss (ridge regression). The two share one update; the hinge
// only keeps each dual variable on its target's side of zero.
import { addTo, dotWith, lengthOf, Rows, squaredLengthOf, valuesOf } from './stored-rows';

/** A row this far beyond the margin sits out the next epochs. */
const SAFE_MARGIN: f64 = 1.25;
const RESTING_EPOCHS = 2;

@unmanaged
class Model {
  bias: f64;
  /** The duality gap and the objective, as summed over this epoch. */
  gap: f64;
  value: f64;
  weights: usize;
  isHinge: bool;
  hasConverged: bool;
}
const MODEL_BYTES = 32;

/** What one model knows of one row. Rows are visited at random, so all of a row's terms lie together. */
@unmanaged
class Term {
  target: f32;
  cost: f32;
  dual: f32;
  wakingEpoch: i32;
}

@unmanaged
export class Descent {
  models: usize;
  modelCount: i32;
  terms: usize;
  /** For each row, |x|² + 1, or 0 until it is first visited. */
  curvatures: usize;
  epoch: i32;
}

@inline
function modelAt(descent: Descent, index: i32): Model {
  return changetype<Model>(descent.models + index * MODEL_BYTES);
}

@inline
function termAt(descent: Descent, row: i32, model: i32): Term {
  return changetype<Term>(descent.terms + ((row * descent.modelCount + model) << 4));
}

@inline
function isDue(descent: Descent, model: Model, term: Term): bool {
  return !model.hasConverged && term.cost != 0 && term.wakingEpoch <= descent.epoch;
}

/** Whether any model will look at this row in this epoch. */
export function needsRow(descent: Descent, row: i32): bool {
  for (let k = 0; k < descent.modelCount; k++) if (isDue(descent, modelAt(descent, k), termAt(descent, row, k))) return true;
  return false;
}

/** Updates each model's dual variable for one row, whose `length` items are at `values`. */
export function visitRow(descent: Descent, rows: Rows, row: i32, values: usize, length: i32, scaleSquared: f64): void {
  const curvature = descent.curvatures + 4 * row;
  for (let k = 0; k < descent.modelCount; k++) {
    const model = modelAt(descent, k), term = termAt(descent, row, k);
    if (!isDue(descent, model, term)) continue;
    if (load<f32>(curvature) == 0) store<f32>(curvature, <f32>(squaredLengthOf(rows, values, length) * scaleSquared + 1));
    const target: f64 = term.target, cost: f64 = term.cost, dual: f64 = term.dual;
    const score = dotWith(rows, model.weights, values, length) + model.bias;
    const error = target - score;
    const loss = select<f64>(0, cost * error * error, (<i32>model.isHinge & <i32>(error * target < 0)) != 0);
    model.gap += loss - dual * error + (dual * dual) / (4 * cost);
    model.value += loss + (dual * score) / 2;

    let next = dual + (error - dual / (2 * cost)) / (load<f32>(curvature) + 1 / (2 * cost));
    if (model.isHinge && next * target < 0) next = 0;
    if (next != dual) {
      addTo(rows, model.weights, values, length, <f32>((next - dual) * scaleSquared));
      model.bias += next - dual;
      term.dual = <f32>next;
    } else if (model.isHinge && score * target > SAFE_MARGIN) {
      term.wakingEpoch = descent.epoch + 1 + RESTING_EPOCHS;
    }
  }
}

/** Visits rows that all lie in memory, in the given order. */
export function visitRows(descent: Descent, rows: Rows, order: usize, count: i32): void {
  for (let turn = 0; turn < count; turn++) {
    const row = load<i32>(order + 4 * turn);
    visitRow(descent, rows, row, valuesOf(rows, row), lengthOf(rows, row), 1);
  }
}

/** Ends an epoch, and says whether every model's duality gap is now within `tolerance` of its objective. */
export function finishEpoch(descent: Descent, tolerance: f64): bool {
  let areAllDone = true;
  for (let k = 0; k < descent.modelCount; k++) {
    const model = modelAt(descent, k);
    if (!(model.gap > tolerance * model.value)) model.hasConverged = true;
    if (!model.hasConverged) areAllDone = false;
    model.gap = 0;
    model.value = 0;
  }
  descent.epoch++;
  return areAllDone;
}
