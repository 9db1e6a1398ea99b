// A sparse row is a list of blocks of 16 values, with each block's 16-bit position.
import { highFloats, lowFloats } from '../lanes/numbers';
import { sumEach, sumLanes } from '../lanes/sums';

export function bytesToFloats(values: usize, blockCount: i32, target: usize): void {
  for (let i = 0; i < 2 * blockCount; i++, target += 32) {
    const words = v128.load8x8_s(values + 8 * i);
    v128.store(target, lowFloats(words));
    v128.store(target, highFloats(words), 16);
  }
}

@inline
function dotBlock(a: usize, b: usize): v128 {
  return f32x4.add(
    f32x4.add(f32x4.mul(v128.load(a), v128.load(b)), f32x4.mul(v128.load(a, 16), v128.load(b, 16))),
    f32x4.add(f32x4.mul(v128.load(a, 32), v128.load(b, 32)), f32x4.mul(v128.load(a, 48), v128.load(b, 48))),
  );
}

export function squaredLength(values: usize, blockCount: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < blockCount; i++, values += 64) sum = f32x4.add(sum, dotBlock(values, values));
  return sumLanes<f32>(sum);
}

export function dotRow(weights: usize, blocks: usize, values: usize, blockCount: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < blockCount; i++, values += 64) {
    sum = f32x4.add(sum, dotBlock(weights + (<usize>load<u16>(blocks + 2 * i) << 6), values));
  }
  return sumLanes<f32>(sum);
}

export function addRow(weights: usize, blocks: usize, values: usize, blockCount: i32, amount: f32): void {
  const scale = f32x4.splat(amount);
  for (let i = 0; i < blockCount; i++, values += 64) {
    const at = weights + (<usize>load<u16>(blocks + 2 * i) << 6);
    v128.store(at, f32x4.add(v128.load(at), f32x4.mul(v128.load(values), scale)));
    v128.store(at, f32x4.add(v128.load(at, 16), f32x4.mul(v128.load(values, 16), scale)), 16);
    v128.store(at, f32x4.add(v128.load(at, 32), f32x4.mul(v128.load(values, 32), scale)), 32);
    v128.store(at, f32x4.add(v128.load(at, 48), f32x4.mul(v128.load(values, 48), scale)), 48);
  }
}

@inline
function dotBytes(weights: usize, low: v128, high: v128): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(v128.load8x8_s(weights), low), i32x4.dot_i16x8_s(v128.load8x8_s(weights, 8), high));
}

/** A row of bytes against four outputs, whose byte weights lie side by side in each block. */
export function scoreRow(weights: usize, blocks: usize, values: usize, blockCount: i32, sums: usize): void {
  let a = i32x4.splat(0), b = a, c = a, d = a;
  for (let i = 0; i < blockCount; i++, values += 16) {
    const at = weights + (<usize>load<u16>(blocks + 2 * i) << 6);
    const low = v128.load8x8_s(values);
    const high = v128.load8x8_s(values, 8);
    a = i32x4.add(a, dotBytes(at, low, high));
    b = i32x4.add(b, dotBytes(at + 16, low, high));
    c = i32x4.add(c, dotBytes(at + 32, low, high));
    d = i32x4.add(d, dotBytes(at + 48, low, high));
  }
  v128.store(sums, sumEach<i32>(a, b, c, d));
}
