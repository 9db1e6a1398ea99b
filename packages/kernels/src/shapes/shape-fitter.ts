import type { Camera } from '@viewsphere/core';
import { COLOUR_BINS } from './colour-bins.ts';
import type { KernelShape, ShapeScene } from './shape-scene.ts';

/** Nine numbers of rotation, then three of translation in radii. */
export type PackedPose = Float32Array;

/** One pass of a fit: what to read from the image, and how far the pose may move. */
export interface FitPass {
  readonly contourPoints: number;
  readonly creasePoints: number;
  readonly surfels: number;
  /** How far along a search line an edge is looked for at first, in steps. A line has six on either side. */
  readonly reach: number;
  /** Standard deviations from the anchor: in radians, in radii across the line of sight, and as a share of the distance. */
  readonly spreads: readonly [turn: number, shift: number, depth: number];
  /** How much a palette's 255 says for the object, and its 0 for the background, from 0 to 1. */
  readonly belief: number;
}

/** What a pass saw, in the order of the kernel's `Cues`. Those of lines are means over the points looked for. */
export const CUES = [
  'constant',
  'isColoured',
  // The log of the radius over 50 pixels, up to that of 2.
  'size',
  'contourInFrame',
  // How clear the edges at the contour are, and how clear they are anywhere along its search lines.
  'contourEdges',
  'contourClutter',
  // The log of how much likelier the contour's place is than the rest of its line; the same from colours alone.
  'contourFit',
  'contourRegions',
  // The edges of the worst two eighths of the contour, and of the best four.
  'weakestSides',
  'strongestSides',
  // How far the contour is from a circle.
  'oddness',
  'creaseCount',
  'creaseEdges',
  'creaseClutter',
  // The share of the surface that has the palette's colours.
  'paletteShare',
  // The log of how much the fitted light shrinks the spread of brightness, what it leaves, and how busy the image is.
  'shadingExplained',
  'shadingError',
  'roughness',
  // For a plain mesh, how much the hue varies.
  'hueError',
  // For a coloured one: how far off its colours are, how they correlate, and the log of how much brighter it looks.
  'colourError',
  'colourPattern',
  'gain',
  'gainSquared',
] as const;
export type Cue = (typeof CUES)[number];

/** The colours that were seen of one object and round it. */
export interface ColourModel {
  /** The object's histogram, then the background's. */
  readonly histograms: Float32Array;
  /** For each bin of colour, its chance of being the object's, from 0 to 255. */
  readonly palette: Uint8Array;
}

/** The colour statistics of an object that has not been seen yet. */
export function createColourModel(): ColourModel {
  return { histograms: new Float32Array(2 * COLOUR_BINS), palette: new Uint8Array(COLOUR_BINS).fill(128) };
}

// Offsets in the fitter's block, in floats.
const [POSE, ANCHOR, PLAN, SUMS, SEEN] = [0, 12, 24, 40, 112];
const BLOCK_FLOATS = SEEN + CUES.length;

/** Fits a shape's pose to the frame in a scene, by its contour, creases and shading. Make it before loading a frame. */
export class ShapeFitter {
  readonly #scene: ShapeScene;
  readonly #block: number;
  readonly #palette: number;
  #floats: Float32Array = new Float32Array(0);
  #shape = 0;
  #usedPalette: Uint8Array | undefined;

  constructor(scene: ShapeScene) {
    this.#scene = scene;
    this.#block = scene.kernel.zeros(4 * BLOCK_FLOATS);
    this.#palette = scene.kernel.allocate(COLOUR_BINS);
  }

  /** A view of the block. Growing the memory empties the last one. */
  #view(): Float32Array {
    if (this.#floats.length === 0) this.#floats = this.#scene.kernel.view(Float32Array, this.#block, BLOCK_FLOATS);
    return this.#floats;
  }

  /** Says what the next calls are about. */
  select(shape: KernelShape, { focalPixels, centre }: Camera): void {
    this.#shape = this.#scene.addressOf(shape);
    this.#view().set([focalPixels, centre[0], centre[1]], PLAN);
  }

  /** Only `learnColours` may change a palette that has been used. */
  usePalette(palette: Uint8Array): void {
    if (palette !== this.#usedPalette) this.#scene.kernel.write(this.#palette, palette);
    this.#usedPalette = palette;
  }

  /**
   * Moves `pose` by one pass, with `step` pixels between the samples of each search line. The cues of the surface come
   * from `judgedSurfels` surfels, after the move.
   */
  fit(pose: PackedPose, anchor: PackedPose, step: number, pass: FitPass, judgedSurfels = 0): void {
    const floats = this.#view();
    for (let i = 0; i < 12; i++) {
      floats[POSE + i] = pose[i];
      floats[ANCHOR + i] = anchor[i];
    }
    floats[PLAN + 3] = step;
    floats[PLAN + 4] = pass.contourPoints;
    floats[PLAN + 5] = pass.creasePoints;
    floats[PLAN + 6] = pass.surfels;
    floats[PLAN + 7] = pass.reach;
    for (let i = 0; i < 3; i++) floats[PLAN + 8 + i] = pass.spreads[i];
    floats[PLAN + 11] = pass.belief;
    floats[PLAN + 12] = judgedSurfels;
    const at = this.#block;
    this.#scene.kernel.run.fitPose(
      this.#shape,
      at,
      at + 4 * ANCHOR,
      at + 4 * PLAN,
      this.#palette,
      at + 4 * SEEN,
      at + 4 * SUMS,
    );
    for (let i = 0; i < 12; i++) pose[i] = floats[POSE + i];
  }

  /** What the last pass saw, in the order of `CUES`. It is a view, which the next pass overwrites. */
  cues(): Float32Array {
    return this.#view().subarray(SEEN);
  }

  /** How firmly the image alone fixed the last pass's pose: 6×6, for a turn about the centre and a shift. */
  information(): Float64Array {
    const floats = this.#view();
    const matrix = new Float64Array(36);
    for (let i = 0; i < 36; i++) matrix[i] = floats[SUMS + 12 * Math.floor(i / 6) + (i % 6)];
    return matrix;
  }

  nearestView(pose: PackedPose): number {
    this.#view().set(pose, POSE);
    return this.#scene.kernel.run.nearestView(this.#shape, this.#block);
  }

  /**
   * Adds the colours on either side of the contour to `colours`, with a weight of `share`, and uses its new palette.
   * The histograms then fade by `fading`.
   */
  learnColours(pose: PackedPose, step: number, { histograms, palette }: ColourModel, share = 1, fading = 0): void {
    const floats = this.#view();
    floats.set(pose, POSE);
    floats[PLAN + 3] = step;
    this.#scene.kernel.scoped((kernel) => {
      const object = kernel.put(histograms);
      const background = object + 4 * COLOUR_BINS;
      kernel.run.countColours(this.#shape, this.#block, this.#block + 4 * PLAN, object, background, share);
      kernel.run.blendHistograms(object, background, COLOUR_BINS, 1 - fading, this.#palette);
      kernel.read(object, histograms);
      this.#usedPalette = kernel.read(this.#palette, palette);
    });
  }
}
