import { InputError } from '@viewsphere/core';
import type { Exports } from '../generated/tables.ts';
import type { Kernel } from '../kernel.ts';
import { type Descent, type LinearModel, type Objective, startDescent } from './descent.ts';

/** Vectors in a kernel's memory, to train kernel machines on and to score. */
export interface VectorTable {
  /** Lends `work` a descent on these vectors. */
  withDescent<Result>(objectives: readonly Objective[], work: (descent: Descent) => Result): Result;
  score(model: LinearModel): Float32Array;
}

/** `rows` is the address of the kernel's `Rows`. */
export function tableAt(kernel: Kernel<Exports>, rows: number, rowCount: number, weightCount: number): VectorTable {
  const visit = (descent: number, order: Uint32Array): void =>
    kernel.scoped(() => kernel.run.visitRows(descent, rows, kernel.put(order), order.length));
  return {
    withDescent: (objectives, work) =>
      kernel.scoped(() => work(startDescent(kernel, { rowCount, weightCount }, objectives, visit))),
    score({ weights, bias }) {
      if (weights.length !== weightCount) throw new InputError(`there must be ${weightCount} weights`);
      return kernel.scoped(() => {
        const scores = kernel.allocate(4 * rowCount);
        kernel.run.scoreRows(rows, rowCount, kernel.put(weights), bias, scores);
        return kernel.read(scores, new Float32Array(rowCount));
      });
    },
  };
}
