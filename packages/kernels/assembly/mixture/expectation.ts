// The expectation step of a Gaussian mixture, on four vectors at a time.
// Vectors come in groups of four: for each dimension its four values, then four weights (0 for padding).
// A component is 1 + d + d(d + 1)/2 floats: log2 of its weighted peak density, its mean, and the lower triangle of a
// matrix W with |W(x − mean)|² equal to the fall in log2 density. Its moments have the same layout.
import { exp2OfFour, log2OfFour } from '../lanes/exponential';

/** Sums run in single precision over this many groups, and are then added to doubles. */
const GROUPS_PER_FLUSH = 64;

@inline
function accumulate(address: usize, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), value));
}

function flush(sums: usize, count: i32, totals: usize): void {
  for (let i = 0; i < count; i++, sums += 16, totals += 8) {
    const lanes = <f64>load<f32>(sums) + load<f32>(sums, 4) + load<f32>(sums, 8) + load<f32>(sums, 12);
    store<f64>(totals, load<f64>(totals) + lanes);
    v128.store(sums, f32x4.splat(0));
  }
}

/** Stores the group's offsets from the component's mean, and returns its log2 densities. */
@inline
function logDensity(group: usize, row: usize, component: usize, offsets: usize): v128 {
  let value = v128.load32_splat(component);
  let whitening = component + 4 + (row >> 2);
  for (let i: usize = 0; i < row; i += 16) {
    v128.store(offsets + i, f32x4.sub(v128.load(group + i), v128.load32_splat(component + (i >> 2), 4)));
    let white = f32x4.splat(0);
    for (let j: usize = 0; j <= i; j += 16, whitening += 4) {
      white = f32x4.add(white, f32x4.mul(v128.load32_splat(whitening), v128.load(offsets + j)));
    }
    value = f32x4.sub(value, f32x4.mul(white, white));
  }
  return value;
}

@inline
function addMoments(share: v128, offsets: usize, row: usize, sums: usize): void {
  accumulate(sums, share);
  let second = sums + 16 + row;
  for (let i: usize = 0; i < row; i += 16) {
    const first = f32x4.mul(share, v128.load(offsets + i));
    accumulate(sums + 16 + i, first);
    for (let j: usize = 0; j <= i; j += 16, second += 16) accumulate(second, f32x4.mul(first, v128.load(offsets + j)));
  }
}

/**
 * Writes each vector's log2 density and likeliest component, and adds each component's moments about its mean to
 * `totals`, unless that is 0. `sums` (zeroed) holds four floats for each moment; `scratch` holds four for each of
 * count·(d + 1).
 */
export function expect(
  groups: usize, groupCount: i32, dimensions: i32, components: usize, count: i32,
  scratch: usize, sums: usize, totals: usize, densities: usize, labels: usize,
): void {
  const row = <usize>dimensions << 4;
  const size = 1 + dimensions + (dimensions * (dimensions + 1)) / 2;
  for (let g = 0; g < groupCount; g++, groups += row + 16) {
    let best = f32x4.splat(-f32.MAX_VALUE);
    let label = i32x4.splat(0);
    for (let k = 0, own = scratch; k < count; k++, own += row + 16) {
      const value = logDensity(groups, row, components + <usize>(k * size * 4), own);
      v128.store(own + row, value);
      label = v128.bitselect(i32x4.splat(k), label, f32x4.gt(value, best));
      best = f32x4.pmax(best, value);
    }
    let total = f32x4.splat(0);
    for (let k = 0, own = scratch + row; k < count; k++, own += row + 16) {
      const density = exp2OfFour(f32x4.sub(v128.load(own), best));
      v128.store(own, density);
      total = f32x4.add(total, density);
    }
    v128.store(densities + (<usize>g << 4), f32x4.add(best, log2OfFour(total)));
    v128.store(labels + (<usize>g << 4), label);
    if (!totals) continue;
    const scale = f32x4.div(v128.load(groups + row), total);
    for (let k = 0, own = scratch; k < count; k++, own += row + 16) {
      addMoments(f32x4.mul(v128.load(own + row), scale), own, row, sums + <usize>(k * size * 16));
    }
    if (g % GROUPS_PER_FLUSH == 0 || g == groupCount - 1) flush(sums, count * size, totals);
  }
}
