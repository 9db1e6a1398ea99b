import { median } from '@viewsphere/core/internal';
import type { Cell } from '../table.ts';
import { figuresOf, type Judged } from './figures.ts';

/** A table's row for one set, from a run for each seed: the median, and in brackets the worst. */
export function summarise(runs: readonly Judged[][], title: string): Record<string, Cell> {
  const figures = runs.map(figuresOf);
  const cell = (key: keyof (typeof figures)[number], worst: typeof Math.min, digits: number): Cell => {
    const values = figures.map((each) => each[key]);
    return values.some(Number.isNaN)
      ? undefined
      : `${median(values).toFixed(digits)} (${worst(...values).toFixed(digits)})`;
  };
  return {
    Set: title,
    'Success, %': cell('success', Math.min, 1),
    'Precision, %': cell('precision', Math.min, 1),
    'False alarms, %': cell('falseAlarms', Math.max, 1),
    'Median error, °': cell('medianError', Math.max, 2),
    'Largest jump, °': cell('largestJump', Math.max, 2),
    'Posed, %': cell('posed', Math.min, 0),
  };
}
