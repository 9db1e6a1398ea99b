// Edge pixels of one level, each with its direction and the colours on its two sides.
import { binAt, CHROMA_WEIGHT, faintSquared, levelAt, pixelAt } from './pyramid';
import { floatAt } from './tables';

export const EDGEL_BYTES = 12;

@unmanaged
export class Edgel {
  x: u16;
  y: u16;
  /** In 64ths of a turn, from 0 to 31. */
  angle: u16;
  /** From 0 to 255. */
  strength: u16;
  behind: u16;
  ahead: u16;
}

/** How far from an edge its sides' colours are read, in pixels. */
const SIDE: f32 = 2;
/** An edge must have this share of the faintest one's energy. */
const LEAST_ENERGY: f32 = 0.5;
/** An edge of this energy has half the full strength. */
const HALF_ENERGY: f32 = 1.2;

@inline
function smooth(middle: usize, aside: i32): v128 {
  return i8x16.avgr_u(v128.load(middle), i8x16.avgr_u(v128.load(middle - aside), v128.load(middle + aside)));
}

@inline
function change(from: v128, to: v128, shift: i32): v128 {
  const byte = i32x4.splat(255);
  return f32x4.convert_i32x4_s(i32x4.sub(v128.and(i32x4.shr_u(to, shift), byte), v128.and(i32x4.shr_u(from, shift), byte)));
}

@inline
function weighed(y0: v128, y1: v128, u0: v128, u1: v128, v0: v128, v1: v128): v128 {
  return f32x4.add(f32x4.mul(y0, y1), f32x4.mul(f32x4.splat(CHROMA_WEIGHT), f32x4.add(f32x4.mul(u0, u1), f32x4.mul(v0, v1))));
}

/** The colour structure tensor (Di Zenzo) of a row: its energy over that of a faint edge, and its doubled direction. */
function measureRow(pixel: usize, width: i32, energies: usize, cosines: usize, sines: usize): void {
  const stride = width << 2;
  for (let at = 4; at < stride - 4; at += 16) {
    const here = pixel + at;
    const left = smooth(here - 4, stride), right = smooth(here + 4, stride), up = smooth(here - stride, 4), down = smooth(here + stride, 4);
    const yx = change(left, right, 0), ux = change(left, right, 8), vx = change(left, right, 16);
    const yy = change(up, down, 0), uy = change(up, down, 8), vy = change(up, down, 16);
    const xx = weighed(yx, yx, ux, ux, vx, vx), downs = weighed(yy, yy, uy, uy, vy, vy), xy = weighed(yx, yy, ux, uy, vx, vy);
    const cosine = f32x4.sub(xx, downs), sine = f32x4.add(xy, xy);
    const energy = f32x4.sqrt(f32x4.add(f32x4.mul(cosine, cosine), f32x4.mul(sine, sine)));
    const faint = faintSquared(f32x4.convert_i32x4_s(v128.and(v128.load(here), i32x4.splat(255))));
    v128.store(energies + at, f32x4.div(energy, f32x4.mul(faint, f32x4.splat(4))));
    v128.store(cosines + at, cosine);
    v128.store(sines + at, sine);
  }
  store<f32>(energies, 0);
  store<f32>(energies + stride - 4, 0);
}

/** Half the angle of (x, y), in 64ths of a turn. */
@inline
function halfAngle(x: f32, y: f32): i32 {
  const ratio = (abs(x) - abs(y)) / (abs(x) + abs(y));
  let angle: f32 = 4 - ratio * (5 - ratio * ratio);
  if (x < 0) angle = 16 - angle;
  return <i32>((y < 0 ? -angle : angle) + 32.5) & 31;
}

/** `scratch` holds 9 rows of floats, each 4 longer than the level's. Returns the number of edgels. */
export function findEdgels(index: i32, directions: usize, scratch: usize, edgels: usize, most: i32): i32 {
  const level = levelAt(index), width = level.width, row = (width + 4) << 2;
  let above = scratch, here = scratch + 3 * row, below = scratch + 6 * row, count = 0;
  memory.fill(scratch, 0, 9 * row);
  for (let y = 0; y < level.height - 2; y++) {
    const spare = above;
    above = here;
    here = below;
    below = spare;
    measureRow(level.pixels + (((y + 1) * width) << 2), width, below, below + row, below + 2 * row);
    for (let x = 1; x < width - 1 && count < most; x++) {
      const energy = floatAt(here, x);
      if (energy < LEAST_ENERGY) continue;
      const cosine = floatAt(here + row, x);
      const isPeak = cosine > 0
        ? energy > floatAt(here, x - 1) && energy >= floatAt(here, x + 1)
        : energy > floatAt(above, x) && energy >= floatAt(below, x);
      if (!isPeak) continue;
      const angle = halfAngle(cosine, floatAt(here + 2 * row, x)), edgel = changetype<Edgel>(edgels + EDGEL_BYTES * count++);
      const stepX = SIDE * floatAt(directions, 8 * angle), stepY = SIDE * floatAt(directions, 8 * angle + 1);
      edgel.x = <u16>x;
      edgel.y = <u16>y;
      edgel.angle = <u16>angle;
      edgel.strength = <u16>((255 * energy) / (energy + HALF_ENERGY));
      edgel.behind = <u16>binAt(pixelAt(level, <f32>x + 0.5 - stepX, <f32>y + 0.5 - stepY));
      edgel.ahead = <u16>binAt(pixelAt(level, <f32>x + 0.5 + stepX, <f32>y + 0.5 + stepY));
    }
  }
  return count;
}
