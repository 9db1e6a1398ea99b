// Hash tables keyed on chosen bits. A table is 2^keyBits + 1 bucket starts, then one entry for each class.
import { RELIABLE_SURCHARGE } from './nearest';

/** The cost of 64 bits of a descriptor. Scalar popcounts beat the SIMD instruction, which x86 has to emulate. */
@inline
function cost(seen: u64, likely: usize): i32 {
  const wrong = seen ^ load<u64>(likely);
  return <i32>popcnt(wrong) + RELIABLE_SURCHARGE * <i32>popcnt(wrong & load<u64>(likely, 32));
}

@inline
function keyOf(descriptor: usize, positions: usize, keyBits: i32): i32 {
  let key = 0;
  for (let i = 0; i < keyBits; i++) {
    const position = <i32>load<u8>(positions + i);
    key = (key << 1) | ((<i32>load<u8>(descriptor + (position >> 3)) >> (position & 7)) & 1);
  }
  return key;
}

/** A counting sort into `tables`, which starts as zeros. */
export function buildIndex(
  classes: usize, count: i32, positions: usize, tableCount: i32, keyBits: i32, tables: usize,
): void {
  const startBytes = 4 * ((1 << keyBits) + 1);
  for (let t = 0; t < tableCount; t++, positions += keyBits, tables += startBytes + 4 * count) {
    for (let i = 0; i < count; i++) {
      const bucket = tables + 4 * keyOf(classes + 64 * i, positions, keyBits);
      store<i32>(bucket, load<i32>(bucket) + 1);
    }
    for (let at = tables + 4; at < tables + startBytes; at += 4) store<i32>(at, load<i32>(at) + load<i32>(at - 4));
    for (let i = count - 1; i >= 0; i--) {
      const bucket = tables + 4 * keyOf(classes + 64 * i, positions, keyBits);
      store<i32>(bucket, load<i32>(bucket) - 1);
      store<i32>(tables + startBytes + 4 * load<i32>(bucket), i);
    }
  }
}

/** Writes each descriptor's likeliest class (or −1) and its score, from the buckets that hold at most `bucketLimit`. */
export function searchIndex(
  descriptors: usize, total: i32, classes: usize, ceilings: usize, count: i32, positions: usize, tableCount: i32,
  keyBits: i32, tables: usize, bucketLimit: i32, skipFrom: i32, skipTo: i32, results: usize,
): void {
  const startBytes = 4 * ((1 << keyBits) + 1);
  for (let i = 0; i < total; i++, descriptors += 32, results += 8) {
    const a = load<u64>(descriptors), b = load<u64>(descriptors, 8);
    const c = load<u64>(descriptors, 16), d = load<u64>(descriptors, 24);
    let best = i32.MIN_VALUE, winner = -1;
    for (let t = 0, table = tables; t < tableCount; t++, table += startBytes + 4 * count) {
      const bucket = table + 4 * keyOf(descriptors, positions + t * keyBits, keyBits);
      const from = load<i32>(bucket), to = load<i32>(bucket, 4);
      if (to - from > bucketLimit) continue;
      for (let entry = from; entry < to; entry++) {
        const index = load<i32>(table + startBytes + 4 * entry);
        const at = classes + 64 * index;
        const score = load<i16>(ceilings + 2 * index) - cost(a, at) - cost(b, at + 8) - cost(c, at + 16) - cost(d, at + 24);
        if (score > best && (index < skipFrom || index >= skipTo)) {
          best = score;
          winner = index;
        }
      }
    }
    store<i32>(results, winner);
    store<i32>(results, best, 4);
  }
}
