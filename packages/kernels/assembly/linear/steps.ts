// An intersection-kernel machine as a table: each dimension has `steps` rising levels, and a weight at each.
// A vector is a list of entries, dimension · steps + step, one for each dimension that is not rounded to 0.
import { sumLanes } from '../lanes/sums';

/** Rounds one vector to its nearest levels, and returns how many entries it has, or -1 if a value is negative. */
export function findSteps(values: usize, dimensions: i32, middles: usize, steps: i32, entries: usize): i32 {
  let count = 0;
  let signs = f32x4.splat(0);
  for (let d = 0, first = 0; d < dimensions; d++, first += steps) {
    const value = v128.load32_splat(values + 4 * d);
    signs = f32x4.pmin(signs, value);
    let passed = i32x4.splat(0);
    for (let at = middles + 4 * first, end = at + 4 * steps; at < end; at += 16) {
      passed = i32x4.sub(passed, f32x4.gt(value, v128.load(at)));
    }
    const reached = sumLanes<i32>(passed);
    // Always written and only sometimes kept, since a branch here cannot be predicted.
    store<i32>(entries + 4 * count, first + reached - 1);
    count += <i32>(reached > 0);
  }
  return f32x4.extract_lane(signs, 0) < 0 ? -1 : count;
}

export function sumSteps(table: usize, entries: usize, count: i32): f32 {
  let even: f32 = 0, odd: f32 = 0, i = 0;
  for (; i + 1 < count; i += 2, entries += 8) {
    even += load<f32>(table + 4 * load<i32>(entries));
    odd += load<f32>(table + 4 * load<i32>(entries, 4));
  }
  return even + odd + (i < count ? load<f32>(table + 4 * load<i32>(entries)) : 0);
}

@inline
function addFour(table: usize, levels: usize, level: v128, amount: v128): void {
  v128.store(table, f32x4.add(v128.load(table), f32x4.mul(amount, f32x4.pmin(level, v128.load(levels)))));
}

/** Adds amount · min(level, the vector's level) at every level. */
export function addSteps(table: usize, levels: usize, steps: i32, entries: usize, count: i32, amount: f32): void {
  const amounts = f32x4.splat(amount);
  for (let i = 0; i < count; i++) {
    const entry = load<u32>(entries + 4 * i);
    const level = v128.load32_splat(levels + 4 * entry);
    if (steps == 16) {
      // The usual size is spelt out, to spare a division and a loop.
      const to = table + 4 * (entry & ~15), from = levels + 4 * (entry & ~15);
      addFour(to, from, level, amounts);
      addFour(to + 16, from + 16, level, amounts);
      addFour(to + 32, from + 32, level, amounts);
      addFour(to + 48, from + 48, level, amounts);
    } else {
      for (let at = 4 * (entry - (entry % steps)), end = at + 4 * steps; at < end; at += 16) {
        addFour(table + at, levels + at, level, amounts);
      }
    }
  }
}

/**
 * A vector's step code, as a sparse row: `roots` from the start of each entry's dimension up to the entry, and 0 elsewhere.
 * The entries ascend. Returns the number of blocks.
 */
export function encodeSteps(entries: usize, count: i32, roots: usize, steps: i32, blocks: usize, values: usize): i32 {
  const zero = i32x4.splat(0), lanes = i32x4(0, 1, 2, 3);
  let blockCount = 0, block = -1;
  values -= 64;
  for (let i = 0; i < count; i++) {
    const entry = load<i32>(entries + 4 * i);
    for (let at = steps == 4 ? entry & ~3 : entry - (entry % steps); at <= entry; at += 4) {
      if (at >> 4 != block) {
        block = at >> 4;
        store<u16>(blocks + 2 * blockCount++, block);
        values += 64;
        v128.store(values, zero);
        v128.store(values, zero, 16);
        v128.store(values, zero, 32);
        v128.store(values, zero, 48);
      }
      v128.store(values + 4 * (at & 15), v128.andnot(v128.load(roots + 4 * at), i32x4.gt_s(lanes, i32x4.splat(entry - at))));
    }
  }
  return blockCount;
}
