// Catches annotations that are well formed but in the wrong units, which would train a wrong model without a word.
import { InputError, wrapDegrees } from '@viewsphere/core';
import type { CocoDocument } from './coco.ts';

/** A full turn in radians, as people round it. */
const MAX_RADIANS = 6.3;
const MAX_SECTOR = 8;
/** Rounding can put a normalised edge just past 1. */
const MAX_NORMALISED = 1.05;

function checkAzimuths(azimuths: readonly number[]): void {
  const distinct = [...new Set(azimuths)];
  const largest = distinct.reduce((most, azimuth) => Math.max(most, Math.abs(azimuth)), 0);
  const areWhole = distinct.every(Number.isInteger);
  if (!areWhole && distinct.length >= 2 && largest <= MAX_RADIANS) {
    throw new InputError('the azimuths look like radians, as none is beyond 2π: give them in degrees (× 180/π)');
  }
  if (areWhole && distinct.length >= 4 && largest <= MAX_SECTOR) {
    throw new InputError(
      `the azimuths look like radians or numbered directions, as none is beyond ${largest}: give them in degrees`,
    );
  }
}

export function checkConventions({ annotations }: CocoDocument): void {
  checkAzimuths(annotations.flatMap(({ attributes }) => attributes?.azimuth ?? []));
  const isFraction = (value: number): boolean => Math.abs(value) <= MAX_NORMALISED;
  const boxes = annotations.map(({ bbox }) => bbox);
  if (boxes.length > 0 && boxes.every((box) => box.every(isFraction))) {
    throw new InputError("the boxes look normalised to 0–1: give them in pixels (× the image's width and height)");
  }
}

/** The last step of every format: checks the units, then wraps the azimuths. */
export function finishCoco(coco: CocoDocument): CocoDocument {
  checkConventions(coco);
  for (const { attributes } of coco.annotations) {
    if (attributes?.azimuth !== undefined) attributes.azimuth = wrapDegrees(attributes.azimuth);
  }
  return coco;
}
