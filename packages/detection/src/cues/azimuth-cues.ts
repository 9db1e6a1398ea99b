import { AXES, AZIMUTH_STEPS, azimuthHarmonics, azimuthLogits, HARMONICS } from '@viewsphere/appearance/internal';
import { turnDegrees } from '@viewsphere/core';
import { argMax, dot, groupBy, logOdds, mean } from '@viewsphere/core/internal';
import type { Candidate } from '../detector/candidate.ts';
import type { ExtractorName } from '../extractors/extractor.ts';
import type { Cues, CueTable } from './cue.ts';

/** Each cue's value at each step of azimuth. */
export type AzimuthCues = Readonly<Record<string, readonly number[]>>;

export const AZIMUTH_STEP_DEGREES = 360 / AZIMUTH_STEPS;
const STEP_HARMONICS = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
  azimuthHarmonics(step * AZIMUTH_STEP_DEGREES),
);
/** How much each axis's SVM says about each step: the high power keeps it to the views near its own. */
const STEP_AXES = STEP_HARMONICS.map((_, step) =>
  Array.from({ length: AXES }, (_, axis) => Math.cos((step / AZIMUTH_STEPS - axis / (2 * AXES)) * 2 * Math.PI) ** 9),
);
/** 1 over most of the half circle round a step, and −1 over most of the other half. */
const HALVES = STEP_HARMONICS.map(([cosine]) => Math.tanh(3 * cosine));
/** How far round the circle a fitted pose lends its support. */
const POSE_SPREAD_DEGREES = 20;
/** Between what cars show from the front and from the rear. */
const USUAL_RED_SPOTS = 1.1;
/** Keeps the logarithm of an empty vote finite. */
const VOTE_FLOOR = 0.003;

function daisyCues(outputs: readonly number[]): AzimuthCues {
  const cues: Record<string, number[]> = {};
  for (let i = 0; i < 2 * HARMONICS; i += 2)
    cues[`harmonic${i / 2 + 1}`] = STEP_HARMONICS.map((basis) => outputs[i] * basis[i] + outputs[i + 1] * basis[i + 1]);
  // The even harmonics find the object's axis. The SVMs only choose its end, and must not pull towards their own axes.
  const axis = argMax(cues.harmonic2.map((value, step) => value + cues.harmonic4[step] / 3));
  const endMargin = dot(outputs.slice(2 * HARMONICS), STEP_AXES[axis]);
  return { ...cues, ends: HALVES.map((_, step) => endMargin * HALVES[Math.abs(step - axis)]) };
}

/** The network may know a class's axis better than its ends, or the reverse, so the two get their own weights. */
function networkCues(outputs: readonly number[]): AzimuthCues {
  const logits = azimuthLogits(outputs);
  const opposite = (step: number): number => logits[(step + AZIMUTH_STEPS / 2) % AZIMUTH_STEPS];
  return {
    networkAxis: logits.map((logit, step) => (logit + opposite(step)) / 2),
    networkEnd: logits.map((logit, step) => (logit - opposite(step)) / 2),
  };
}

const CUES_OF: Record<ExtractorName, (outputs: readonly number[]) => AzimuthCues> = {
  daisy: daisyCues,
  network: networkCues,
};

/** The logarithms of the votes, interpolated between the base viewpoints. */
export function voteCue(votes: readonly number[]): number[] {
  const logs = votes.map((vote) => Math.log(VOTE_FLOOR + vote));
  return STEP_HARMONICS.map((_, step) => {
    const place = (step * logs.length) / AZIMUTH_STEPS;
    const before = Math.floor(place);
    return logs[before] + (place - before) * (logs[(before + 1) % logs.length] - logs[before]);
  });
}

function poseCues(poses: Candidate['poses']): AzimuthCues {
  const typical = mean(poses.map(({ likelihood }) => likelihood));
  const [poseNearness, poseSupport] = [0, 1].map(() => HALVES.map(() => 0));
  for (const { view, likelihood } of poses) {
    for (let step = 0; step < AZIMUTH_STEPS; step++) {
      const near = Math.exp(
        -((turnDegrees(view.azimuthDegrees, step * AZIMUTH_STEP_DEGREES) / POSE_SPREAD_DEGREES) ** 2) / 2,
      );
      poseNearness[step] += near;
      poseSupport[step] += near * (likelihood - typical);
    }
  }
  return { poseNearness, poseSupport };
}

/** Lamps that do not show say less than lamps that do, so the two get their own weights. */
function redSpotCues(spots: number): AzimuthCues {
  const rearwards = (amount: number): number[] => HALVES.map((half) => -half * amount);
  return {
    redSpots: rearwards(Math.max(0, spots - USUAL_RED_SPOTS)),
    noRedSpots: rearwards(Math.min(0, spots - USUAL_RED_SPOTS)),
  };
}

export function azimuthCues({ predictions, parts, poses, redSpots }: Candidate): AzimuthCues {
  const cues = {
    ...(redSpots !== undefined && redSpotCues(redSpots)),
    ...(parts && { votes: voteCue(parts.votes) }),
    ...(poses.length > 0 && poseCues(poses)),
  };
  for (const [name, same] of groupBy(predictions, ({ extractor }) => extractor))
    Object.assign(cues, CUES_OF[name](same[0].azimuth.map((_, i) => mean(same.map(({ azimuth }) => azimuth[i])))));
  return cues;
}

export const AZIMUTH_CUES: CueTable = {
  harmonic1: ['residuals', 1, 0.5],
  harmonic2: ['residuals', 3, 1.5],
  harmonic3: ['residuals', 0.6, 0.3],
  harmonic4: ['residuals', 1.2, 0.6],
  harmonic5: ['residuals', 0.6, 0.3],
  harmonic6: ['residuals', 0.6, 0.3],
  ends: ['ends', 1, 0.6],
  redSpots: ['ends', 0, 0],
  noRedSpots: ['ends', 0, 0],
  votes: ['parts', 0.2, 0.1],
  networkAxis: ['network', 0, 0.55],
  networkEnd: ['network', 0, 0.55],
  poseNearness: ['geometry', 0, 0],
  poseSupport: ['geometry', 0, 0],
};

/** `mass` is the azimuth's probability within 22.5° of the answer. */
export function confidenceCues(mass: number): Cues {
  return { bias: 1, mass: logOdds(Math.min(mass, 0.9999)) };
}

export const CONFIDENCE_CUES: CueTable = { bias: [undefined, 0, 0], mass: [undefined, 1, 1] };
