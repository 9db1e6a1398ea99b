// For each cell of a grid, and each of 16 outward directions, how well the image there suits a contour of the object:
// an edge nearby in that direction, with the object's colour behind it. After LINE (Hinterstoisser et al., 2012).
import { Edgel, EDGEL_BYTES } from './edgels';
import { binAt, levelAt, levelFor, pixelAt } from './pyramid';

/** Empty cells round the grid, so that a template may hang over its edge. */
export const BORDER = 10;

@unmanaged
export class Grid {
  /** 16 bytes a cell, each from 0 to 31. */
  responses: usize;
  /** One byte a cell, from 0 to 31: whether it has the object's colour. */
  fills: usize;
  /** Both with the border. */
  columns: i32;
  rows: i32;
}

/** What a response loses for each 64th of a turn that its direction is off. */
const MISMATCH = memory.data<u8>([0, 4, 18, 45, 85, 135, 190, 240]);
const PENALTIES = memory.data(64 * 16, 16);
/** What it loses a cell away, and two cells away. */
const NEAR: i8 = 60, FAR = <i8>200;
/** An edge with the object's colour on both sides loses this many 256ths. */
const BOTH_SIDES = 40;

function fillPenalties(): void {
  for (let i = 0; i < 64 * 16; i++) {
    const off = abs((((i >> 4) - 4 * (i & 15) + 32) & 63) - 32);
    store<u8>(PENALTIES + i, off < 8 ? load<u8>(MISMATCH + off) : 255);
  }
}

@inline
function response(angle: i32, strength: i32, own: i32, other: i32): v128 {
  const value = (strength * own * (65536 - BOTH_SIDES * other)) >>> 24;
  return i8x16.sub_sat_u(i8x16.splat(<i8>value), v128.load(PENALTIES + (angle << 4)));
}

@inline
function spread(own: v128, before: v128, after: v128, first: v128, last: v128): v128 {
  const near = i8x16.sub_sat_u(i8x16.max_u(before, after), i8x16.splat(NEAR));
  return i8x16.max_u(own, i8x16.max_u(near, i8x16.sub_sat_u(i8x16.max_u(first, last), i8x16.splat(FAR))));
}

/** The bin of the colour at each cell, without the border. `cell` is a cell's side in the frame's pixels. */
export function binCells(across: i32, down: i32, cell: f32, bins: usize): void {
  const level = levelFor(cell), step = cell * level.zoom;
  for (let y = 0; y < down; y++) {
    const row = pixelAt(level, 0, (<f32>y + 0.5) * step);
    for (let x = 0; x < across; x++, bins += 2) store<u16>(bins, binAt(row + (min(level.width - 1, <i32>((<f32>x + 0.5) * step)) << 2)));
  }
}

/** Spreads the responses over neighbouring cells, in place. `scratch` holds five rows. */
function spreadResponses(grid: Grid, scratch: usize): void {
  const stride = grid.columns << 4, end = stride - (BORDER << 4);
  let first = scratch, before = first + stride, own = before + stride, after = own + stride, last = after + stride;
  memory.fill(scratch, 0, 5 * stride);
  for (let y = BORDER - 2; y < grid.rows - BORDER; y++) {
    const spare = first, row = grid.responses + y * stride;
    first = before;
    before = own;
    own = after;
    after = last;
    last = spare;
    for (let at = BORDER << 4; at < end; at += 16) {
      const cell = row + 2 * stride + at - 32;
      const fresh = spread(v128.load(cell, 32), v128.load(cell, 16), v128.load(cell, 48), v128.load(cell), v128.load(cell, 64));
      v128.store(last + at, fresh);
      const values = spread(v128.load(own + at), v128.load(before + at), v128.load(after + at), v128.load(first + at), fresh);
      // Where every direction responds, as in texture, a response says less.
      let mean = i8x16.avgr_u(values, v128.shuffle<i64>(values, values, 1, 0));
      mean = i8x16.avgr_u(mean, v128.shuffle<i32>(mean, mean, 1, 0, 3, 2));
      mean = i8x16.avgr_u(mean, v128.shuffle<i16>(mean, mean, 1, 0, 3, 2, 5, 4, 7, 6));
      v128.store(row + at, i8x16.shr_u(i8x16.sub_sat_u(values, i8x16.shr_u(mean, 2)), 3));
    }
  }
}

export function drawResponses(
  grid: Grid, cell: f32, level: i32, edgels: usize, count: i32, bins: usize, palette: usize, scratch: usize,
): void {
  if (!load<u8>(PENALTIES, 1)) fillPenalties();
  const columns = grid.columns, rows = grid.rows, stride = columns << 4;
  const zoom: f32 = 1 / (cell * levelAt(level).zoom), corner = grid.responses + BORDER * (stride + 16);
  memory.fill(grid.responses, 0, rows * stride);
  memory.fill(grid.fills, 0, rows * columns);
  for (let i = 0; i < count; i++) {
    const edgel = changetype<Edgel>(edgels + EDGEL_BYTES * i);
    const behind = <i32>load<u8>(palette + edgel.behind), ahead = <i32>load<u8>(palette + edgel.ahead);
    if ((behind | ahead) < 32) continue;
    const target = corner + <i32>((<f32>edgel.y + 0.5) * zoom) * stride + (<i32>((<f32>edgel.x + 0.5) * zoom) << 4);
    const forwards = response(edgel.angle, edgel.strength, behind, ahead), back = response(edgel.angle + 32, edgel.strength, ahead, behind);
    v128.store(target, i8x16.max_u(v128.load(target), i8x16.max_u(forwards, back)));
  }
  spreadResponses(grid, scratch);
  for (let y = BORDER; y < rows - BORDER; y++) {
    const fills = grid.fills + y * columns;
    for (let x = BORDER; x < columns - BORDER; x++, bins += 2) store<u8>(fills + x, load<u8>(palette + load<u16>(bins)) >> 3);
  }
}
