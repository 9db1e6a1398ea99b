// DAISY: Tola, Lepetit and Fua, PAMI 2010. Eight maps of rectified directional gradients are smoothed once for each
// ring; a descriptor reads them at its centre and round each ring, so that neighbours share nearly all the work.

import { type Box, type Image, InputError } from '@viewsphere/core';
import { checkInteger, checkPositive, withDefaults } from '@viewsphere/core/internal';
import { compileDaisy, type DaisyPlan } from '@viewsphere/kernels';

export interface DaisyOptions {
  /** The distance from the centre to the outer ring. */
  readonly radiusPixels?: number;
  readonly rings?: number;
  readonly histogramsPerRing?: number;
  readonly stepPixels?: number;
  /** `histogram` gives each histogram unit length, as the paper does. `root` gives √(value / total of all values). */
  readonly normalisation?: 'histogram' | 'root';
  /** From 0, the paper's broad response, to 0.9: the cosine of the angle at which an orientation stops responding. */
  readonly sharpness?: number;
  /** A gradient this weak, in grey levels a pixel, counts as noise: flat regions get short descriptors. */
  readonly noiseLevel?: number;
}

export const DAISY_DEFAULTS: Required<DaisyOptions> = {
  radiusPixels: 15,
  rings: 3,
  histogramsPerRing: 8,
  stepPixels: 4,
  normalisation: 'histogram',
  sharpness: 0,
  noiseLevel: 0.02,
};

export interface Daisy {
  readonly dimensions: number;
  readonly stepPixels: number;
  readonly originPixels: number;
  /** Fills `target`, as floats or in 8192ths, from a grey image. Pixels outside `known` have no gradient. */
  describe(grey: Image, known: Box, target: Float32Array | Int16Array): void;
}

/** The kernel's response to a slope of one grey level a pixel. */
const RESPONSE_PER_LEVEL = 128;
/** The kernel stores a root as 128·√response. */
const ROOT_SCALE = 128;

function planDaisy(options: Required<DaisyOptions>): DaisyPlan {
  const { radiusPixels, rings, histogramsPerRing, stepPixels, sharpness } = options;
  // Half-size maps are four times cheaper, and lose nothing once the first smoothing spans two pixels.
  const halve = stepPixels % 2 === 0 && radiusPixels / rings >= 4;
  const shrink = halve ? 2 : 1;
  const spacing = radiusPixels / rings / shrink;
  const histograms = [{ layer: 0, x: 0, y: 0 }];
  const sigmas = [];
  for (let layer = 0; layer < rings; layer++) {
    sigmas.push((spacing / 2) * Math.sqrt(2 * layer + 1));
    for (let i = 0; i < histogramsPerRing; i++) {
      const angle = (2 * Math.PI * i) / histogramsPerRing;
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((unit) => unit * spacing * (layer + 1));
      const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) + 1e-9);
      histograms.push({ layer, x: round(x), y: round(y) });
    }
  }
  const root = options.normalisation === 'root';
  const noise = options.noiseLevel * RESPONSE_PER_LEVEL * (1 - sharpness);
  const floor = root ? ROOT_SCALE ** 2 * 2 * noise * histograms.length : 2 * noise ** 2;
  return { halve, sharpness, step: stepPixels / shrink, sigmas, histograms, root, floor };
}

/** Prepares a layout once, for describing many small images into one buffer. */
export function createDaisy(given?: DaisyOptions): Daisy {
  const options = withDefaults(DAISY_DEFAULTS, given);
  checkInteger('rings', options.rings, 1, 8);
  checkInteger('radiusPixels', options.radiusPixels, options.rings, 128);
  checkInteger('histogramsPerRing', options.histogramsPerRing, 1, 16);
  checkInteger('stepPixels', options.stepPixels, 1, 1024);
  checkPositive('noiseLevel', options.noiseLevel);
  if (!(options.sharpness >= 0 && options.sharpness <= 0.9)) throw new InputError('sharpness must be from 0 to 0.9');
  if (options.normalisation !== 'histogram' && options.normalisation !== 'root') {
    throw new InputError(`normalisation must be histogram or root, not ${options.normalisation}`);
  }
  const plan = planDaisy(options);
  return {
    dimensions: 8 * plan.histograms.length,
    stepPixels: options.stepPixels,
    originPixels: plan.halve ? 1 : 0.5,
    describe: compileDaisy(plan),
  };
}
