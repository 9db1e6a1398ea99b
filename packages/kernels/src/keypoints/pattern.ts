// The tables behind the binary descriptor. Saved models depend on them, so any change needs a new model format.
import { createRandom } from '@viewsphere/core';

export const PATCH_RADIUS = 13;
const ANGLES = 64;
const CHAIN_LENGTH = 257;
const PADDED_LENGTH = 260;
const MOMENT_RADIUS = 11;
/** Shorter tests would compare noise; longer ones would all measure the same few large shapes. */
const TEST_PIXELS = 4;
const TEST_SPREAD = 1.5;
/** How freely the chain strays along the axis. */
const STRAY_PIXELS = 10;
/** Above ½, points crowd towards the centre, which a change of view disturbs least. */
const RADIAL_POWER = 0.7;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Points that fill the patch, visited in short steps that work their way along its axis. */
function chainPoints(): number[][] {
  const random = createRandom(2015);
  const left = Array.from({ length: CHAIN_LENGTH }, (_, i) => {
    const radius = PATCH_RADIUS * ((i + 0.5) / CHAIN_LENGTH) ** RADIAL_POWER;
    const [x, y] = [radius * Math.cos(i * GOLDEN_ANGLE), radius * Math.sin(i * GOLDEN_ANGLE)];
    return [x, y, x + random.between(-STRAY_PIXELS, STRAY_PIXELS)];
  }).sort((a, b) => a[2] - b[2]);
  const chain = left.splice(0, 1);
  while (left.length > 0) {
    const last = chain[chain.length - 1];

    const next = left.findIndex(
      ([x, y]) => Math.abs(Math.hypot(x - last[0], y - last[1]) - TEST_PIXELS) <= TEST_SPREAD,
    );
    chain.push(...left.splice(Math.max(next, 0), 1));
  }
  return chain;
}

/** The chain's whole-pixel offsets at each of 64 angles. */
export function turnedChains(): Int16Array {
  const points = chainPoints();
  const chains = new Int16Array(ANGLES * PADDED_LENGTH * 2);
  for (let turn = 0; turn < ANGLES; turn++) {
    const cos = Math.cos((2 * Math.PI * turn) / ANGLES);
    const sin = Math.sin((2 * Math.PI * turn) / ANGLES);
    for (let i = 0, at = 2 * turn * PADDED_LENGTH; i < CHAIN_LENGTH; i++) {
      chains[at++] = Math.round(cos * points[i][0] - sin * points[i][1]);
      chains[at++] = Math.round(sin * points[i][0] + cos * points[i][1]);
    }
  }
  return chains;
}

/** Weights of the first moments of brightness, fading to nothing at the rim. */
export function momentWeights(): Int16Array {
  const weights = new Int16Array((2 * MOMENT_RADIUS + 1) * 48);
  for (let y = -MOMENT_RADIUS; y <= MOMENT_RADIUS; y++) {
    for (let x = -MOMENT_RADIUS; x <= MOMENT_RADIUS; x++) {
      const fade = 64 * Math.max(0, 1 - (x * x + y * y) / (MOMENT_RADIUS + 1) ** 2);
      const column = x + MOMENT_RADIUS;
      const at = (y + MOMENT_RADIUS) * 48 + (column >> 3) * 16 + (column & 7);
      weights[at] = Math.trunc(x * fade);
      weights[at + 8] = Math.trunc(y * fade);
    }
  }
  return weights;
}
