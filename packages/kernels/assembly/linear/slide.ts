// A template's score changes little from one cell to the next, so it is first tried on every other column and row,
// and then only round the promising places.
import { sumEach } from '../lanes/sums';

const CELL_BYTES = 32;

/** Scores eight places: two cells apart along a row from `first` or, with `around`, the ring of 3×3 whose corner it is. */
@inline
function scoreEight(
  first: usize, strideBytes: i32, template: usize, columns: i32, rows: i32, around: bool, target: usize,
): void {
  let s0 = i32x4.splat(0), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
  for (let row = 0; row < rows; row++, first += strideBytes) {
    for (let at = first, end = first + columns * CELL_BYTES; at < end; at += 16, template += 16) {
      const w = v128.load(template);
      const middle = at + strideBytes;
      const lower = middle + strideBytes;
      s0 = i32x4.add(s0, i32x4.dot_i16x8_s(w, v128.load(at)));
      s1 = i32x4.add(s1, i32x4.dot_i16x8_s(w, around ? v128.load(at, 32) : v128.load(at, 64)));
      s2 = i32x4.add(s2, i32x4.dot_i16x8_s(w, around ? v128.load(at, 64) : v128.load(at, 128)));
      s3 = i32x4.add(s3, i32x4.dot_i16x8_s(w, around ? v128.load(middle) : v128.load(at, 192)));
      s4 = i32x4.add(s4, i32x4.dot_i16x8_s(w, around ? v128.load(middle, 64) : v128.load(at, 256)));
      s5 = i32x4.add(s5, i32x4.dot_i16x8_s(w, around ? v128.load(lower) : v128.load(at, 320)));
      s6 = i32x4.add(s6, i32x4.dot_i16x8_s(w, around ? v128.load(lower, 32) : v128.load(at, 384)));
      s7 = i32x4.add(s7, i32x4.dot_i16x8_s(w, around ? v128.load(lower, 64) : v128.load(at, 448)));
    }
  }
  v128.store(target, sumEach<i32>(s0, s1, s2, s3));
  v128.store(target, sumEach<i32>(s4, s5, s6, s7), 16);
}

/** Scores `columns` × `rows` places, two cells apart. */
export function slideTemplate(
  cells: usize, strideBytes: i32, columns: i32, rows: i32,
  template: usize, templateColumns: i32, templateRows: i32, scores: usize,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x += 8) {
      const first = cells + 2 * (y * strideBytes + x * CELL_BYTES);
      scoreEight(first, strideBytes, template, templateColumns, templateRows, false, scores + 4 * (y * columns + x));
    }
  }
}

/**
 * For each of `slideTemplate`'s places that is over `promising` and over its four neighbours, finds the best of the
 * 3×3 cells round it. Writes its column, row and score to `peaks`, and returns how many there are.
 */
export function refinePeaks(
  cells: usize, strideBytes: i32, columns: i32, rows: i32,
  template: usize, templateColumns: i32, templateRows: i32, scores: usize,
  promising: i32, peaks: usize,
): i32 {
  let count = 0;
  for (let y = 0, at = scores; y < rows; y++) {
    for (let x = 0; x < columns; x++, at += 4) {
      let best = load<i32>(at);
      if (best <= promising) continue;
      if ((x > 0 && load<i32>(at - 4) >= best) || (x + 1 < columns && load<i32>(at, 4) > best)) continue;
      if ((y > 0 && load<i32>(at - 4 * columns) >= best) || (y + 1 < rows && load<i32>(at + 4 * columns) > best)) continue;
      const peak = peaks + 12 * count++;
      const corner = cells + (2 * y - 1) * strideBytes + (2 * x - 1) * CELL_BYTES;
      scoreEight(corner, strideBytes, template, templateColumns, templateRows, true, peak);
      let place = 4;
      for (let i = 0; i < 8; i++) {
        if (load<i32>(peak + 4 * i) <= best) continue;
        best = load<i32>(peak + 4 * i);
        place = i < 4 ? i : i + 1;
      }
      store<i32>(peak, 2 * x - 1 + (place % 3));
      store<i32>(peak, 2 * y - 1 + place / 3, 4);
      store<i32>(peak, best, 8);
    }
  }
  return count;
}
