// A weight's gradient sums over samples, so here the pairs that `multiply` takes are the same place in two samples.
import { packWords } from '../lanes/numbers';
import { largestLane, storeStep } from './matrices';
import { STEP_BYTES } from './multiply';

/** Interleaves the activations of each two samples. */
export function pairSamples(activations: usize, sampleBytes: i32, pairs: i32, target: usize): void {
  for (let pair = 0; pair < pairs; pair++, activations += sampleBytes) {
    for (let end = activations + sampleBytes; activations < end; activations += 16, target += 32)
      storeStep(target, v128.load(activations), v128.load(activations + sampleBytes));
  }
}

/** Zeroes the gradients of the units that were off, the border's too, and returns the largest that is left. */
export function gateGradients(gradients: usize, activations: usize, count: i32): i32 {
  const zero = i32x4.splat(0);
  let most = zero;
  for (let i = 0; i < count; i += 4, gradients += 16, activations += 8) {
    const gated = v128.and(v128.load(gradients), i32x4.gt_s(v128.load16x4_s(activations), zero));
    v128.store(gradients, gated);
    most = i32x4.max_s(most, i32x4.abs(gated));
  }
  return largestLane(most);
}

@inline
function takeEight(at: usize, scale: v128, totals: usize): v128 {
  const low = f32x4.convert_i32x4_s(v128.load(at)), high = f32x4.convert_i32x4_s(v128.load(at, 16));
  v128.store(at, i32x4.splat(0));
  v128.store(at, i32x4.splat(0), 16);
  v128.store(totals, f32x4.add(v128.load(totals), low));
  v128.store(totals, f32x4.add(v128.load(totals, 16), high), 16);
  return packWords(f32x4.mul(low, scale), f32x4.mul(high, scale));
}

/**
 * Rounds a layer's gradients to 16 bits, as `plain` rows for the layer below and as `panels` for its own weights, and
 * adds up each channel's in `totals`. `places` and `sampleBytes` are those of the activations. It leaves the gradients zero.
 */
export function roundGradients(
  gradients: usize, sampleBytes: i32, pairs: i32, places: usize, placeCount: i32, channels: i32,
  scale: f32, plain: usize, panels: usize, totals: usize,
): void {
  const scales = f32x4.splat(scale);
  const plainBytes = 2 * placeCount * channels;
  const panelBytes = pairs * placeCount * STEP_BYTES;
  for (let pair = 0; pair < pairs; pair++, plain += plainBytes, gradients += 4 * sampleBytes) {
    for (let place = 0; place < placeCount; place++, panels += STEP_BYTES) {
      const at = gradients + 2 * load<i32>(places + 4 * place);
      for (let c = 0; c < channels; c += 8, plain += 16) {
        const first = takeEight(at + 4 * c, scales, totals + 4 * c);
        const second = takeEight(at + 4 * c + 2 * sampleBytes, scales, totals + 4 * c);
        v128.store(plain, first);
        v128.store(plain + plainBytes, second);
        storeStep(panels + (c >> 3) * panelBytes, first, second);
      }
    }
  }
}
