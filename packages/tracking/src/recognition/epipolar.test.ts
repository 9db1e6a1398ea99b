import { createRandom, transformPoint } from '@viewsphere/core';
import { boxCorners, mean, similarity } from '@viewsphere/core/internal';
import { fitEpipolar, outlineOnLines } from './epipolar.ts';

const corners = boxCorners([-0.5, -0.5, 1, 1]);
const view = { corners, outline: (homography) => corners.map((corner) => transformPoint(homography, corner)) };
const random = createRandom(1);
// A camera that steps sideways moves each point along its own row, by as much as it is near.
const matches = Array.from({ length: 80 }, () => {
  const [x, y] = [random.between(-0.5, 0.5), random.between(-0.5, 0.5)];
  return { x, y, u: 300 + 200 * x + random.between(0, 40), v: 200 + 200 * y + 0.1 * random.normal(), scale: 1 };
});
const homography = similarity(200, 320, 200, 0.05);
const rowError = (outline) => mean(outline.map(([, v], i) => Math.abs(v - 200 - 200 * corners[i][1])));

test('matches with parallax count as evidence, and move the corners onto their lines', () => {
  const fit = fitEpipolar(matches, 20, homography);
  expect(fit.places).toBeGreaterThan(55);
  expect(rowError(outlineOnLines({ view, homography }, fit))).toBeLessThan(0.3);
});

test('there is no fit where a homography explains as much, or for matches that are scattered', () => {
  expect(fitEpipolar(matches, 70, homography)).toBeUndefined();
  const scattered = matches.map((match) => ({ ...match, v: match.v + random.between(-20, 20) }));
  expect(fitEpipolar(scattered, 8, homography)).toBeUndefined();
});
