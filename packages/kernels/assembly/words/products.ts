// Products of 16-bit vectors with a matrix. The matrix is packed in panels of 16 columns; within a panel, each pair
// of dimensions holds its 16 columns side by side, so one multiply-add serves four columns and no lanes need summing.

/** Two vectors by one panel, into rows of `rowBytes`. */
@inline
function multiplyPanel(vectors: usize, vectorBytes: i32, panel: usize, target: usize, rowBytes: i32): void {
  let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
  for (let at = vectors, end = vectors + vectorBytes; at < end; at += 4, panel += 64) {
    const a = v128.load32_splat(at);
    const b = v128.load32_splat(at + vectorBytes);
    let m = v128.load(panel);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, m));
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, m));
    m = v128.load(panel, 16);
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, m));
    b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, m));
    m = v128.load(panel, 32);
    a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, m));
    b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, m));
    m = v128.load(panel, 48);
    a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, m));
    b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, m));
  }
  v128.store(target, a0);
  v128.store(target, a1, 16);
  v128.store(target, a2, 32);
  v128.store(target, a3, 48);
  v128.store(target + rowBytes, b0);
  v128.store(target + rowBytes, b1, 16);
  v128.store(target + rowBytes, b2, 32);
  v128.store(target + rowBytes, b3, 48);
}

function multiplyPair(vectors: usize, dimensions: i32, matrix: usize, columns: i32, target: usize): void {
  for (let column = 0; column < columns; column += 16) {
    multiplyPanel(vectors, 2 * dimensions, matrix + 2 * column * dimensions, target + 4 * column, 4 * columns);
  }
}

/** target = (vectors · matrix + offsets) / 2^shift, as 16-bit values. */
export function project(
  vectors: usize, count: i32, dimensions: i32, matrix: usize, offsets: usize, columns: i32, shift: i32,
  products: usize, target: usize,
): void {
  for (let i = 0; i < count; i += 2) {
    multiplyPair(vectors + 2 * i * dimensions, dimensions, matrix, columns, products);
    for (let row = 0, at = products; row < min(2, count - i); row++) {
      for (let column = 0; column < columns; column += 8, at += 32, target += 16) {
        const low = i32x4.shr_s(i32x4.add(v128.load(at), v128.load(offsets + 4 * column)), shift);
        const high = i32x4.shr_s(i32x4.add(v128.load(at, 16), v128.load(offsets + 4 * column, 16)), shift);
        v128.store(target, i16x8.narrow_i32x4_s(low, high));
      }
    }
  }
}

/** The first column with the largest product + offset. */
@inline
function bestColumn(products: usize, offsets: usize, columns: i32): i32 {
  let best = i32x4.splat(i32.MIN_VALUE);
  let winners = i32x4.splat(0);
  let indices = i32x4(0, 1, 2, 3);
  for (let at = 0; at < 4 * columns; at += 16) {
    const score = i32x4.add(v128.load(products + at), v128.load(offsets + at));
    // Indices only grow, so the larger of the two is the newer winner.
    winners = i32x4.max_s(winners, v128.and(indices, i32x4.gt_s(score, best)));
    best = i32x4.max_s(best, score);
    indices = i32x4.add(indices, i32x4.splat(4));
  }
  let top = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  top = i32x4.max_s(top, v128.shuffle<i32>(top, top, 1, 0, 3, 2));
  winners = v128.or(winners, i32x4.ne(best, top));
  winners = i32x4.min_u(winners, v128.shuffle<i32>(winners, winners, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.min_u(winners, v128.shuffle<i32>(winners, winners, 1, 0, 3, 2)), 0);
}

/** Lays 16 vectors out as one panel. */
@inline
function packPanel(vectors: usize, vectorBytes: i32, panel: usize): void {
  for (let column = 0; column < 16; column += 4, vectors += 4 * vectorBytes, panel += 16) {
    for (let at = vectors, to = panel; at < vectors + vectorBytes; at += 4, to += 64) {
      const two = v128.load32_lane(at + vectorBytes, v128.load32_zero(at), 1);
      v128.store(to, v128.load32_lane(at + 3 * vectorBytes, v128.load32_lane(at + 2 * vectorBytes, two, 2), 3));
    }
  }
}

/** For 16 vectors: their products with two centres, their best scores so far, and the centres that gave those. */
const contest = memory.data(256, 16);
const BEST = 128, WINNERS = 192;

/** Lets two centres compete for four vectors. Indices only grow, so the larger of two is the newer winner. */
@inline
function compete(at: usize, firstOffset: v128, secondOffset: v128, first: v128, second: v128): void {
  const best = v128.load(at, BEST);
  const a = i32x4.add(v128.load(at), firstOffset), b = i32x4.add(v128.load(at, 64), secondOffset);
  const better = i32x4.max_s(best, a);
  const winners = i32x4.max_s(v128.and(first, i32x4.gt_s(a, best)), v128.and(second, i32x4.gt_s(b, better)));
  v128.store(at, i32x4.max_s(better, b), BEST);
  v128.store(at, i32x4.max_s(winners, v128.load(at, WINNERS)), WINNERS);
}

/**
 * The nearest centre c maximises x·c − |c|²/2; `offsets` holds the second term. Here the vectors make the panel, 16 at a
 * time, so it reads up to 15 past the last. `centreCount` is even.
 */
export function nearest(
  vectors: usize, count: i32, dimensions: i32, centres: usize, offsets: usize, centreCount: i32,
  panel: usize, words: usize,
): void {
  const vectorBytes = 2 * dimensions;
  for (let i = 0; i < count; i += 16, vectors += 16 * vectorBytes, words += 32) {
    packPanel(vectors, vectorBytes, panel);
    for (let at = contest; at < contest + 64; at += 16) {
      v128.store(at, i32x4.splat(i32.MIN_VALUE), BEST);
      v128.store(at, i32x4.splat(0), WINNERS);
    }
    for (let c = 0; c < centreCount; c += 2) {
      multiplyPanel(centres + c * vectorBytes, vectorBytes, panel, contest, 64);
      const firstOffset = v128.load32_splat(offsets + 4 * c), secondOffset = v128.load32_splat(offsets + 4 * c, 4);
      const first = i32x4.splat(c), second = i32x4.splat(c + 1);
      compete(contest, firstOffset, secondOffset, first, second);
      compete(contest + 16, firstOffset, secondOffset, first, second);
      compete(contest + 32, firstOffset, secondOffset, first, second);
      compete(contest + 48, firstOffset, secondOffset, first, second);
    }
    v128.store(words, i16x8.narrow_i32x4_u(v128.load(contest, WINNERS), v128.load(contest + 16, WINNERS)));
    v128.store(words, i16x8.narrow_i32x4_u(v128.load(contest + 32, WINNERS), v128.load(contest + 48, WINNERS)), 16);
  }
}

/** The nearest among the `branches` children of each vector's word. This matrix has panels of four columns. */
export function nearestChild(
  vectors: usize, count: i32, dimensions: i32, matrix: usize, offsets: usize, branches: i32,
  parents: usize, products: usize, words: usize,
): void {
  for (let i = 0; i < count; i++, vectors += 2 * dimensions) {
    const first = <i32>load<u16>(parents + 2 * i) * branches;
    let panel = matrix + 2 * first * dimensions;
    for (let column = 0; column < branches; column += 4) {
      let sum = i32x4.splat(0);
      for (let at = vectors, end = vectors + 2 * dimensions; at < end; at += 8, panel += 32) {
        const even = i32x4.dot_i16x8_s(v128.load32_splat(at), v128.load(panel));
        sum = i32x4.add(sum, i32x4.add(even, i32x4.dot_i16x8_s(v128.load32_splat(at, 4), v128.load(panel, 16))));
      }
      v128.store(products + 4 * column, sum);
    }
    store<u16>(words + 2 * i, first + bestColumn(products, offsets + 4 * first, branches));
  }
}
