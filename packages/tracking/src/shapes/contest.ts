// Rough poses compete in rounds. Each round fits them more finely and keeps fewer, so the work goes to the likely ones.

import { dot, multiply3, rotationAbout, sum } from '@viewsphere/core/internal';
import { createColourModel, type FitPass, type PackedPose, type ShapeFitter } from '@viewsphere/kernels';
import { type CueWatcher, type Stage, weighCues } from './evidence.ts';
import { packPose, radiiBetween, unpackPose } from './packed-pose.ts';

export interface Contestant {
  readonly pose: PackedPose;
  readonly palette: Uint8Array;
  score: number;
  /** For a finalist, how firmly the image fixes its pose. */
  information?: Float64Array;
}

interface Round extends FitPass {
  readonly stage: Stage;
  /** How many enter, in a contest of full effort. */
  readonly entrants: number;
  /** For each pass, the steps of its search lines to a radius. */
  readonly steps: readonly number[];
  /** How many surfels are looked at for the score. */
  readonly judged: number;
  /** For each of the leaders, in how many ways it also enters turned by `turn` radians, to leave a shallow minimum. */
  readonly variants: readonly number[];
  readonly turn: number;
}

const USUAL = { stage: 'fitted', belief: 0.5, spreads: [0.12, 0.1, 0.08], reach: 3, variants: [], turn: 0 } as const;

// biome-ignore format: a table
const ROUNDS: readonly Round[] = [
  { ...USUAL, entrants: 900, steps: [24], contourPoints: 32, creasePoints: 0, surfels: 0, judged: 32, stage: 'rough' },
  { ...USUAL, entrants: 220, steps: [32], contourPoints: 40, creasePoints: 24, surfels: 0, judged: 80 },
  { ...USUAL, entrants: 45, steps: [32, 48], contourPoints: 64, creasePoints: 32, surfels: 96, judged: 128 },
  { ...USUAL, entrants: 14, steps: [28, 40, 64], contourPoints: 64, creasePoints: 40, surfels: 96, judged: 200, variants: [5, 4, 3, 2, 2, 2], turn: 0.3 },
  { ...USUAL, entrants: 6, steps: [48, 64, 80], contourPoints: 96, creasePoints: 48, surfels: 160, judged: 200, variants: [5, 3], turn: 0.14, belief: 0.8, stage: 'final' },
];

export const FIRST_ENTRANTS = ROUNDS[0].entrants;
/** Poses nearer than this, in radii, would end up the same. */
const SAME_RADII = 0.06;
/** One that trails the leader by this much, in log-odds, will not catch up. */
const HOPELESS = 9;

function bestDistinct(contestants: readonly Contestant[], count: number): Contestant[] {
  const sorted = contestants.toSorted((a, b) => b.score - a.score);
  // A sure leader must not shut out another copy of the object.
  const least = Math.min(sorted[0]?.score, 4) - HOPELESS;
  const kept: Contestant[] = [];
  for (const contestant of sorted) {
    if (kept.length >= count || contestant.score < least) break;
    const { pose } = contestant;
    // One entry of the rotation rules most pairs out.
    const isSame = (other: Contestant): boolean =>
      Math.abs(other.pose[0] - pose[0]) < 0.15 && radiiBetween(other.pose, pose) < SAME_RADII;
    if (!kept.some(isSame)) kept.push(contestant);
  }
  return kept;
}

/** Turns about axes across the line of sight, which a silhouette fixes least. */
function variantsOf({ pose, palette }: Contestant, count: number, radians: number): Contestant[] {
  return Array.from({ length: count }, (_, i) => {
    const direction = (2 * Math.PI * i) / count;
    const turned = pose.slice();
    turned.set(multiply3(rotationAbout(radians * Math.cos(direction), radians * Math.sin(direction), 0), [...pose]));
    return { pose: turned, palette, score: 0 };
  });
}

/** Finalists this near are blended. Their log-odds are noisy, so they are divided by this for the weights. */
const BLEND_RADII = 0.2;
const BLEND_ODDS = 2;

/** Fits that end in one shallow minimum scatter round it, and their mean, weighted by their odds, is nearer than the best. */
function blendWithNeighbours(finalist: Contestant, field: readonly Contestant[]): Contestant {
  const near = field.filter(({ pose }) => radiiBetween(finalist.pose, pose) < BLEND_RADII);
  const weights = near.map(({ score }) => Math.exp((score - finalist.score) / BLEND_ODDS));
  const pose = finalist.pose.map(
    (_, i) =>
      dot(
        weights,
        near.map((other) => other.pose[i]),
      ) / sum(weights),
  );
  return { ...finalist, pose: packPose(unpackPose(pose)) };
}

export interface ContestOptions {
  readonly focalPixels: number;
  /** The share of each round's usual entrants. */
  readonly effort: number;
  readonly watch?: CueWatcher;
}

/** The finalists, the best first. Their scores are log-odds. `fitter` must have their shape selected. */
export function runContest(
  fitter: ShapeFitter,
  entrants: readonly Contestant[],
  { focalPixels, effort, watch }: ContestOptions,
): Contestant[] {
  const colours = createColourModel();
  let field = entrants;
  for (const round of ROUNDS) {
    const kept = field === entrants ? field : bestDistinct(field, Math.ceil(effort * round.entrants));
    const variants = kept.flatMap((leader, rank) =>
      variantsOf(leader, Math.round(effort * (round.variants[rank] ?? 0)), round.turn),
    );
    field = [...kept, ...variants].filter((contestant) => {
      const { pose, palette } = contestant;
      const radiusPixels = focalPixels / pose[11];
      if (round.stage === 'final') {
        // Finalists learn their own colours from the image, as a follower does.
        colours.histograms.fill(0);
        fitter.learnColours(pose, Math.max(1, radiusPixels / 64), colours);
      } else fitter.usePalette(palette);
      for (let pass = 0; pass < round.steps.length; pass++) {
        const judged = pass === round.steps.length - 1 ? round.judged : 0;
        fitter.fit(pose, pose, Math.max(1, radiusPixels / round.steps[pass]), round, judged);
      }
      const cues = fitter.cues();
      watch?.(round.stage, pose, cues);
      if (round.stage === 'final') contestant.information = fitter.information();
      contestant.score = weighCues(round.stage, cues);
      return Number.isFinite(contestant.score) && pose[11] > 1;
    });
  }
  return bestDistinct(field, Infinity).map((finalist) => blendWithNeighbours(finalist, field));
}
