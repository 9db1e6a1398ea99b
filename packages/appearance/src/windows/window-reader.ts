import type { Box } from '@viewsphere/core';
import { clamp, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { createRowScorer, WORD_DIMENSIONS } from '@viewsphere/kernels';
import type { Quantised } from '../learning/quantised.ts';
import type { Sampler } from './patch.ts';
import { createPyramidScorer } from './spatial-pyramid.ts';
import { type Codebooks, WindowDescriber } from './window-describer.ts';
import { objectLayout, partLayout, type WindowShape } from './window-shape.ts';

/** The azimuth is regressed as this many harmonics, which amounts to soft labels all round the circle. */
export const HARMONICS = 6;

/** Front is told from rear by one SVM for each axis, 45° apart, trained only on the views along it. */
export const AXES = 4;

/** The linear read-outs of a window's row, by position. */
export const HEADS = {
  whole: 0,
  any: 1,
  overlap: 2,
  elevation: 3,
  sides: 4,
  harmonics: 8,
  ends: 8 + 2 * HARMONICS,
  count: 8 + 2 * HARMONICS + AXES,
};

/** The units in which elevations and box corrections are regressed, so that all targets are of about one size. */
export const ELEVATION_UNIT_DEGREES = 15;
export const SIDE_UNIT = 0.2;

export interface WindowModel {
  readonly shape: WindowShape;
  readonly codebooks: Codebooks;
  readonly heads: Quantised<Int8Array>;
  /** The paper's whole-object SVM, and its SVMs for each direction and part, as tables. */
  readonly preDetector: Quantised<Int16Array>;
  readonly parts: Quantised<Int16Array>;
}

/** What the window on a box shows. `preDetector`, `whole` and `any` are SVM margins. */
export interface Prediction {
  readonly window: Box;
  readonly preDetector: number;
  /** A whole object; an object, whole or not. */
  readonly whole: number;
  readonly any: number;
  /** Grows with the overlap between the window's box and the object's. */
  readonly overlap: number;
  /** The object's box, corrected. */
  readonly box: Box;
  /** Left out if neither labels nor meshes taught it. */
  readonly elevationDegrees?: number;
  /** cos a, sin a, cos 2a, sin 2a, … of the azimuth. */
  readonly harmonics: readonly number[];
  /** For each axis i, the margin for azimuth 45i against its opposite. */
  readonly ends: readonly number[];
  /** For each of `partCentres`, the margin of each direction's part detectors. Only if asked for. */
  readonly partMargins?: Float32Array;
}

/** The cosine and sine of each multiple of an azimuth; given a spread, their means over a wrapped normal round it. */
export function azimuthHarmonics(azimuthDegrees: number, count = HARMONICS, spreadDegrees = 0): number[] {
  return Array.from({ length: 2 * count }, (_, i) => {
    const frequency = ((i >> 1) + 1) * RADIANS_PER_DEGREE;
    const wave = (i % 2 === 0 ? Math.cos : Math.sin)(frequency * azimuthDegrees);
    return wave * Math.exp(-((frequency * spreadDegrees) ** 2) / 2);
  });
}

/** How far each side (left, top, right, bottom) must move to turn one box into another, in `SIDE_UNIT`s of the first. */
export function sideMoves(from: Box, to: Box): number[] {
  const [left, top] = [to[0] - from[0], to[1] - from[1]];
  const moves = [left, top, left + to[2] - from[2], top + to[3] - from[3]];
  return moves.map((move, side) => move / from[2 + (side % 2)] / SIDE_UNIT);
}

function moveSides(box: Box, moves: readonly number[]): Box {
  const [left, top, right, bottom] = moves.map(
    (move, side) => clamp(move * SIDE_UNIT, -0.4, 0.4) * box[2 + (side % 2)],
  );
  return [box[0] + left, box[1] + top, box[2] + right - left, box[3] + bottom - top];
}

/** `mirrored` reads the window's mirror image, for a second opinion; the result is turned back. */
export type WindowReader = (image: Sampler, box: Box, mirrored?: boolean, withParts?: boolean) => Prediction;

export function createWindowReader({ shape, codebooks, heads, preDetector, parts }: WindowModel): WindowReader {
  const describer = new WindowDescriber(shape, codebooks);
  const scoreRow = createRowScorer(heads.weights, HEADS.count);
  const scoreObject = createPyramidScorer(
    preDetector,
    objectLayout(shape, codebooks.objectWords.length / WORD_DIMENSIONS),
  );
  const scoreParts = createPyramidScorer(parts, partLayout(shape, codebooks.partWords.length / WORD_DIMENSIONS));
  // A head that had no samples never moved its bias.
  const knowsElevation = heads.biases[HEADS.elevation] !== 0;
  return (image, box, mirrored = false, withParts = false) => {
    const outputs = Array.from(
      scoreRow(describer.describe(image, box, mirrored)),
      (sum, i) => sum * heads.scales[i] + heads.biases[i],
    );
    const [left, top, right, bottom] = outputs.slice(HEADS.sides);
    const [front, frontLeft, side, rearLeft] = outputs.slice(HEADS.ends);
    return {
      window: box,
      preDetector: scoreObject(describer.objectWords())[0],
      whole: outputs[HEADS.whole],
      any: outputs[HEADS.any],
      overlap: outputs[HEADS.overlap],
      box: moveSides(box, mirrored ? [-right, top, -left, bottom] : [left, top, right, bottom]),
      elevationDegrees: knowsElevation ? outputs[HEADS.elevation] * ELEVATION_UNIT_DEGREES : undefined,
      harmonics: outputs
        .slice(HEADS.harmonics, HEADS.ends)
        .map((value, i) => (mirrored && i % 2 === 1 ? -value : value)),
      ends: mirrored ? [front, -rearLeft, -side, -frontLeft] : [front, frontLeft, side, rearLeft],
      partMargins: withParts ? scoreParts(describer.partWords()) : undefined,
    };
  };
}
