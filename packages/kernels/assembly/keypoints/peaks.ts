// Beaudet's corner measure, the determinant of the Hessian, less a share of the squared trace to silence edges.
// A peak is four floats: x, y, strength, and room for its angle.

const PEAK_BYTES = 16;
/** Peaks compete with their neighbours in squares of 2 to this power. */
const CELL_SHIFT = 5;
const RANKS = 512;

// Rows hold half the strength in 16 bits. After the blur no second difference exceeds 223, so nothing overflows.
function measureRow(row: usize, width: i32, from: i32, until: i32, target: usize): void {
  // From each row's leftmost tap, since only offsets that are not negative fold into a load.
  let at = row + from - 2;
  for (let to = target + 2 * from, end = target + 2 * until; to < end; at += 8, to += 16) {
    const above = at - width, below = at + width;
    const twice = i16x8.shl(v128.load8x8_u(at, 2), 1);
    const xx = i16x8.sub(i16x8.add(v128.load8x8_u(at), v128.load8x8_u(at, 4)), twice);
    const yy = i16x8.sub(i16x8.add(v128.load8x8_u(above - width, 2), v128.load8x8_u(below + width, 2)), twice);
    const xy = i16x8.sub(
      i16x8.add(v128.load8x8_u(above, 1), v128.load8x8_u(below, 3)),
      i16x8.add(v128.load8x8_u(above, 3), v128.load8x8_u(below, 1)),
    );
    const trace = i16x8.shl(i16x8.add(xx, yy), 6);
    const determinant = i16x8.sub_sat_s(
      i16x8.q15mulr_sat_s(i16x8.shl(xx, 7), i16x8.shl(yy, 7)), i16x8.avgr_u(i16x8.mul(xy, xy), i16x8.splat(0)),
    );
    // A saddle, whose determinant is negative, counts half as much as a blob.
    const size = i16x8.max_s(determinant, i16x8.neg(i16x8.shr_s(determinant, 1)));
    v128.store(to, i16x8.sub(size, i16x8.shr_u(i16x8.q15mulr_sat_s(trace, trace), 3)));
  }
}

@inline
function largestOfThree(at: usize): v128 {
  return i16x8.max_s(v128.load(at), i16x8.max_s(v128.load(at - 2), v128.load(at + 2)));
}

/** Ties go to the earlier pixel. */
@inline
function isPeak(above: usize, middle: usize, below: usize, at: usize, floor: v128): v128 {
  const value = v128.load(middle + at);
  const earlier = i16x8.max_s(largestOfThree(above + at), v128.load(middle + at - 2));
  const later = i16x8.max_s(i16x8.max_s(largestOfThree(below + at), v128.load(middle + at + 2)), floor);
  return v128.andnot(i16x8.gt_s(value, earlier), i16x8.gt_s(later, value));
}

/** Where a parabola through three values peaks, from the middle one. */
@inline
function vertex(before: i32, peak: i32, after: i32): f32 {
  const bend = 2 * (2 * peak - before - after);
  return <f32>(after - before) / <f32>bend;
}

/** Lists the local maxima at least `border` (3 or more) from the edge. `rows` holds three rows of width + 8 integers. */
export function findPeaks(
  image: usize, width: i32, height: i32, border: i32, threshold: i32, rows: usize, peaks: usize,
): i32 {
  let above = rows, middle = rows + 2 * (width + 8), below = rows + 4 * (width + 8);
  const end = width - border;
  const floor = i16x8.splat(<i16>((threshold + 1) >> 1));
  const underFloor = i16x8.sub(floor, i16x8.splat(1));
  measureRow(image + (border - 1) * width, width, border - 1, end + 1, above);
  measureRow(image + border * width, width, border - 1, end + 1, middle);
  let count = 0;
  for (let y = border; y < height - border; y++) {
    measureRow(image + (y + 1) * width, width, border - 1, end + 1, below);
    for (let x = border; x < end; x += 16) {
      const tallest = i16x8.max_s(v128.load(middle + 2 * x), v128.load(middle + 2 * x, 16));
      if (!v128.any_true(i16x8.gt_s(tallest, underFloor))) continue;
      const wins = i8x16.narrow_i16x8_s(
        isPeak(above, middle, below, 2 * x, floor), isPeak(above, middle, below, 2 * x + 16, floor),
      );
      for (let lanes = i8x16.bitmask(wins); lanes; lanes &= lanes - 1) {
        const column = x + ctz(lanes);
        if (column >= end) break;
        const at = 2 * column;
        const half = <i32>load<i16>(middle + at);
        const peak = peaks + PEAK_BYTES * count++;
        store<f32>(peak, <f32>column + 0.5 + vertex(load<i16>(middle + at - 2), half, load<i16>(middle + at + 2)));
        store<f32>(peak, <f32>y + 0.5 + vertex(load<i16>(above + at), half, load<i16>(below + at)), 4);
        store<f32>(peak, 2 * <f32>half, 8);
      }
    }
    const spare = above;
    above = middle;
    middle = below;
    below = spare;
  }
  return count;
}

/** The logarithm of a peak's strength, in sixteenths of a doubling: a float's leading bits. */
@inline
function logStrength(peak: usize): i32 {
  return (load<i32>(peak, 8) >> 19) - (127 << 4);
}

@inline
function cellOf(peak: usize, cells: usize, columns: i32): usize {
  return cells + 4 * ((<i32>load<f32>(peak, 4) >> CELL_SHIFT) * columns + (<i32>load<f32>(peak) >> CELL_SHIFT));
}

/**
 * Keeps `wanted` peaks. Each is ranked by its strength over the root of the strongest in its square, so that a faint
 * object beside bold clutter still gets some. `tables` holds 512 integers and one for each square, all zero.
 */
export function keepStrongest(peaks: usize, count: i32, wanted: i32, width: i32, tables: usize): i32 {
  if (count <= wanted) return count;
  const cells = tables + 4 * RANKS;
  const columns = (width >> CELL_SHIFT) + 1;
  const end = peaks + PEAK_BYTES * count;
  for (let peak = peaks; peak < end; peak += PEAK_BYTES) {
    const cell = cellOf(peak, cells, columns);
    store<i32>(cell, max(load<i32>(cell), logStrength(peak)));
  }
  for (let peak = peaks; peak < end; peak += PEAK_BYTES) {
    const rank = logStrength(peak) - (load<i32>(cellOf(peak, cells, columns)) >> 1) + 160;
    store<i32>(peak, rank, 12);
    store<i32>(tables + 4 * rank, load<i32>(tables + 4 * rank) + 1);
  }
  let cutoff = RANKS - 1, ties = wanted;
  while (load<i32>(tables + 4 * cutoff) < ties) ties -= load<i32>(tables + 4 * cutoff--);
  let kept = 0;
  for (let peak = peaks; peak < end; peak += PEAK_BYTES) {
    const rank = load<i32>(peak, 12);
    if (rank > cutoff || (rank == cutoff && ties-- > 0)) v128.store(peaks + PEAK_BYTES * kept++, v128.load(peak));
  }
  return kept;
}
