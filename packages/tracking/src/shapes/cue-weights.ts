import type { Cue } from '@viewsphere/kernels';

/**
 * For each cue, its weight at each of the `STAGES`: for a mesh with colours, and then for a plain one.
 * `npm run bench -- meshes-evidence` fits them, to the poses that a search with these weights turns up.
 */
export const CUE_WEIGHTS: Readonly<Record<Cue, readonly number[]>> = {
  constant: [-14.5, -12.5, -12, -8.6, -16.2, -14.1, -13.7, -8.6],
  isColoured: [-0.1, 0, 0.9, 2, 0.7, 0.7, 1.4, 2],
  size: [2.1, 2, 4.3, 2.3, 2.4, 2.1, 4.5, 2.3],
  contourInFrame: [1, 0, 0, 0.2, 1.3, 0, 0, 0.2],
  contourEdges: [17.4, 11.9, 12.2, 4.2, 16, 12.6, 8.5, 4.2],
  contourClutter: [0, 0, -6.4, 0, 0, 0, -0.4, 0],
  contourFit: [3.3, 3.6, 0.5, 7.7, 3, 2.5, 0.4, 7.7],
  contourRegions: [1.4, 0.7, 4.1, 0, 1.7, 1.4, 4.4, 0],
  weakestSides: [0, 1.4, 0, 4.2, 0, 1.9, 0, 4.2],
  strongestSides: [-11.5, -9.4, -7.5, -8.3, -11.5, -10, -6.3, -8.3],
  oddness: [2.6, 0, 0, 0, 1.9, 0, 0, 0],
  creaseCount: [0, 4.2, 0, 0.3, 0, 4, 0.5, 0.3],
  creaseEdges: [0, 8.1, 10.7, 23.5, 0, 8.5, 8.2, 23.5],
  creaseClutter: [0, -1.7, -5.7, 0, 0, 0, -1.3, 0],
  paletteShare: [5.7, 1.3, 0, 0, 6.6, 1.9, 0, 0],
  shadingExplained: [3.2, 3.8, 2.5, 3.3, 3.7, 3.9, 2.8, 3.3],
  shadingError: [-0.9, -2, -2, -2.5, 0, -1.2, -0.7, -2.5],
  roughness: [0, 0, 0, 0, 0, 0, 0, 0],
  hueError: [-6.1, -2.3, 0, 0, -3.7, -1, 0, 0],
  colourError: [0, -0.3, 0, 0, 0, -0.7, -0.9, 0],
  colourPattern: [4.8, 7, 6.3, 8.7, 4.6, 6.9, 5.8, 8.7],
  gain: [-1.5, -2.3, -2.4, -0.4, -1.5, -2.3, -2.2, -0.4],
  gainSquared: [-2.1, -4.2, -7.4, -3.7, -1.9, -3.7, -6.7, -3.7],
};
