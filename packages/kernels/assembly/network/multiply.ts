// The one matrix product behind both passes. It multiplies 16-bit integers in pairs, twice as fast as floats.

/** A panel holds eight columns. Each step along it is a pair of values for each column. */
export const STEP_BYTES = 32;
/** Steps taken before the next rows get their turn, so that what they share is still in the cache. */
const BLOCK_STEPS = 192;

@inline
function addTo(at: usize, low: v128, high: v128): void {
  v128.store(at, i32x4.add(v128.load(at), low));
  v128.store(at, i32x4.add(v128.load(at, 16), high), 16);
}

function fourRows(left: usize, rows: usize, steps: usize, end: usize, panel: usize, sums: usize, sumRows: usize): void {
  const a = left + load<i32>(rows), b = left + load<i32>(rows, 4), c = left + load<i32>(rows, 8), d = left + load<i32>(rows, 12);
  let a0 = i32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
  do {
    const step = load<usize>(steps);
    const low = v128.load(panel), high = v128.load(panel, 16);
    let pair = v128.load32_splat(a + step);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(pair, low));
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(b + step);
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(pair, low));
    b1 = i32x4.add(b1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(c + step);
    c0 = i32x4.add(c0, i32x4.dot_i16x8_s(pair, low));
    c1 = i32x4.add(c1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(d + step);
    d0 = i32x4.add(d0, i32x4.dot_i16x8_s(pair, low));
    d1 = i32x4.add(d1, i32x4.dot_i16x8_s(pair, high));
    panel += STEP_BYTES;
    steps += 4;
  } while (steps != end);
  addTo(sums + load<i32>(sumRows), a0, a1);
  addTo(sums + load<i32>(sumRows, 4), b0, b1);
  addTo(sums + load<i32>(sumRows, 8), c0, c1);
  addTo(sums + load<i32>(sumRows, 12), d0, d1);
}

function oneRow(row: usize, steps: usize, end: usize, panel: usize, sums: usize): void {
  let low = i32x4.splat(0), high = low;
  for (; steps != end; steps += 4, panel += STEP_BYTES) {
    const pair = v128.load32_splat(row + load<usize>(steps));
    low = i32x4.add(low, i32x4.dot_i16x8_s(pair, v128.load(panel)));
    high = i32x4.add(high, i32x4.dot_i16x8_s(pair, v128.load(panel, 16)));
  }
  addTo(sums, low, high);
}

/**
 * Adds left × right to `sums`. The pair that a row of `left` offers at a step lies `rows[row] + steps[step]` bytes in,
 * so a convolution needs no copy of its patches. Each row's sums start `sumRows[row]` bytes into `sums`.
 */
export function multiply(
  left: usize, rows: usize, rowCount: i32, steps: usize, stepCount: i32,
  right: usize, panelCount: i32, sums: usize, sumRows: usize,
): void {
  const panelBytes = stepCount * STEP_BYTES;
  const blocks = (stepCount + BLOCK_STEPS - 1) / BLOCK_STEPS;
  for (let block = 0; block < blocks; block++) {
    const first = (block * stepCount) / blocks;
    const from = steps + 4 * first;
    const to = steps + 4 * (((block + 1) * stepCount) / blocks);
    const panels = right + first * STEP_BYTES;
    let row = 0;
    for (; row + 4 <= rowCount; row += 4) {
      for (let p = 0; p < panelCount; p++)
        fourRows(left, rows + 4 * row, from, to, panels + p * panelBytes, sums + 32 * p, sumRows + 4 * row);
    }
    for (; row < rowCount; row++) {
      for (let p = 0; p < panelCount; p++)
        oneRow(left + load<i32>(rows + 4 * row), from, to, panels + p * panelBytes, sums + load<i32>(sumRows + 4 * row) + 32 * p);
    }
  }
}
