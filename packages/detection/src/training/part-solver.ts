// Which of the described windows teach the part detectors.

import {
  type LinearModel,
  type PartSample,
  type PartTrainingSet,
  type PartWindow,
  sampleParts,
  trainParts,
} from '@viewsphere/appearance/internal/training';
import { WORD_DIMENSIONS } from '@viewsphere/kernels';
import { SHOWING_OVERLAP, type SolveInput } from './objectives.ts';
import { unpackSamples } from './window-samples.ts';

export { calibrateParts } from '@viewsphere/appearance/internal/training';

function partTrainingSet({ packs, describing, seed }: SolveInput): PartTrainingSet {
  const windows = unpackSamples(packs).flatMap((sample): PartWindow[] => {
    const { box, image, partWords, example, overlap } = sample;
    if (example?.azimuthDegrees === undefined || overlap < SHOWING_OVERLAP)
      return sample.isBackground && overlap === 0 ? [{ box, image, partWords }] : [];
    const object = { box: example.box, azimuthDegrees: example.azimuthDegrees, rarity: example.rarity };
    return [{ box, image, partWords, object, isRender: sample.fold < 0 }];
  });
  return { windows, shape: describing.shape, wordCount: describing.codebooks.partWords.length / WORD_DIMENSIONS, seed };
}

export function drawPartSamples(input: SolveInput, count: number): PartSample[] {
  return sampleParts(partTrainingSet(input), count);
}

export function solveParts(input: SolveInput): LinearModel[] {
  return trainParts(partTrainingSet(input));
}
