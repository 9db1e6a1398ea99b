/** The binomial weights 1 6 15 20 15 6 1, given the sums of the taps that share one. */
@inline
function weigh(centre: v128, near: v128, middle: v128, far: v128): v128 {
  return i16x8.add(
    i16x8.add(i16x8.mul(centre, i16x8.splat(20)), i16x8.mul(near, i16x8.splat(15))),
    i16x8.add(i16x8.mul(middle, i16x8.splat(6)), far),
  );
}

/** In sixteenths of a grey level. */
@inline
function blurDown(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  return i16x8.shr_u(i16x8.add(weigh(d, i16x8.add(c, e), i16x8.add(b, f), i16x8.add(a, g)), i16x8.splat(8)), 4);
}

@inline
function blurAcross(at: usize): v128 {
  const sums = weigh(
    v128.load(at, 6),
    i16x8.add(v128.load(at, 4), v128.load(at, 8)),
    i16x8.add(v128.load(at, 2), v128.load(at, 10)),
    i16x8.add(v128.load(at), v128.load(at, 12)),
  );
  return i16x8.shr_u(i16x8.add(sums, i16x8.splat(128)), 8);
}

/** The line's pixels start 16 bytes in. Its ends are repeated outwards first. */
function finishRow(line: usize, width: i32, target: usize): void {
  v128.store(line, v128.load16_splat(line, 16));
  v128.store(line + 2 * width, v128.load16_splat(line + 2 * width, 14), 16);
  for (let at = line + 10, end = target + width; target < end; at += 32, target += 16) {
    v128.store(target, i8x16.narrow_i16x8_u(blurAcross(at), blurAcross(at + 16)));
  }
}

@inline
function rowAt(source: usize, width: i32, height: i32, y: i32): usize {
  return source + min(max(y, 0), height - 1) * width;
}

/** A Gaussian blur of 1.22 pixels, two rows at a time, which share their loads. `lines` takes 4 · width + 128 bytes. */
export function smooth(source: usize, width: i32, height: i32, target: usize, lines: usize): void {
  const second = lines + 2 * width + 64;
  for (let y = 0; y < height; y += 2, target += 2 * width) {
    const r0 = rowAt(source, width, height, y - 3), r1 = rowAt(source, width, height, y - 2);
    const r2 = rowAt(source, width, height, y - 1), r3 = rowAt(source, width, height, y);
    const r4 = rowAt(source, width, height, y + 1), r5 = rowAt(source, width, height, y + 2);
    const r6 = rowAt(source, width, height, y + 3), r7 = rowAt(source, width, height, y + 4);
    for (let x = 0; x < width; x += 8) {
      const b = v128.load8x8_u(r1 + x), c = v128.load8x8_u(r2 + x), d = v128.load8x8_u(r3 + x);
      const e = v128.load8x8_u(r4 + x), f = v128.load8x8_u(r5 + x), g = v128.load8x8_u(r6 + x);
      v128.store(lines + 2 * x, blurDown(v128.load8x8_u(r0 + x), b, c, d, e, f, g), 16);
      v128.store(second + 2 * x, blurDown(b, c, d, e, f, g, v128.load8x8_u(r7 + x)), 16);
    }
    finishRow(lines, width, target);
    if (y + 1 < height) finishRow(second, width, target + width);
  }
}
