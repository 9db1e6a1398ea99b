import { mean } from '@viewsphere/core/internal';
import { printTable } from './table.ts';

export interface Outcome {
  readonly score: number;
  readonly right: boolean;
}

/** A report is right if it names the object and overlaps its true box by this much. */
export const RIGHT_OVERLAP = 0.5;
const BAND_EDGES = [0, 0.5, 0.7, 0.9, 0.97, 0.99, 1];

/** How often reports are right, beside what their scores promise. */
export function printReliability(outcomes: readonly Outcome[]): void {
  printTable(
    BAND_EDGES.slice(1).flatMap((top, i) => {
      const band = outcomes.filter(({ score }) => score > BAND_EDGES[i] && score <= top);
      if (band.length === 0) return [];
      return {
        Score: `${BAND_EDGES[i]} to ${top}`,
        Reports: band.length,
        'Mean score, %': 100 * mean(band.map(({ score }) => score)),
        'Right, %': 100 * mean(band.map(({ right }) => Number(right))),
      };
    }),
  );
  const brier = mean(outcomes.map(({ score, right }) => (score - Number(right)) ** 2));
  console.log(`Brier score: ${brier.toPrecision(3)}.\n`);
}
