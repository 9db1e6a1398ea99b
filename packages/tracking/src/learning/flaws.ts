import type { Box } from '@viewsphere/core';
import { joinArrays, quantile } from '@viewsphere/core/internal';
import { CLASS_BYTES, nearestToClasses } from '@viewsphere/kernels';
import type { KeypointClasses } from '../model/keypoint-coding.ts';
import { unitPixels, type ViewFlaw } from '../model/model.ts';
import { classCeilings, likelyDescriptors } from '../recognition/keypoint-classifier.ts';
import type { Canvas } from './canvas.ts';

/** A view needs this many keypoints that stand well clear of noise. */
const MIN_BOLD_KEYPOINTS = 40;
const BOLD_STRENGTH = 40;
/** The rim of a mask gives keypoints even on blank paper, but no patches. */
const MIN_PATCHES = 10;
/** A sharp edge makes much of its rise within one pixel; a blurred one little more than an eighth of that over eight. */
const MIN_SHARPNESS = 0.17;
const FAR_STEPS = 8;
/** A keypoint is repeated if one in the other half of the view gets this share of its highest score. */
const REPEAT_SCORE_SHARE = 0.6;
const MAX_REPEATED_SHARE = 0.4;

/** The rise of the strongest edges over one step against that over several, in the direction where it is least. */
function sharpness({ image, mask }: Canvas, step: number): number {
  const { data, width } = image;
  const ratios = [step, step * width].map((offset) => {
    let [near, far] = [0, 0];
    for (let i = 0; i + FAR_STEPS * offset < data.length; i += 7) {
      if (mask.data[i] < 128 || mask.data[i + FAR_STEPS * offset] < 128) continue;
      near += ((data[i + offset] - data[i]) ** 2) ** 2;
      far += ((data[i + FAR_STEPS * offset] - data[i]) ** 2) ** 2;
    }
    return far > 0 ? (near / far) ** 0.25 : 1;
  });
  return Math.min(...ratios);
}

function repeatedShare({ points, classes }: KeypointClasses, axis: number): number {
  const along = points.filter((_, i) => i % 2 === axis);
  const [low, high] = [quantile(along, 0.45), quantile(along, 0.55)];
  const pick = (test: (value: number) => boolean): Uint8Array =>
    joinArrays(
      Uint8Array,
      [...along.keys()]
        .filter((i) => test(along[i]))
        .map((i) => classes.subarray(CLASS_BYTES * i, CLASS_BYTES * (i + 1))),
    );
  const first = pick((value) => value < low);
  const nearest = nearestToClasses(first, likelyDescriptors(pick((value) => value > high)));
  const ceilings = classCeilings(first);
  return (
    ceilings.filter((ceiling, i) => ceiling - nearest[3 * i + 1] > REPEAT_SCORE_SHARE * ceiling).length /
    ceilings.length
  );
}

export function findFlaws(
  box: Box,
  canvas: Canvas,
  keypoints: KeypointClasses,
  strengths: Float32Array,
  patches: number,
): ViewFlaw[] {
  const flaws: ViewFlaw[] = [];
  if (strengths.filter((strength) => strength > BOLD_STRENGTH).length < MIN_BOLD_KEYPOINTS || patches < MIN_PATCHES)
    flaws.push('little-texture');
  // A small view is enlarged for learning, which is not blur.
  const step = Math.max(1, Math.round(1 / canvas.viewFromCanvas[0] / unitPixels(box)));
  if (sharpness(canvas, step) < MIN_SHARPNESS) flaws.push('blur');
  if (!flaws.includes('little-texture') && [0, 1].some((axis) => repeatedShare(keypoints, axis) > MAX_REPEATED_SHARE))
    flaws.push('repeated-pattern');
  return flaws;
}
