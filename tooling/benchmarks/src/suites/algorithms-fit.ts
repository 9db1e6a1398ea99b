// The 3D fit and the ground, which have no peer.

import { type Box, type Point, projectPoint } from '@viewsphere/core';
import { calibrateCamera, createObjectFitter, describeFit, placeOnGround } from '@viewsphere/detection';
import { learnPartGeometry } from '@viewsphere/geometry';
import { leastSquares } from '@viewsphere/pose';
import { carMesh } from '@viewsphere/scenes';
import { printSolo } from '../table.ts';

export function run(): void {
  const image = { width: 1280, height: 720 };
  const street = calibrateCamera(image, { focalPixels: 1000, ground: { cameraHeightMetres: 7, pitchDegrees: 15 } });
  const { camera, cameraFromGround } = street;
  if (!camera || !cameraFromGround) return;
  const fitter = createObjectFitter({ geometry: learnPartGeometry([carMesh()]), sizeMetres: [1.8, 1.5, 4.3] });
  const fitTo = (box: Box, scene = street) => fitter.fit({ box, azimuth: { degrees: 150, spreadDegrees: 2 } }, scene);
  const fit = fitTo([500, 300, 130, 90]);
  let calls = 0;
  const locate = (count: number): (() => unknown) => {
    const positions = Array.from({ length: count }, (_, i): Point => [6 * Math.cos(2 * i), 30 + 12 * Math.sin(2 * i)]);
    const points = positions.map((position) => ({
      position,
      pixel: projectPoint(camera, cameraFromGround, [...position, 0]),
    }));
    // The last answer is remembered, so each call asks about another image.
    return () => calibrateCamera({ ...image, width: image.width + (calls++ % 2) }, { ground: { points } });
  };
  const chain = (at: readonly number[]): number[] => at.map((value, i) => value ** 3 + value - (at[i + 1] ?? 2));
  printSolo({
    'createObjectFitter().fit': [
      ['no focal length', () => fitTo([500, 300, 130, 90], { image })],
      ['cut off, on the ground', () => fitTo([0, 300, 80, 90])],
    ],
    describeFit: [
      ['no ground', () => describeFit(fit, { image, camera })],
      ['on the ground', () => describeFit(fit, street)],
    ],
    placeOnGround: [1, 1000].map((count) => [
      `${count} poses`,
      () => Array.from({ length: count }, () => placeOnGround(fit.pose, cameraFromGround)),
    ]),
    calibrateCamera: [4, 200].map((count) => [`${count} ground points`, locate(count)]),
    leastSquares: [3, 40].map((size) => [`${size} unknowns`, () => leastSquares(chain, Array(size).fill(0))]),
  });
}
