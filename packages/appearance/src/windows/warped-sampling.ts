import { type Box, boxAround, type Image, type Matrix3, type Point, type Size, transformPoint } from '@viewsphere/core';
import { boxCorners, multiply3, RADIANS_PER_DEGREE, similarity } from '@viewsphere/core/internal';
import { warpImage } from '@viewsphere/kernels';
import { blankPatch, type Sampler } from './patch.ts';

/** Sampling finer than the result makes up for the blur of warping it. */
const OVERSAMPLING = 1.25;
const MOST_GROWTH = 2.5;

/** Planes of an image through a homography, without aliasing. A `sharpness` below 1 blurs them. */
export function sampleWarped(
  image: Sampler,
  planes: readonly number[],
  imageFromTarget: Matrix3,
  size: Size,
  sharpness = OVERSAMPLING,
): Image[] {
  const corners = boxCorners([0, 0, size.width, size.height]).map((corner) => transformPoint(imageFromTarget, corner));
  const region = boxAround(corners);
  const sides = [corners[1], corners[3]].map(([x, y]) => Math.hypot(x - corners[0][0], y - corners[0][1]));
  const [width, height] = [size.width, size.height].map((pixels, axis) =>
    Math.ceil(sharpness * pixels * Math.min(MOST_GROWTH, region[2 + axis] / sides[axis])),
  );
  const [across, down] = [width / region[2], height / region[3]];
  const patchFromTarget = multiply3(
    [across, 0, -region[0] * across, 0, down, -region[1] * down, 0, 0, 1],
    imageFromTarget,
  );
  const patch = blankPatch(width, height);
  return planes.map((plane) => warpImage(image.sample(plane, region, patch), patchFromTarget, size));
}

/** A clockwise turn about a point. */
export function turnAbout([x, y]: Point, degrees: number): Matrix3 {
  return multiply3(similarity(1, x, y, degrees * RADIANS_PER_DEGREE), similarity(1, -x, -y));
}

/** The image as another plane shows it. Its edges are taken to stay where they were. */
export function warpedSampler(image: Sampler, imageFromView: Matrix3): Sampler {
  return {
    width: image.width,
    height: image.height,
    sample(plane: number, [x, y, width, height]: Box, target: Image): Image {
      const viewFromTarget = [width / target.width, 0, x, 0, height / target.height, y, 0, 0, 1];
      target.data.set(sampleWarped(image, [plane], multiply3(imageFromView, viewFromTarget), target)[0].data);
      return target;
    },
  };
}
