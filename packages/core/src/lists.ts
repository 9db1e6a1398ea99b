/** In the order that the keys first occur. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** At most `count` of the items, evenly spaced. */
export function thinOut<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return items.filter((_, i) => i % step < 1);
}

interface NumberArray extends ArrayLike<number> {
  set(values: ArrayLike<number>, at: number): void;
}

/** One typed array of many. With `isShared` it lies in memory that threads share, where the platform has that. */
export function joinArrays<List extends NumberArray>(
  Type: { new (buffer: ArrayBufferLike): unknown; readonly prototype: List; readonly BYTES_PER_ELEMENT: number },
  parts: readonly ArrayLike<number>[],
  isShared = false,
): List {
  const Memory = (isShared && globalThis.SharedArrayBuffer) || ArrayBuffer;
  const length = parts.reduce((total, part) => total + part.length, 0);
  const joined = new Type(new Memory(length * Type.BYTES_PER_ELEMENT)) as List;
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
