export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  between(low: number, high: number): number;
  /** A whole number in [0, count). */
  below(count: number): number;
  /** Standard normal. */
  normal(): number;
  /** Shuffles in place, and returns the same list. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List;
}

const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** The 32-bit finaliser of MurmurHash3: every input bit reaches every output bit. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/**
 * A SplitMix generator. Further whole numbers pick a stream, so that `createRandom(seed, taskIndex)` gives a task
 * the same numbers on whichever thread it runs.
 */
export function createRandom(seed: number, ...streams: number[]): Random {
  let state = [seed, ...streams].reduce((mixed, key) => scramble(mixed + GOLDEN_RATIO_STEP + scramble(key)), 0) | 0;
  const next = (): number => {
    state = (state + GOLDEN_RATIO_STEP) | 0;
    return scramble(state) / 2 ** 32;
  };
  const below = (count: number): number => Math.floor(next() * count);
  return {
    next,
    below,
    between: (low, high) => low + (high - low) * next(),
    normal: () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    shuffle(list) {
      for (let i = list.length - 1; i > 0; i--) {
        const j = below(i + 1);
        const held = list[i];
        list[i] = list[j];
        list[j] = held;
      }
      return list;
    },
  };
}
