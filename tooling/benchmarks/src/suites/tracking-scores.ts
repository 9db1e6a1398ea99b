// Fits the weights of track's score to rendered scenes, and checks the shipped weights on other scenes.

import { fitOdds } from '@viewsphere/appearance/internal/training';
import { boxOverlap } from '@viewsphere/core';
import { createScoredTracker, SCORE_WEIGHTS, type ScoreCues, scoreOf } from '@viewsphere/tracking/internal';
import { hardScene } from '../hard-scenes.ts';
import { printReliability, RIGHT_OVERLAP } from '../reliability.ts';
import { printTable } from '../table.ts';

const FITTING_SCENES = 20;
const CHECKING_SCENES = 10;
const PENALTY = 0.1;

function casesOf(seed: number): (ScoreCues & { right: boolean })[] {
  const { model, frames } = hardScene(seed);
  const cuesByScore = new Map<number, ScoreCues>();
  const tracker = createScoredTracker(model, {}, (cues) => {
    cuesByScore.set(scoreOf(cues), cues);
    return scoreOf(cues);
  });
  return frames.flatMap(({ image, box, timeSeconds }) =>
    tracker.track(image, { timeSeconds }).map((found) => ({
      ...(cuesByScore.get(found.score) as ScoreCues),
      right: box !== undefined && boxOverlap(found.box, box) >= RIGHT_OVERLAP,
    })),
  );
}

export function run(): void {
  const scenes = Array.from({ length: FITTING_SCENES + CHECKING_SCENES }, (_, seed) => casesOf(seed));
  const [fitting, checking] = [scenes.slice(0, FITTING_SCENES).flat(), scenes.slice(FITTING_SCENES).flat()];
  printTable(
    Object.entries(SCORE_WEIGHTS)
      .filter(([kind]) => fitting.some((each) => each.kind === kind))
      .map(([kind, shipped]) => {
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
