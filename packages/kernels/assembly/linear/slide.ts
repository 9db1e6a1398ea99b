import { sumEach } from '../dense/lanes';

const CELL_BYTES = 32;

/** Slides a template over a grid of cells, eight places at a time. `scores` has `columns` entries a row. */
export function slideTemplate(
  cells: usize, strideBytes: i32, columns: i32, rows: i32,
  template: usize, templateColumns: i32, templateRows: i32, scores: usize,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x += 8) {
      let s0 = i32x4.splat(0), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
      let weights = template;
      for (let row = 0; row < templateRows; row++) {
        let at = cells + (y + row) * strideBytes + x * CELL_BYTES;
        for (const end = at + templateColumns * CELL_BYTES; at < end; at += 16, weights += 16) {
          const w = v128.load(weights);
          s0 = i32x4.add(s0, i32x4.dot_i16x8_s(w, v128.load(at)));
          s1 = i32x4.add(s1, i32x4.dot_i16x8_s(w, v128.load(at, 32)));
          s2 = i32x4.add(s2, i32x4.dot_i16x8_s(w, v128.load(at, 64)));
          s3 = i32x4.add(s3, i32x4.dot_i16x8_s(w, v128.load(at, 96)));
          s4 = i32x4.add(s4, i32x4.dot_i16x8_s(w, v128.load(at, 128)));
          s5 = i32x4.add(s5, i32x4.dot_i16x8_s(w, v128.load(at, 160)));
          s6 = i32x4.add(s6, i32x4.dot_i16x8_s(w, v128.load(at, 192)));
          s7 = i32x4.add(s7, i32x4.dot_i16x8_s(w, v128.load(at, 224)));
        }
      }
      const target = scores + 4 * (y * columns + x);
      v128.store(target, sumEach(s0, s1, s2, s3));
      v128.store(target, sumEach(s4, s5, s6, s7), 16);
    }
  }
}

/** Lists the places whose score is over `least` and over those of their four neighbours. Returns how many. */
export function findPeaks(scores: usize, columns: i32, rows: i32, least: i32, peaks: usize): i32 {
  let count = 0;
  for (let y = 0, place = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, place++) {
      const at = scores + 4 * place;
      const score = load<i32>(at);
      if (score <= least) continue;
      if ((x > 0 && load<i32>(at - 4) >= score) || (x + 1 < columns && load<i32>(at, 4) > score)) continue;
      if ((y > 0 && load<i32>(at - 4 * columns) >= score) || (y + 1 < rows && load<i32>(at + 4 * columns) > score)) continue;
      store<i32>(peaks + 4 * count++, place);
    }
  }
  return count;
}
