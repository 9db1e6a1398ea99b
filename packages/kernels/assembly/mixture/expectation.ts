// The expectation step of a Gaussian mixture, on sixteen vectors at a time, which share each load of a parameter.
// Vectors come in groups of sixteen: for each dimension its sixteen values, then sixteen weights (0 for padding).
// A component is 1 + d + d(d + 1)/2 floats: log2 of its weighted peak density, its mean, and the lower triangle of a
// matrix W with |W(x − mean)|² equal to the fall in log2 density. Its moments have the same layout.
import { exp2OfFour, log2OfFour } from '../lanes/exponential';

/** Sums run in single precision over this many groups, and are then added to doubles. */
const GROUPS_PER_FLUSH = 32;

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

@inline
function addProduct(sum: v128, factor: v128, address: usize): v128 {
  return f32x4.add(sum, f32x4.mul(factor, v128.load(address)));
}

@inline
function lessSquare(value: v128, root: v128): v128 {
  return f32x4.sub(value, f32x4.mul(root, root));
}

/** Stores the group's offsets from the component's mean, and after them its log2 densities. */
@inline
function storeLogDensities(group: usize, row: usize, component: usize, offsets: usize): void {
  let a = v128.load32_splat(component), b = a, c = a, d = a;
  let whitening = component + 4 + (row >> 4);
  for (let i: usize = 0; i < row; i += 64) {
    const mean = v128.load32_splat(component + (i >> 4), 4), from = group + i, to = offsets + i;
    v128.store(to, f32x4.sub(v128.load(from), mean));
    v128.store(to, f32x4.sub(v128.load(from, 16), mean), 16);
    v128.store(to, f32x4.sub(v128.load(from, 32), mean), 32);
    v128.store(to, f32x4.sub(v128.load(from, 48), mean), 48);
    let whiteA = f32x4.splat(0), whiteB = whiteA, whiteC = whiteA, whiteD = whiteA;
    for (let at = offsets; at <= to; at += 64, whitening += 4) {
      const entry = v128.load32_splat(whitening);
      whiteA = addProduct(whiteA, entry, at);
      whiteB = addProduct(whiteB, entry, at + 16);
      whiteC = addProduct(whiteC, entry, at + 32);
      whiteD = addProduct(whiteD, entry, at + 48);
    }
    a = lessSquare(a, whiteA);
    b = lessSquare(b, whiteB);
    c = lessSquare(c, whiteC);
    d = lessSquare(d, whiteD);
  }
  v128.store(offsets + row, a);
  v128.store(offsets + row, b, 16);
  v128.store(offsets + row, c, 32);
  v128.store(offsets + row, d, 48);
}

/** Adds the moments of a group's offsets, after which lie the component's shares of the vectors. */
@inline
function addMoments(offsets: usize, row: usize, sums: usize): void {
  const shares = offsets + row;
  accumulate(sums, f32x4.add(f32x4.add(v128.load(shares), v128.load(shares, 16)), f32x4.add(v128.load(shares, 32), v128.load(shares, 48))));
  let first = sums + 16, second = first + (row >> 2);
  for (let own = offsets; own < shares; own += 64, first += 16) {
    const a = f32x4.mul(v128.load(shares), v128.load(own)), b = f32x4.mul(v128.load(shares, 16), v128.load(own, 16));
    const c = f32x4.mul(v128.load(shares, 32), v128.load(own, 32)), d = f32x4.mul(v128.load(shares, 48), v128.load(own, 48));
    accumulate(first, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
    for (let at = offsets; at <= own; at += 64, second += 16) {
      const half = addProduct(addProduct(v128.load(second), a, at), b, at + 16);
      v128.store(second, addProduct(addProduct(half, c, at + 32), d, at + 48));
    }
  }
}

/** For four vectors, turns each component's log2 density into its share. The first is at `first`, and the rest `stride` apart. */
@inline
function shareOut(first: usize, stride: usize, count: i32, weights: v128, densities: usize, labels: usize): void {
  const end = first + count * stride;
  let best = f32x4.splat(-f32.MAX_VALUE), label = i32x4.splat(0), total = label;
  for (let k = 0, own = first; own < end; k++, own += stride) {
    label = v128.bitselect(i32x4.splat(k), label, f32x4.gt(v128.load(own), best));
    best = f32x4.pmax(best, v128.load(own));
  }
  for (let own = first; own < end; own += stride) {
    const density = exp2OfFour(f32x4.sub(v128.load(own), best));
    v128.store(own, density);
    total = f32x4.add(total, density);
  }
  v128.store(densities, f32x4.add(best, log2OfFour(total)));
  v128.store(labels, label);
  const scale = f32x4.div(weights, total);
  for (let own = first; own < end; own += stride) v128.store(own, f32x4.mul(v128.load(own), scale));
}

/**
 * Writes each vector's log2 density and likeliest component, and adds each component's moments about its mean to
 * `totals`, unless that is 0. `sums` (zeroed) holds four floats for each moment; `scratch` holds sixteen for each of
 * count·(d + 1).
 */
export function expect(
  groups: usize, groupCount: i32, dimensions: i32, components: usize, count: i32,
  scratch: usize, sums: usize, totals: usize, densities: usize, labels: usize,
): void {
  const row = <usize>dimensions << 6, stride = row + 64;
  const size = 1 + dimensions + (dimensions * (dimensions + 1)) / 2;
  for (let g = 0; g < groupCount; g++, groups += stride, densities += 64, labels += 64) {
    for (let k = 0; k < count; k++) storeLogDensities(groups, row, components + <usize>(k * size * 4), scratch + k * stride);
    for (let at: usize = 0; at < 64; at += 16) {
      shareOut(scratch + row + at, stride, count, v128.load(groups + row + at), densities + at, labels + at);
    }
    if (!totals) continue;
    for (let k = 0; k < count; k++) addMoments(scratch + k * stride, row, sums + <usize>(k * size * 16));
    if (g % GROUPS_PER_FLUSH == 0 || g == groupCount - 1) flush(sums, count * size, totals);
  }
}
