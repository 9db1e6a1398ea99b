// Exhaustive search. The descriptors are laid out nibble by nibble, so that one shuffle looks up the cost of a nibble
// for 16 of them at once. A descriptor is 32 bytes. A class is 64: each bit's likely value, then whether it is reliable.

/** A wrong reliable bit costs this much more than a wrong unreliable one, which costs 1. */
export const RELIABLE_SURCHARGE = 3;
const NIBBLES = 64;
/** Descriptors in a block. */
const BLOCK = 64;

/** For each reliability nibble and likely nibble, the cost of seeing each of the 16 nibbles. */
const costs = memory.data(4096, 16);
/** Where each nibble of the present query finds its costs. */
const rows = memory.data(4 * NIBBLES);

function fillCosts(): void {
  for (let i = 0; i < 4096; i++) {
    const wrong = (i ^ (i >> 4)) & 15;
    store<u8>(costs + i, popcnt(wrong) + RELIABLE_SURCHARGE * popcnt(wrong & (i >> 8)));
  }
}

function transpose(descriptors: usize, total: i32, blocks: usize): void {
  for (let i = 0; i < total; i++) {
    let at = blocks + (i / BLOCK) * BLOCK * NIBBLES + (i % BLOCK);
    for (let end = descriptors + 32; descriptors < end; descriptors++, at += 2 * BLOCK) {
      store<u8>(at, load<u8>(descriptors) & 15);
      store<u8>(at, load<u8>(descriptors) >> 4, BLOCK);
    }
  }
}

@inline
function addTotals(totals: usize, bytes: v128): void {
  v128.store(totals, i16x8.add(v128.load(totals), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(totals, i16x8.add(v128.load(totals, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

const totals = memory.data(2 * BLOCK, 16);

/** Sums in bytes over `run` nibbles at a time, which must be few enough not to overflow. */
@inline
function costBlock(block: usize, run: i32): void {
  const zero = i8x16.splat(0);
  for (let at = 0; at < 2 * BLOCK; at += 16) v128.store(totals + at, zero);
  for (let row = rows; row < rows + 4 * NIBBLES; ) {
    let a = zero, b = zero, c = zero, d = zero;
    for (let end = row + 4 * run; row < end; row += 4, block += BLOCK) {
      const table = v128.load(load<u32>(row));
      a = i8x16.add_sat_u(a, i8x16.swizzle(table, v128.load(block)));
      b = i8x16.add_sat_u(b, i8x16.swizzle(table, v128.load(block, 16)));
      c = i8x16.add_sat_u(c, i8x16.swizzle(table, v128.load(block, 32)));
      d = i8x16.add_sat_u(d, i8x16.swizzle(table, v128.load(block, 48)));
    }
    addTotals(totals, a);
    addTotals(totals + 32, b);
    addTotals(totals + 64, c);
    addTotals(totals + 96, d);
  }
}

/** Whether either of two places, each x, y and a radius, lies within the other. */
@inline
function overlap(a: usize, b: usize): bool {
  const across = load<f32>(a) - load<f32>(b), down = load<f32>(a, 4) - load<f32>(b, 4);
  const radius = max(load<f32>(a, 8), load<f32>(b, 8));
  return across * across + down * down < radius * radius;
}

/**
 * Writes three integers for each query, which is a class or a descriptor: the cheapest descriptor, its cost, and the
 * next lowest cost. `blocks` takes 64 bytes for each descriptor, in whole blocks. Unless `ranges` is 0, it holds two
 * integers for each query: its first descriptor and their number, which wrap round and are widened to whole blocks.
 * Unless `places` is 0, it holds one for each descriptor, and those that overlap the cheapest are not its runner-up.
 */
export function findNearest(
  queries: usize, queryBytes: i32, count: i32, descriptors: usize, total: i32, blocks: usize, results: usize, ranges: usize,
  places: usize,
): void {
  if (load<u8>(costs, 1) == 0) fillCosts();
  transpose(descriptors, total, blocks);
  for (let i = 0; i < count; i++, queries += queryBytes, results += 12) {
    for (let byte = 0; byte < 32; byte++) {
      const likely = <u32>load<u8>(queries + byte);
      const reliable: u32 = queryBytes > 32 ? load<u8>(queries + byte, 32) : 0;
      store<u32>(rows + 8 * byte, costs + ((reliable & 15) << 8) + ((likely & 15) << 4));
      store<u32>(rows + 8 * byte, costs + ((reliable >> 4) << 8) + (likely & 0xf0), 4);
    }
    let best: i32 = i16.MAX_VALUE, second: i32 = i16.MAX_VALUE, winner = -1;
    const start = ranges ? load<i32>(ranges + 8 * i) : 0;
    let first = start & -BLOCK;
    let left = ranges ? min(total, start - first + load<i32>(ranges + 8 * i, 4)) : total;
    for (; left > 0; left -= min(BLOCK, total - first), first = first + BLOCK < total ? first + BLOCK : 0) {
      costBlock(blocks + first * NIBBLES, queryBytes > 32 ? 16 : 32);
      for (let part = 0; part < BLOCK; part += 16) {
        const limit = i16x8.splat(<i16>second);
        const at = totals + 2 * part;
        const cheaper = i8x16.narrow_i16x8_s(i16x8.lt_s(v128.load(at), limit), i16x8.lt_s(v128.load(at, 16), limit));
        for (let lanes = i8x16.bitmask(cheaper); lanes && first + part + ctz(lanes) < total; lanes &= lanes - 1) {
          const price = <i32>load<u16>(at + 2 * ctz(lanes));
          const index = first + part + ctz(lanes);
          if (!(places && winner >= 0 && overlap(places + 12 * index, places + 12 * winner))) second = min(second, max(price, best));
          winner = price < best ? index : winner;
          best = min(best, price);
        }
      }
    }
    store<i32>(results, winner);
    store<i32>(results, best, 4);
    store<i32>(results, second, 8);
  }
}
