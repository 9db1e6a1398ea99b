import type { Box } from '@viewsphere/core';
import { joinArrays, median } from '@viewsphere/core/internal';
import { CLASS_BYTES, nearestToClasses } from '@viewsphere/kernels';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import type { KeypointClasses } from '../model/keypoint-coding.ts';
import { MIN_UNIT_PIXELS, unitPixels, type ViewFlaw } from '../model/model.ts';
import { classCeilings, likelyDescriptors } from '../recognition/keypoint-classifier.ts';
import { KEYPOINT_PIXELS, PATCH_PIXELS, SAMPLE_STEP } from '../settings.ts';
import type { Canvas } from './canvas.ts';

/** A view needs ample keypoints of this strength, which stand well clear of noise. */
const BOLD_STRENGTH = 40;
/** A sharp edge makes much of its rise within one pixel; a blurred one little more than an eighth of that over eight. */
const MIN_SHARPNESS = 0.17;
/** A keypoint is repeated if one in the other half of the view gets this share of its highest score. */
const REPEAT_SCORE_SHARE = 0.6;

/** The rise of the strongest edges over one step against that over several, in the direction where it is least. */
function sharpness({ image, mask }: Canvas, step: number): number {
  const { data, width } = image;
  const ratios = [step, step * width].map((offset) => {
    let [near, far] = [0, 0];
    for (let i = 0; i + PATCH_PIXELS * offset < data.length; i += SAMPLE_STEP) {
      if (mask.data[i] < 128 || mask.data[i + PATCH_PIXELS * offset] < 128) continue;
      near += ((data[i + offset] - data[i]) ** 2) ** 2;
      far += ((data[i + PATCH_PIXELS * offset] - data[i]) ** 2) ** 2;
    }
    return far > 0 ? (near / far) ** 0.25 : 1;
  });
  return Math.min(...ratios);
}

function repeatedShare({ points, classes }: KeypointClasses, axis: number): number {
  const along = points.filter((_, i) => i % 2 === axis);
  // One corner is found on several levels, so a gap keeps it out of one of the halves.
  const [low, high] = [-1, 1].map((side) => median(along) + (side * KEYPOINT_PIXELS) / MIN_UNIT_PIXELS);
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
  const bold = strengths.filter((strength) => strength > BOLD_STRENGTH).length;
  // The rim of a mask gives keypoints even on blank paper, but no patches.
  if (bold < 2 * AMPLE_MATCHES || patches < AMPLE_MATCHES / 2) flaws.push('little-texture');
  // A small view is enlarged for learning, which is not blur.
  const step = Math.max(1, Math.round(1 / canvas.viewFromCanvas[0] / unitPixels(box)));
  if (sharpness(canvas, step) < MIN_SHARPNESS) flaws.push('blur');
  if (!flaws.includes('little-texture') && [0, 1].some((axis) => repeatedShare(keypoints, axis) > 0.5))
    flaws.push('repeated-pattern');
  return flaws;
}
