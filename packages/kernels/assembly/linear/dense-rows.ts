import { sumLanes } from '../lanes/sums';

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

export function dotEach(weights: usize, rows: usize, dimensions: i32, count: i32, bias: f32, results: usize): void {
  for (let i = 0; i < count; i++, rows += 4 * dimensions) store<f32>(results + 4 * i, dotFloats(weights, rows, dimensions) + bias);
}

export function addFloats(target: usize, values: usize, count: i32, amount: f32): void {
  const scale = f32x4.splat(amount);
  const end = target + 4 * count;
  for (; target + 16 <= end; target += 16, values += 16) {
    v128.store(target, f32x4.add(v128.load(target), f32x4.mul(scale, v128.load(values))));
  }
  for (; target < end; target += 4, values += 4) store<f32>(target, load<f32>(target) + amount * load<f32>(values));
}
