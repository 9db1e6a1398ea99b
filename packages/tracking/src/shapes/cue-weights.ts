import type { Cue } from '@viewsphere/kernels';

/** For each cue, its weight at each of the `STAGES`. `npm run bench -- meshes-evidence` fits such weights. */
export const CUE_WEIGHTS: Readonly<Record<Cue, readonly number[]>> = {
  constant: [-22.5, -16.3, -13.1, -8.7],
  isColoured: [1, 1.3, 2.5, 0.9],
  size: [2, 1.7, 3.2, 0],
  contourInFrame: [8.8, 3.6, 0, 3.1],
  contourEdges: [13.2, 13.3, 13.8, 2.8],
  contourClutter: [-3, 0, 0, 0],
  contourFit: [1.2, 2.2, 1.9, 2.7],
  contourRegions: [2, 0.5, 2.4, 2],
  weakestSides: [0, 0, 0, 0],
  strongestSides: [-8.5, -8.5, -9.8, -0.5],
  oddness: [2.2, 1.7, 1.6, 2.7],
  creaseCount: [0, 4.6, 1.2, 0.6],
  creaseEdges: [0, 5.8, 6.4, 15.2],
  creaseClutter: [0, 0, 0, 0],
  paletteShare: [7, 1.4, 0.9, 0.4],
  shadingExplained: [3.1, 3, 1.6, 0.4],
  shadingError: [0, -2.4, -2.4, -4.5],
  roughness: [-0.4, 0, 0, 0],
  hueError: [-2.2, -1, 0, 0],
  colourError: [0, -0.2, -0.8, 0],
  colourPattern: [4.1, 5.7, 4.2, 5.7],
  gain: [-1.3, -1.9, -1.5, 0.8],
  gainSquared: [-1.8, -2.1, -3.8, -0.3],
};
