import type { Pyramid } from '@viewsphere/features';

/** Frames are compared about this wide, where ordinary motion hardly shows. */
const THUMBNAIL_PIXELS = 32;
/** A cut changes the picture by at least this much, where 1 is no likeness, and by so many times the usual change. */
const LEAST_CHANGE = 0.3;
const LEAST_RATIO = 2.5;
/** In grey levels. It keeps the noise of a blank picture from counting as a change. */
const NOISE = 4;

/** 1 less the correlation, and so blind to a flash or to a change of exposure. */
function changeBetween(before: Pyramid, after: Pyramid): number {
  const octave = Math.max(0, Math.min(before.octaves - 1, Math.round(Math.log2(before.width / THUMBNAIL_PIXELS))));
  const [a, b] = [before.octave(octave).data, after.octave(octave).data];
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    sumA += a[i];
    sumB += b[i];
    squaresA += a[i] * a[i];
    squaresB += b[i] * b[i];
    products += a[i] * b[i];
  }
  const moment = (total: number, first: number, second: number): number =>
    (total - (first * second) / a.length) / a.length + NOISE ** 2;
  return 1 - moment(products, sumA, sumB) / Math.sqrt(moment(squaresA, sumA, sumA) * moment(squaresB, sumB, sumB));
}

/** Makes a function that takes each pair of frames in turn, and says whether a cut lies between them. */
export function createCutDetector(): (before: Pyramid, after: Pyramid) => boolean {
  let usual = 0;
  return (before, after) => {
    const change = changeBetween(before, after);
    const isCut = change > Math.max(LEAST_CHANGE, LEAST_RATIO * usual);
    usual += (change - usual) / 4;
    return isCut;
  };
}
