// Fits the weights of track's score to rendered scenes, and checks the shipped weights on other scenes.

import { fitOdds } from '@viewsphere/appearance/internal/training';
import { boxOverlap } from '@viewsphere/core';
import { createScoredTracker, SCORE_WEIGHTS, type ScoreCues, scoreOf } from '@viewsphere/tracking/internal';
import { hardScene } from '../hard-scenes.ts';
import { printReliability, RIGHT_OVERLAP } from '../reliability.ts';
import { printTable } from '../table.ts';

const FITTING_SCENES = 45;
const CHECKING_SCENES = 18;
const PENALTY = 0.1;

function casesOf(seed: number): (ScoreCues & { right: boolean })[] {
  const { model, frames } = hardScene(seed);
  let last: ScoreCues;
  const tracker = createScoredTracker(model, {}, (cues) => {
    last = cues;
    return scoreOf(cues);
  });
  // The model has one object, so a frame has at most one report.
  return frames.flatMap(({ image, box, timeSeconds }) =>
    tracker
      .track(image, { timeSeconds })
      .map((found) => ({ ...last, right: box !== undefined && boxOverlap(found.box, box) >= RIGHT_OVERLAP })),
  );
}

export function run(): void {
  const scenes = Array.from({ length: FITTING_SCENES + CHECKING_SCENES }, (_, seed) => casesOf(seed));
  const [fitting, checking] = [scenes.slice(0, FITTING_SCENES).flat(), scenes.slice(FITTING_SCENES).flat()];
  printTable(
    Object.entries(SCORE_WEIGHTS).map(([kind, shipped]) => {
      const cases = fitting.filter((each) => each.kind === kind);
      const fitted = fitOdds(cases, Array(shipped.length).fill(0), PENALTY);
      return {
        Kind: kind,
        Reports: cases.length,
        Wrong: cases.filter(({ right }) => !right).length,
        'Fitted weights': fitted.map((weight) => weight.toFixed(2)).join(', '),
        'Shipped weights': shipped.join(', '),
      };
    }),
  );
  printReliability(checking.map((each) => ({ score: scoreOf(each), right: each.right })));
}
