// Colours are counted in bins of luma and the two colour differences. Those near grey are narrow, since white, grey
// and dark things differ by little there.

const LUMA_BINS = 24;
/** On each side of grey. */
const CHROMA_STEPS = 10;
const CHROMA_BINS = 2 * CHROMA_STEPS + 1;
const CHROMA_RANGE = 104;
const CHROMA_POWER = 1.6;

export const COLOUR_BINS = LUMA_BINS * CHROMA_BINS ** 2;

/** Luma from 0 to 255, and the two colour differences, with 0 for grey. */
export type Colour = readonly [y: number, u: number, v: number];

const lumaBin = (y: number): number => Math.floor((y * LUMA_BINS) / 256) * CHROMA_BINS ** 2;

function chromaBin(value: number): number {
  const steps = Math.round(CHROMA_STEPS * Math.min(1, Math.abs(value) / CHROMA_RANGE) ** (1 / CHROMA_POWER));
  return CHROMA_STEPS + Math.sign(value) * steps;
}

function chromaOfBin(bin: number): number {
  return Math.sign(bin - CHROMA_STEPS) * CHROMA_RANGE * Math.abs(bin / CHROMA_STEPS - 1) ** CHROMA_POWER;
}

/** A colour's index in a colour histogram. */
export function binOfColour([y, u, v]: Colour): number {
  return lumaBin(y) + chromaBin(u) * CHROMA_BINS + chromaBin(v);
}

/** The colour in the middle of each bin: y, u and v in turn. */
export function binColours(): Float32Array {
  const chromas = Array.from({ length: CHROMA_BINS }, (_, bin) => chromaOfBin(bin));
  const colours = new Float32Array(3 * COLOUR_BINS);
  for (let bin = 0; bin < COLOUR_BINS; bin++) {
    colours[3 * bin] = ((Math.floor(bin / CHROMA_BINS ** 2) + 0.5) * 256) / LUMA_BINS;
    colours[3 * bin + 1] = chromas[Math.floor(bin / CHROMA_BINS) % CHROMA_BINS];
    colours[3 * bin + 2] = chromas[bin % CHROMA_BINS];
  }
  return colours;
}

/** For each byte of each channel, what it adds to the bin. */
export function binTable(): Uint16Array {
  return Uint16Array.from({ length: 3 * 256 }, (_, i) =>
    i < 256 ? lumaBin(i) : chromaBin((i % 256) - 128) * (i < 512 ? CHROMA_BINS : 1),
  );
}
