// Pools a grid of words over regions. A region is four 32-bit numbers: left, top, right and bottom.
import { packWords, signedRoot } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';

/** Descriptors have 32 values: 64 bytes as given, 128 as sums, and two blocks of a sparse row. */
const SUM_BYTES = 128;

@inline
function addResidual(sums: usize, descriptor: usize, centre: usize, part: i32): void {
  const residual = i16x8.sub_sat_s(v128.load(descriptor + 16 * part), v128.load(centre + 16 * part));
  const at = sums + 32 * part;
  v128.store(at, i32x4.add(v128.load(at), i32x4.extend_low_i16x8_s(residual)));
  v128.store(at, i32x4.add(v128.load(at, 16), i32x4.extend_high_i16x8_s(residual)), 16);
}

@inline
function rootOf(at: usize, scale: v128): v128 {
  return signedRoot(f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), scale));
}

/**
 * VLAD: for each region and word, the summed residuals, signed-rooted, and scaled so that the region has length
 * `unit`. `sums` and `seen` must be zero, and are left so. Returns the number of blocks written.
 */
export function poolResiduals(
  descriptors: usize, words: usize, columns: i32, centres: usize, wordCount: i32,
  regions: usize, regionCount: i32, unit: f32,
  sums: usize, seen: usize, blocks: usize, values: usize,
): i32 {
  let written = 0;
  const zero = i32x4.splat(0);
  for (let region = 0; region < regionCount; region++, regions += 16) {
    for (let y = load<i32>(regions, 4); y < load<i32>(regions, 12); y++) {
      for (let i = y * columns + load<i32>(regions), end = y * columns + load<i32>(regions, 8); i < end; i++) {
        const word = <i32>load<u16>(words + 2 * i);
        const target = sums + word * SUM_BYTES;
        store<u8>(seen + word, 1);
        addResidual(target, descriptors + (i << 6), centres + (word << 6), 0);
        addResidual(target, descriptors + (i << 6), centres + (word << 6), 1);
        addResidual(target, descriptors + (i << 6), centres + (word << 6), 2);
        addResidual(target, descriptors + (i << 6), centres + (word << 6), 3);
      }
    }
    let total = zero;
    for (let at = sums, end = sums + wordCount * SUM_BYTES; at < end; at += 16) {
      total = i32x4.add(total, i32x4.abs(v128.load(at)));
    }
    const scale = f32x4.splat((unit * unit) / (sumLanes<f32>(f32x4.convert_i32x4_s(total)) + 1));
    for (let word = 0; word < wordCount; word++) {
      if (!load<u8>(seen + word)) continue;
      store<u8>(seen + word, 0);
      for (let half = 0; half < 2; half++, written++) {
        const at = sums + word * SUM_BYTES + 64 * half;
        const low = packWords(rootOf(at, scale), rootOf(at + 16, scale));
        const high = packWords(rootOf(at + 32, scale), rootOf(at + 48, scale));
        v128.store(values + 16 * written, i8x16.narrow_i16x8_s(low, high));
        store<u16>(blocks + 2 * written, 2 * (region * wordCount + word) + half);
        v128.store(at, zero);
        v128.store(at, zero, 16);
        v128.store(at, zero, 32);
        v128.store(at, zero, 48);
      }
    }
  }
  return written;
}

/**
 * Histograms of words, as ascending entries `bin · stepCount + step`, one for each bin that is not empty.
 * `stepOfCount` maps counts up to 255 to steps. `counts` must be zero, and is left so. Returns the number of entries.
 */
export function countWords(
  words: usize, columns: i32, wordCount: i32, regions: usize, regionCount: i32,
  stepOfCount: usize, stepCount: i32, counts: usize, entries: usize,
): i32 {
  let written = 0;
  const zero = i32x4.splat(0);
  for (let region = 0; region < regionCount; region++, regions += 16) {
    for (let y = load<i32>(regions, 4); y < load<i32>(regions, 12); y++) {
      for (let i = y * columns + load<i32>(regions), end = y * columns + load<i32>(regions, 8); i < end; i++) {
        const at = counts + 2 * load<u16>(words + 2 * i);
        store<u16>(at, load<u16>(at) + 1);
      }
    }
    for (let first = 0; first < wordCount; first += 16) {
      const at = counts + 2 * first;
      const filled = i8x16.bitmask(i8x16.ne(i8x16.narrow_i16x8_u(v128.load(at), v128.load(at, 16)), zero));
      for (let left = filled; left; left &= left - 1, written++) {
        const word = first + ctz(left);
        const step = load<u8>(stepOfCount + min<i32>(load<u16>(counts + 2 * word), 255));
        store<u32>(entries + 4 * written, (region * wordCount + word) * stepCount + step);
      }
      v128.store(at, zero);
      v128.store(at, zero, 16);
    }
  }
  return written;
}

/** Adds up the table's rows at the entries. A row has `outputs` 16-bit values, a multiple of 8 or else 1. */
export function sumTable(table: usize, outputs: i32, entries: usize, count: i32, sums: usize): void {
  if (outputs == 1) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += load<i16>(table + 2 * load<u32>(entries + 4 * i));
    store<i32>(sums, sum);
    return;
  }
  for (let output = 0; output < outputs; output += 8, table += 16, sums += 32) {
    let low = i32x4.splat(0);
    let high = low;
    for (let i = 0; i < count; i++) {
      const at = table + 2 * outputs * load<u32>(entries + 4 * i);
      low = i32x4.add(low, v128.load16x4_s(at));
      high = i32x4.add(high, v128.load16x4_s(at, 8));
    }
    v128.store(sums, low);
    v128.store(sums, high, 16);
  }
}
