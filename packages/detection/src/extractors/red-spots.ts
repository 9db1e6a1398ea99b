// Tail lamps are small and red whatever the paint, and stay so from any camera. The network and DAISY go by shape almost
// alone, which a close or high camera changes.
import { blankPatch, type Sampler } from '@viewsphere/appearance/internal';
import type { Box } from '@viewsphere/core';
import { chunk, clamp, mean, median } from '@viewsphere/core/internal';
import { NEUTRAL_CHROMA } from '@viewsphere/kernels';
import { type Place, turnUpright } from './extractor.ts';

/** The band of the box where lamps are, and the samples taken of it. */
const BAND: Box = [0.04, 0.25, 0.92, 0.46];
const SAMPLES = { width: 22, height: 11 };
const SPOT_SAMPLES = 6;
/** The spots are compared with the redness that this share of the band exceeds, which is high on red paint. */
const PAINT_SHARE = 0.2;
const NOISE = 3;
/** A tint of up to this much is taken to be the light's, and any more the paint's. */
const MOST_CAST = 8;

/** Less for orange and purple, and relative to the brightness. */
function redness(luma: number, blue: number, red: number): number {
  const offHue = Math.max(0, Math.abs(blue + 0.3 * red) - 2);
  return (100 * (red - 1.5 * offHue)) / (luma + 40);
}

/** The log of how much redder an object's reddest spots are than the rest of it. Undefined in a grey image. */
export function readRedSpots(image: Sampler, place: Place): number | undefined {
  const { box } = place;
  const { view } = turnUpright(image, place);
  const band: Box = [box[0] + BAND[0] * box[2], box[1] + BAND[1] * box[3], BAND[2] * box[2], BAND[3] * box[3]];
  const [luma, blue, red] = [0, 1, 2].map((plane) => [
    ...view.sample(plane, band, blankPatch(SAMPLES.width, SAMPLES.height)).data,
  ]);
  if (red.every((value) => Math.abs(value - NEUTRAL_CHROMA) <= 1)) return undefined;
  const [usualBlue, usualRed] = [blue, red].map((plane) =>
    clamp(median(plane), NEUTRAL_CHROMA - MOST_CAST, NEUTRAL_CHROMA + MOST_CAST),
  );
  const values = luma.map((level, i) => redness(level, blue[i] - usualBlue, red[i] - usualRed));
  // A red bumper or stripe fills its row, and a lamp does not.
  const excess = chunk(values, SAMPLES.width)
    .flatMap((row) => {
      const usual = Math.max(0, median(row));
      return row.map((value) => Math.max(0, value - usual));
    })
    .sort((a, b) => b - a);
  const [spots, paint] = [mean(excess.slice(0, SPOT_SAMPLES)), excess[Math.floor(PAINT_SHARE * excess.length)]];
  return Math.log((spots + NOISE) / (paint + NOISE));
}
