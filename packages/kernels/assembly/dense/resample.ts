// Separable resampling with a triangle filter as wide as the step, so that shrinking does not alias.
import { sumEach } from '../lanes/sums';

/** One output's filter: eight 16-bit weights that add up to 128, its first input, and how many it reads. */
const FILTER_BYTES = 32;

function buildFilters(start: f32, step: f32, count: i32, size: i32, filters: usize): void {
  const radius = min<f32>(max<f32>(abs(step), 1), 3.99);
  for (let i = 0; i < count; i++, filters += FILTER_BYTES) {
    const centre = min<f32>(max<f32>(start + (<f32>i + 0.5) * step - 0.5, -8), <f32>size + 8);
    const low = <i32>floor(centre - radius) + 1;
    const high = min(<i32>ceil(centre + radius) - 1, low + 7);
    const first = min(max(low, 0), size - 1);
    let total: f32 = 0;
    for (let k = low; k <= high; k++) total += radius - abs(<f32>k - centre);
    v128.store(filters, i32x4.splat(0));
    const scale: f32 = 128 / total;
    let running: f32 = 0.5;
    let given = 0;
    for (let k = low; k <= high; k++) {
      running += (radius - abs(<f32>k - centre)) * scale;
      const at = filters + 2 * (min(max(k, 0), size - 1) - first);
      store<i16>(at, load<i16>(at) + <i32>running - given);
      given = <i32>running;
    }
    store<i32>(filters, first, 16);
    store<i32>(filters, min(max(high, 0), size - 1) - first + 1, 20);
  }
}

@inline
function applyFilter(line: usize, filter: usize): v128 {
  return i32x4.dot_i16x8_s(v128.load(line + 2 * load<i32>(filter, 16)), v128.load(filter));
}

/** Beyond the plane's edge, the edge pixel repeats. A negative step mirrors. */
export function resample(
  source: usize, sourceWidth: i32, sourceHeight: i32,
  left: f32, top: f32, stepX: f32, stepY: f32,
  target: usize, width: i32, height: i32,
  filters: usize, line: usize,
): void {
  const paddedWidth = (width + 3) & ~3;
  const rowFilters = filters + paddedWidth * FILTER_BYTES;
  buildFilters(left, stepX, paddedWidth, sourceWidth, filters);
  buildFilters(top, stepY, height, sourceHeight, rowFilters);
  const firstInput = load<i32>(filters, 16);
  const lastInput = load<i32>(filters + (width - 1) * FILTER_BYTES, 16);
  const from = min(firstInput, lastInput);
  const to = min(max(firstInput, lastInput) + 8, sourceWidth);
  for (let y = 0; y < height; y++, target += width) {
    const filter = rowFilters + y * FILTER_BYTES;
    const firstRow = source + load<i32>(filter, 16) * sourceWidth;
    const taps = load<i32>(filter, 20);
    for (let x = from; x < to; x += 16) {
      let low = i32x4.splat(0);
      let high = low;
      for (let k = 0, at = firstRow + x; k < taps; k++, at += sourceWidth) {
        const weight = v128.load16_splat(filter + 2 * k);
        low = i16x8.add(low, i16x8.mul(v128.load8x8_u(at), weight));
        high = i16x8.add(high, i16x8.mul(v128.load8x8_u(at, 8), weight));
      }
      v128.store(line + 2 * x, low);
      v128.store(line + 2 * x, high, 16);
    }
    for (let x = 0, at = filters; x < width; x += 4, at += 4 * FILTER_BYTES) {
      const sums = sumEach<i32>(
        applyFilter(line, at),
        applyFilter(line, at + FILTER_BYTES),
        applyFilter(line, at + 2 * FILTER_BYTES),
        applyFilter(line, at + 3 * FILTER_BYTES),
      );
      const rounded = i32x4.shr_s(i32x4.add(sums, i32x4.splat(1 << 13)), 14);
      const words = i16x8.narrow_i32x4_s(rounded, rounded);
      v128.store32_lane(target + x, i8x16.narrow_i16x8_u(words, words), 0);
    }
  }
}
