import { createRandom, transformPoint } from '@viewsphere/core';
import { boxCorners, mean, similarity } from '@viewsphere/core/internal';
import { epipolarOutline } from './epipolar-outline.ts';

const corners = boxCorners([-0.5, -0.5, 1, 1]);
const view = { corners, outline: (homography) => corners.map((corner) => transformPoint(homography, corner)) };
const random = createRandom(1);
// A camera that steps sideways moves each point along its own row, by as much as it is near.
const matches = Array.from({ length: 80 }, () => {
  const [x, y] = [random.between(-0.5, 0.5), random.between(-0.5, 0.5)];
  return { x, y, u: 300 + 200 * x + random.between(0, 40), v: 200 + 200 * y + 0.1 * random.normal() };
});
const homography = similarity(200, 320, 200, 0.05);
const rowError = (outline) => mean(outline.map(([, v], i) => Math.abs(v - 200 - 200 * corners[i][1])));

test('corners move onto their epipolar lines only when those explain clearly more', () => {
  expect(rowError(epipolarOutline({ view, homography, matches, inliers: 20 }))).toBeLessThan(0.3);
  expect(rowError(epipolarOutline({ view, homography, matches, inliers: 70 }))).toBeGreaterThan(4);
});
