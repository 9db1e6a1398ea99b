import { sumLanes } from '../lanes/sums';

/**
 * The weighted cosine between a template and every place in a map of cells, four places at a time.
 * `scratch` takes 16 bytes for each cell of the template, then 4 for each of the map.
 */
export function correlate(
  map: usize, mapColumns: i32, mapRows: i32, template: usize, weights: usize, columns: i32, rows: i32, scratch: usize,
  scores: usize, centring: f32,
): void {
  const energies = scratch + 16 * columns * rows;
  for (let i = 0; i < mapColumns * mapRows; i++) {
    const cell = v128.load(map + 16 * i);
    store<f32>(energies + 4 * i, <f32>sumLanes<i32>(i32x4.dot_i16x8_s(cell, cell)));
  }
  let edges = f32x4.splat(0), tones = edges, total: f32 = 1e-6;
  for (let i = 0; i < columns * rows; i++) {
    const weight = v128.load32_splat(weights + 4 * i);
    edges = f32x4.add(edges, f32x4.mul(weight, f32x4.convert_i32x4_s(v128.load16x4_s(template + 16 * i))));
    tones = f32x4.add(tones, f32x4.mul(weight, f32x4.convert_i32x4_s(v128.load16x4_s(template + 16 * i, 8))));
    total += load<f32>(weights + 4 * i);
  }
  const share = f32x4.splat(centring / total);
  const mean = i16x8.narrow_i32x4_s(
    i32x4.trunc_sat_f32x4_s(f32x4.mul(edges, share)), i32x4.trunc_sat_f32x4_s(f32x4.mul(tones, share)),
  );
  let ownEnergy: f32 = 1;
  for (let i = 0; i < columns * rows; i++) {
    const cell = v128.load(template + 16 * i);
    const weighted = i16x8.q15mulr_sat_s(i16x8.sub(cell, mean), i16x8.splat(<i16>(load<f32>(weights + 4 * i) * 32767)));
    v128.store(scratch + 16 * i, weighted);
    ownEnergy += <f32>sumLanes<i32>(i32x4.dot_i16x8_s(cell, weighted));
  }
  const across = mapColumns - columns + 1;
  for (let y = 0; y <= mapRows - rows; y++, scores += 4 * across) {
    for (let x = 0; x < across; x += 4) {
      let a = i32x4.splat(0), b = a, c = a, d = a, energy = f32x4.splat(1);
      for (let row = 0, i = 0; row < rows; row++) {
        for (let at = (y + row) * mapColumns + x, end = at + columns; at < end; at++, i++) {
          const cell = v128.load(scratch + 16 * i);
          const seen = map + 16 * at;
          a = i32x4.add(a, i32x4.dot_i16x8_s(cell, v128.load(seen)));
          b = i32x4.add(b, i32x4.dot_i16x8_s(cell, v128.load(seen, 16)));
          c = i32x4.add(c, i32x4.dot_i16x8_s(cell, v128.load(seen, 32)));
          d = i32x4.add(d, i32x4.dot_i16x8_s(cell, v128.load(seen, 48)));
          energy = f32x4.add(energy, f32x4.mul(v128.load32_splat(weights + 4 * i), v128.load(energies + 4 * at)));
        }
      }
      const shared = f32x4.convert_i32x4_s(i32x4(sumLanes<i32>(a), sumLanes<i32>(b), sumLanes<i32>(c), sumLanes<i32>(d)));
      v128.store(scores + 4 * x, f32x4.div(shared, f32x4.sqrt(f32x4.mul(energy, f32x4.splat(ownEnergy)))));
    }
  }
}
