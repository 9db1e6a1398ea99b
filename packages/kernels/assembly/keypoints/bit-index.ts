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

/**
 * Writes each descriptor's likeliest class (or −1) and its score, from the buckets that hold at most `bucketLimit`.
 * A large index does not fit in the cache, so each step's reads are issued together, before anything waits on them.
 * `scratch` takes four bytes for each of `tableCount` × (`bucketLimit` + 2) + 5 entries.
 */
export function searchIndex(
  descriptors: usize, total: i32, classes: usize, ceilings: usize, count: i32, positions: usize, tableCount: i32,
  keyBits: i32, tables: usize, bucketLimit: i32, skipFrom: i32, skipTo: i32, results: usize, scratch: usize,
): void {
  const startBytes = 4 * ((1 << keyBits) + 1), tableBytes = startBytes + 4 * count;
  const listed = scratch + 8 * tableCount;
  for (let i = 0; i < total; i++, descriptors += 32, results += 8) {
    for (let t = 0; t < tableCount; t++) store<i32>(scratch + 8 * t, keyOf(descriptors, positions + t * keyBits, keyBits));
    for (let t = 0; t < tableCount; t++) {
      store<u64>(scratch + 8 * t, load<u64>(tables + t * tableBytes + 4 * load<i32>(scratch + 8 * t)));
    }
    let end = listed, touched = 0;
    for (let t = 0; t < tableCount; t++) touched += load<i32>(tables + t * tableBytes + startBytes + 4 * load<i32>(scratch + 8 * t));
    for (let t = 0; t < tableCount; t++) {
      const from = load<i32>(scratch + 8 * t), size = load<i32>(scratch + 8 * t, 4) - from;
      if (size > bucketLimit) continue;
      const entries = tables + t * tableBytes + startBytes + 4 * from;
      for (let at = 0; at < 4 * size; at += 16) v128.store(end + at, v128.load(entries + at));
      end += 4 * size;
    }
    for (let at = listed; at < end; at += 4) touched += load<i32>(classes + 64 * load<i32>(at));
    store<i32>(end, touched);

    const a = load<u64>(descriptors), b = load<u64>(descriptors, 8);
    const c = load<u64>(descriptors, 16), d = load<u64>(descriptors, 24);
    let best = i32.MIN_VALUE, winner = -1;
    for (let entry = listed; entry < end; entry += 4) {
      const index = load<i32>(entry);
      const at = classes + 64 * index;
      const score = load<i16>(ceilings + 2 * index) - cost(a, at) - cost(b, at + 8) - cost(c, at + 16) - cost(d, at + 24);
      if (score > best && (index < skipFrom || index >= skipTo)) {
        best = score;
        winner = index;
      }
    }
    store<i32>(results, winner);
    store<i32>(results, best, 4);
  }
}
