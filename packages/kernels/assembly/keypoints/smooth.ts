/** The binomial weights 1 6 15 20 15 6 1, given the sums of the taps that share one. */
@inline
function weigh(centre: v128, near: v128, middle: v128, far: v128): v128 {
  return i16x8.add(
    i16x8.add(i16x8.mul(centre, i16x8.splat(20)), i16x8.mul(near, i16x8.splat(15))),
    i16x8.add(i16x8.mul(middle, i16x8.splat(6)), far),
  );
}

@inline
function sumOfRows(a: usize, b: usize): v128 {
  return i16x8.add(v128.load8x8_u(a), v128.load8x8_u(b));
}

/** A Gaussian blur of 1.22 pixels. `line` holds width + 16 numbers of 16 bits. */
export function smooth(source: usize, width: i32, height: i32, target: usize, line: usize): void {
  for (let y = 0; y < height; y++, target += width) {
    const row = source + y * width;
    const up1 = row - min(y, 1) * width, up2 = row - min(y, 2) * width, up3 = row - min(y, 3) * width;
    const left = height - 1 - y;
    const down1 = row + min(left, 1) * width, down2 = row + min(left, 2) * width, down3 = row + min(left, 3) * width;
    for (let x = 0; x < width; x += 8) {
      const sums = weigh(
        v128.load8x8_u(row + x),
        sumOfRows(up1 + x, down1 + x),
        sumOfRows(up2 + x, down2 + x),
        sumOfRows(up3 + x, down3 + x),
      );
      v128.store(line + 2 * x, i16x8.shr_u(i16x8.add(sums, i16x8.splat(8)), 4), 6);
    }
    for (let i = 0; i < 3; i++) {
      store<u16>(line + 2 * i, load<u16>(line, 6));
      store<u16>(line + 2 * (width + i), load<u16>(line + 2 * width, 4), 6);
    }
    for (let x = 0; x < width; x += 8) {
      const at = line + 2 * x;
      const sums = weigh(
        v128.load(at, 6),
        i16x8.add(v128.load(at, 4), v128.load(at, 8)),
        i16x8.add(v128.load(at, 2), v128.load(at, 10)),
        i16x8.add(v128.load(at), v128.load(at, 12)),
      );
      const values = i16x8.shr_u(i16x8.add(sums, i16x8.splat(128)), 8);
      v128.store64_lane(target + x, i8x16.narrow_i16x8_u(values, values), 0);
    }
  }
}
