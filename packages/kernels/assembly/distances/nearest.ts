// |q − t|² = |q|² − 2 (q·t − |t|²/2), so the nearest target has the largest q·t − |t|²/2.
import { sumEach, sumLanes } from '../lanes/sums';

/** Targets are searched in blocks of about this size, which stay in the cache for all the queries. */
const BLOCK_BYTES = 131072;

/** A result is the best target and its score, then the runner-up and its score. */
function offer(result: usize, scores: v128, first: i32, total: i32): void {
  for (let target = first; target < min(first + 4, total); target++) {
    const score = i32x4.extract_lane(scores, 0);
    scores = v128.shuffle<i32>(scores, scores, 1, 2, 3, 0);
    if (score <= load<i32>(result, 12)) continue;
    const isBest = score > load<i32>(result, 4);
    if (isBest) store<i64>(result, load<i64>(result), 8);
    store<i32>(isBest ? result : result + 8, target);
    store<i32>(isBest ? result : result + 8, score, 4);
  }
}

/**
 * The two nearest targets of each query. A vector is `bytes` of 16-bit words, a multiple of 16, and no longer than 2^15.
 * One query and three targets past the end are read. `halves` takes a number for each target, and `results` four for
 * each query, the extra ones included.
 */
export function findNearestWords(
  queries: usize, count: i32, targets: usize, total: i32, bytes: i32, halves: usize, results: usize,
): void {
  for (let t = 0; t < total; t++) {
    let squares = i32x4.splat(0);
    for (let at = targets + t * bytes, end = at + bytes; at < end; at += 16) {
      squares = i32x4.add(squares, i32x4.dot_i16x8_s(v128.load(at), v128.load(at)));
    }
    store<i32>(halves + 4 * t, sumLanes<i32>(squares) >> 1);
  }
  for (let q = 0; q <= count; q++) v128.store(results + 16 * q, i32x4(-1, i32.MIN_VALUE, -1, i32.MIN_VALUE));
  const block = max(4, (BLOCK_BYTES / bytes) & ~3);
  for (let first = 0; first < total; first += block) {
    for (let q = 0; q < count; q += 2) {
      const result = results + 16 * q;
      for (let t = first; t < min(first + block, total); t += 4) {
        let a = i32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
        for (let from = queries + q * bytes, end = from + bytes, to = targets + t * bytes; from < end; from += 16, to += 16) {
          const one = v128.load(from), two = v128.load(from + bytes);
          let target = v128.load(to);
          a = i32x4.add(a, i32x4.dot_i16x8_s(one, target));
          e = i32x4.add(e, i32x4.dot_i16x8_s(two, target));
          target = v128.load(to + bytes);
          b = i32x4.add(b, i32x4.dot_i16x8_s(one, target));
          f = i32x4.add(f, i32x4.dot_i16x8_s(two, target));
          target = v128.load(to + 2 * bytes);
          c = i32x4.add(c, i32x4.dot_i16x8_s(one, target));
          g = i32x4.add(g, i32x4.dot_i16x8_s(two, target));
          target = v128.load(to + 3 * bytes);
          d = i32x4.add(d, i32x4.dot_i16x8_s(one, target));
          h = i32x4.add(h, i32x4.dot_i16x8_s(two, target));
        }
        const half = v128.load(halves + 4 * t);
        const ones = i32x4.sub(sumEach<i32>(a, b, c, d), half), twos = i32x4.sub(sumEach<i32>(e, f, g, h), half);
        if (v128.any_true(i32x4.gt_s(ones, v128.load32_splat(result, 12)))) offer(result, ones, t, total);
        if (v128.any_true(i32x4.gt_s(twos, v128.load32_splat(result, 28)))) offer(result + 16, twos, t, total);
      }
    }
  }
}

/** Each vector's squared distance to the nearest centre. `masks` is all ones in each dimension, and 0 beyond. */
export function leastDistances(
  vectors: usize, count: i32, centres: usize, centreCount: i32, dimensions: i32, masks: usize, distances: usize,
): void {
  const bytes = 2 * dimensions;
  for (let i = 0; i < count; i++, vectors += bytes) {
    let least = u32.MAX_VALUE;
    for (let centre = centres, end = centres + centreCount * bytes; centre < end; centre += bytes) {
      let squares = i32x4.splat(0);
      for (let at = 0; at < bytes; at += 16) {
        // A difference may pass 16 bits, so |v − c|² is taken as v·v + c·c − 2 v·c, which fits 32 without a sign.
        const v = v128.and(v128.load(vectors + at), v128.load(masks + at));
        const c = v128.and(v128.load(centre + at), v128.load(masks + at));
        const own = i32x4.add(i32x4.dot_i16x8_s(v, v), i32x4.dot_i16x8_s(c, c));
        squares = i32x4.add(squares, i32x4.sub(own, i32x4.shl(i32x4.dot_i16x8_s(v, c), 1)));
      }
      least = min(least, <u32>sumLanes<i32>(squares));
    }
    store<f32>(distances + 4 * i, <f32>least);
  }
}
