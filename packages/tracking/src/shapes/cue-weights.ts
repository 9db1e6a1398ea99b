import type { Cue } from '@viewsphere/kernels';

/** For each cue, its weight at each of the `STAGES`. `npm run bench -- meshes-evidence` fits and prints them. */
export const CUE_WEIGHTS: Readonly<Record<Cue, readonly number[]>> = {
  constant: [-22.5, -18.5, -14],
  isColoured: [1, 1.3, 2.3],
  size: [2, 1.7, 3.1],
  contourInFrame: [8.8, 5.8, 0],
  contourEdges: [13.2, 13.2, 13.3],
  contourClutter: [-3, 0, 0],
  contourFit: [1.2, 2.2, 2.2],
  contourRegions: [2, 0.5, 2],
  weakestSides: [0, 0, 0],
  strongestSides: [-8.5, -8.4, -9.4],
  oddness: [2.2, 1.6, 1.6],
  creaseCount: [0, 4.8, 1.4],
  creaseEdges: [0, 5.6, 6.4],
  creaseClutter: [0, 0, 0],
  paletteShare: [7, 1.3, 2.1],
  shadingExplained: [3.1, 3, 1.9],
  shadingError: [0, -2.2, -1.8],
  roughness: [-0.4, 0, 0],
  hueError: [-2.2, -1.1, 0],
  colourError: [0, -0.4, 0],
  colourPattern: [4.1, 5.9, 4.1],
  gain: [-1.3, -1.6, -1.3],
  gainSquared: [-1.8, -1.7, -2.4],
};
