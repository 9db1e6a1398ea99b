import { sumEach, sumLanes } from '../lanes/sums';

@inline
function product(a: usize, b: usize): v128 {
  return f32x4.mul(v128.load(a), v128.load(b));
}

export function dotFloats(a: usize, b: usize, count: i32): f32 {
  let even = f32x4.splat(0), odd = even, rest: f32 = 0;
  const end = a + 4 * count;
  for (; a + 32 <= end; a += 32, b += 32) {
    even = f32x4.add(even, product(a, b));
    odd = f32x4.add(odd, product(a + 16, b + 16));
  }
  for (; a < end; a += 4, b += 4) rest += load<f32>(a) * load<f32>(b);
  return sumLanes<f32>(f32x4.add(even, odd)) + rest;
}

/** A row's products with four vectors that lie one after another, which share its loads. */
@inline
function dotFour(row: usize, weights: usize, bytes: i32): v128 {
  let a = f32x4.splat(0), b = a, c = a, d = a, rest = a;
  const end = row + bytes;
  for (; row + 16 <= end; row += 16, weights += 16) {
    a = f32x4.add(a, product(row, weights));
    b = f32x4.add(b, product(row, weights + bytes));
    c = f32x4.add(c, product(row, weights + 2 * bytes));
    d = f32x4.add(d, product(row, weights + 3 * bytes));
  }
  for (; row < end; row += 4, weights += 4) {
    const four = f32x4(load<f32>(weights), load<f32>(weights + bytes), load<f32>(weights + 2 * bytes), load<f32>(weights + 3 * bytes));
    rest = f32x4.add(rest, f32x4.mul(v128.load32_splat(row), four));
  }
  return f32x4.add(sumEach<f32>(a, b, c, d), rest);
}

/** For each row in turn, its product with each of `outputs` vectors of weights, plus that one's bias. */
export function dotEach(
  weights: usize, biases: usize, outputs: i32, rows: usize, dimensions: i32, count: i32, results: usize,
): void {
  const bytes = 4 * dimensions;
  for (let i = 0; i < count; i++, rows += bytes, results += 4 * outputs) {
    let k = 0;
    for (; k + 4 <= outputs; k += 4) {
      v128.store(results + 4 * k, f32x4.add(dotFour(rows, weights + k * bytes, bytes), v128.load(biases + 4 * k)));
    }
    for (; k < outputs; k++) store<f32>(results + 4 * k, dotFloats(weights + k * bytes, rows, dimensions) + load<f32>(biases + 4 * k));
  }
}

export function addFloats(target: usize, values: usize, count: i32, amount: f32): void {
  const scale = f32x4.splat(amount);
  const end = target + 4 * count;
  for (; target + 16 <= end; target += 16, values += 16) {
    v128.store(target, f32x4.add(v128.load(target), f32x4.mul(scale, v128.load(values))));
  }
  for (; target < end; target += 4, values += 4) store<f32>(target, load<f32>(target) + amount * load<f32>(values));
}
