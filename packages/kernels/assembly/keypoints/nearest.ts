// A descriptor is 32 bytes. A class is 64: each bit's likely value, then whether that bit is reliable.
// Scalar popcounts beat the SIMD instruction here, which x86 has to emulate.

/** A wrong reliable bit costs this much more than a wrong unreliable one, which costs 1. */
const RELIABLE_SURCHARGE = 3;

@inline
export function cost(a: u64, b: u64, c: u64, d: u64, reliable: usize, weighted: bool): i32 {
  const wrong = <i32>(popcnt(a) + popcnt(b) + popcnt(c) + popcnt(d));
  if (!weighted) return wrong;
  return wrong + RELIABLE_SURCHARGE * <i32>(
    popcnt(a & load<u64>(reliable)) + popcnt(b & load<u64>(reliable, 8)) +
    popcnt(c & load<u64>(reliable, 16)) + popcnt(d & load<u64>(reliable, 24))
  );
}

/** Writes three integers for each query: the cheapest descriptor, its cost, and the next lowest cost. */
@inline
function nearest(queries: usize, count: i32, descriptors: usize, total: i32, results: usize, weighted: bool): void {
  const end = descriptors + 32 * total;
  for (let i = 0; i < count; i++, queries += weighted ? 64 : 32, results += 12) {
    const a = load<u64>(queries), b = load<u64>(queries, 8), c = load<u64>(queries, 16), d = load<u64>(queries, 24);
    let best = i32.MAX_VALUE, second = i32.MAX_VALUE, winner = descriptors - 32;
    for (let at = descriptors; at < end; at += 32) {
      const price = cost(
        a ^ load<u64>(at), b ^ load<u64>(at, 8), c ^ load<u64>(at, 16), d ^ load<u64>(at, 24), queries + 32, weighted,
      );
      if (price >= second) continue;
      second = max(price, best);
      if (price < best) {
        best = price;
        winner = at;
      }
    }
    store<i32>(results, <i32>(winner - descriptors) >> 5);
    store<i32>(results, best, 4);
    store<i32>(results, second, 8);
  }
}

export function nearestByHamming(queries: usize, count: i32, descriptors: usize, total: i32, results: usize): void {
  nearest(queries, count, descriptors, total, results, false);
}

export function nearestToClasses(classes: usize, count: i32, descriptors: usize, total: i32, results: usize): void {
  nearest(classes, count, descriptors, total, results, true);
}
