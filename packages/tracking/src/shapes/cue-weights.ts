import type { Cue } from '@viewsphere/kernels';

/**
 * For each cue, its weight at each of the `STAGES`.
 * `npm run bench -- meshes-evidence` fits them, to the poses that a search with these weights turns up.
 */
export const CUE_WEIGHTS: Readonly<Record<Cue, readonly number[]>> = {
  constant: [-16.2, -14.1, -13.7, -8.6],
  isColoured: [0.7, 0.7, 1.4, 2],
  size: [2.4, 2.1, 4.5, 2.3],
  contourInFrame: [1.3, 0, 0, 0.2],
  contourEdges: [16, 12.6, 8.5, 4.2],
  contourClutter: [0, 0, -0.4, 0],
  contourFit: [3, 2.5, 0.4, 7.7],
  contourRegions: [1.7, 1.4, 4.4, 0],
  weakestSides: [0, 1.9, 0, 4.2],
  strongestSides: [-11.5, -10, -6.3, -8.3],
  oddness: [1.9, 0, 0, 0],
  creaseCount: [0, 4, 0.5, 0.3],
  creaseEdges: [0, 8.5, 8.2, 23.5],
  creaseClutter: [0, 0, -1.3, 0],
  paletteShare: [6.6, 1.9, 0, 0],
  shadingExplained: [3.7, 3.9, 2.8, 3.3],
  shadingError: [0, -1.2, -0.7, -2.5],
  roughness: [0, 0, 0, 0],
  hueError: [-3.7, -1, 0, 0],
  colourError: [0, -0.7, -0.9, 0],
  colourPattern: [4.6, 6.9, 5.8, 8.7],
  gain: [-1.5, -2.3, -2.2, -0.4],
  gainSquared: [-1.9, -3.7, -6.7, -3.7],
};
