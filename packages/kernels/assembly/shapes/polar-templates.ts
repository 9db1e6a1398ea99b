// Templates in polar coordinates. Round one place, the responses are laid out with the angle running along memory, so
// that rolling a template is a shift, and one template is tried at 32 rolls by two vector additions for each feature.
import { sumLanes } from '../lanes/sums';
import { BORDER, Grid } from './responses';
import { LINES } from './search-lines';
import { floatAt } from './tables';

const RINGS = 10;
const ANGLES = 32;
/** A template is a bias, then this many groups of eight features. Eight responses add up within a byte. */
const GROUPS = 8;
/** Of 16 cells near a place, the equivalent of 3 must have the object's colour. */
const LEAST_FILL = 3 * 31;
/** For each ring: 16 directions relative to the angle, then the fill. A row has every angle twice over. */
const ROW = 2 * ANGLES, RING = 17 * ROW;
/** No fit runs during a search, so the table borrows its lines' memory. */
const TABLE = (LINES + 63) & ~63;
/** For each ring and angle, its cell's index from the middle one. */
const OFFSETS = memory.data(RINGS * ANGLES * 4, 16);
const BLOCK = memory.data(512, 16);
const LANES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);

function placeRings(grid: Grid, directions: usize): void {
  for (let i = 0; i < RINGS * ANGLES; i++) {
    const radius = <f32>(i / ANGLES + 1), direction = directions + 64 * (i % ANGLES);
    store<i32>(OFFSETS + (i << 2), <i32>nearest(radius * floatAt(direction, 1)) * grid.columns + <i32>nearest(radius * floatAt(direction, 0)));
  }
}

@inline
function offsetAt(ring: i32, angle: i32): i32 {
  return load<i32>(OFFSETS + ((ring * ANGLES + angle) << 2));
}

/**
 * Rates every other cell of every other row as the middle of any object: it has the object's colour, and edges that
 * face away from it on all sides. Writes one byte for each.
 */
export function rateLocations(grid: Grid, directions: usize, ratings: usize): void {
  placeRings(grid, directions);
  const columns = grid.columns;
  for (let y = BORDER; y < grid.rows - BORDER; y += 2) {
    for (let x = BORDER; x < columns - BORDER; x += 2, ratings++) {
      const at = y * columns + x, fills = grid.fills + at, responses = grid.responses + (at << 4);
      let fill = 0;
      for (let angle = 0; angle < ANGLES; angle += 4) fill += <i32>load<u8>(fills + offsetAt(1, angle)) + <i32>load<u8>(fills + offsetAt(4, angle + 2));
      store<u8>(ratings, 0);
      if (fill < LEAST_FILL) continue;
      let closure = i8x16.splat(0);
      for (let direction = 0; direction < 16; direction++) {
        let best = i8x16.splat(0);
        for (let ring = 0; ring < RINGS; ring += 2) best = i8x16.max_u(best, v128.load(responses + (offsetAt(ring + 1, 2 * direction) << 4)));
        // An edge that is tilted by one direction still closes the shape.
        const isNear = i8x16.le_u(v128.and(i8x16.sub(v128.load(LANES), i8x16.splat(<i8>(direction - 2))), i8x16.splat(15)), i8x16.splat(4));
        closure = i8x16.max_u(closure, v128.and(best, isNear));
      }
      const total = sumLanes<i32>(i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(closure)));
      store<u8>(ratings, min(255, (total * (min(fill, 380) + 120)) / 900));
    }
  }
}

/** One of the four rounds that transpose 16 rows of 16 bytes. */
@inline
function interleave(source: usize, target: usize, stride: i32, copy: i32): void {
  for (let i = 0; i < 8; i++, source += 16, target += 2 * stride) {
    const a = v128.load(source), b = v128.load(source, 128);
    const low = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const high = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    v128.store(target, low);
    v128.store(target + stride, high);
    if (copy) {
      v128.store(target + copy, low);
      v128.store(target + stride + copy, high);
    }
  }
}

function fillTable(grid: Grid, at: i32): void {
  const responses = grid.responses + (at << 4), fills = grid.fills + at, wrap = i8x16.splat(15), one = i8x16.splat(1);
  for (let ring = 0; ring < RINGS; ring++) {
    let turned = v128.load(LANES);
    for (let half = 0; half < ANGLES; half += 16) {
      const rows = TABLE + ring * RING + half;
      for (let i = 0; i < 16; i += 2) {
        const even = offsetAt(ring, half + i), odd = offsetAt(ring, half + i + 1), next = v128.and(i8x16.add(turned, one), wrap);
        // An odd angle lies half way between two directions.
        const between = v128.load(responses + (odd << 4));
        v128.store(BLOCK + (i << 4), i8x16.swizzle(v128.load(responses + (even << 4)), turned));
        v128.store(BLOCK + (i << 4), i8x16.avgr_u(i8x16.swizzle(between, turned), i8x16.swizzle(between, next)), 16);
        const pair = <u16>load<u8>(fills + even) | (<u16>load<u8>(fills + odd) << 8);
        store<u16>(rows + i, pair, 16 * ROW);
        store<u16>(rows + i, pair, 16 * ROW + ANGLES);
        turned = next;
      }
      interleave(BLOCK, BLOCK + 256, 16, 0);
      interleave(BLOCK + 256, BLOCK, 16, 0);
      interleave(BLOCK, BLOCK + 256, 16, 0);
      interleave(BLOCK + 256, rows, ROW, ANGLES);
    }
  }
}

/**
 * Tries every template at every roll, at each of `count` cells. For each cell it writes the `kept` best templates, each
 * as one integer: the score times 2¹⁶, the template times 32, and the roll.
 */
export function matchTemplates(
  grid: Grid, directions: usize, cells: usize, count: i32, templates: usize, templateCount: i32, kept: i32, matches: usize,
): void {
  placeRings(grid, directions);
  for (let i = 0; i < count; i++, matches += kept << 2) {
    fillTable(grid, load<i32>(cells + (i << 2)));
    memory.fill(matches, 0, kept << 2);
    let least = i8x16.splat(0);
    for (let template = 0, features = templates; template < templateCount; template++) {
      // Pairs of rolls are added as words. Taking the odd rolls' own sums away then leaves the even ones'.
      let all = v128.load16_splat(features), allLater = all, odd = all, oddLater = all;
      all = allLater = i16x8.add(all, i16x8.shl(all, 8));
      features += 2;
      for (let group = 0; group < GROUPS; group++, features += 16) {
        const a = TABLE + load<u16>(features), b = TABLE + load<u16>(features, 2), c = TABLE + load<u16>(features, 4), d = TABLE + load<u16>(features, 6);
        let first = i8x16.add(i8x16.add(v128.load(a), v128.load(b)), i8x16.add(v128.load(c), v128.load(d)));
        let later = i8x16.add(i8x16.add(v128.load(a, 16), v128.load(b, 16)), i8x16.add(v128.load(c, 16), v128.load(d, 16)));
        const e = TABLE + load<u16>(features, 8), f = TABLE + load<u16>(features, 10), g = TABLE + load<u16>(features, 12), h = TABLE + load<u16>(features, 14);
        first = i8x16.add(first, i8x16.add(i8x16.add(v128.load(e), v128.load(f)), i8x16.add(v128.load(g), v128.load(h))));
        later = i8x16.add(later, i8x16.add(i8x16.add(v128.load(e, 16), v128.load(f, 16)), i8x16.add(v128.load(g, 16), v128.load(h, 16))));
        all = i16x8.add(all, first);
        odd = i16x8.add(odd, i16x8.shr_u(first, 8));
        allLater = i16x8.add(allLater, later);
        oddLater = i16x8.add(oddLater, i16x8.shr_u(later, 8));
      }
      const even = i16x8.sub(all, i16x8.shl(odd, 8)), evenLater = i16x8.sub(allLater, i16x8.shl(oddLater, 8));
      let best = i16x8.max_s(i16x8.max_s(even, odd), i16x8.max_s(evenLater, oddLater));
      if (!v128.any_true(i16x8.gt_s(best, least))) continue;
      best = i16x8.max_s(best, v128.shuffle<i64>(best, best, 1, 0));
      best = i16x8.max_s(best, v128.shuffle<i32>(best, best, 1, 0, 3, 2));
      best = i16x8.max_s(best, v128.shuffle<i16>(best, best, 1, 0, 3, 2, 5, 4, 7, 6));
      const evens = i8x16.bitmask(i16x8.eq(even, best)) | (i8x16.bitmask(i16x8.eq(evenLater, best)) << 16);
      const odds = i8x16.bitmask(i16x8.eq(odd, best)) | (i8x16.bitmask(i16x8.eq(oddLater, best)) << 16);
      const match = (<i32>i16x8.extract_lane_u(best, 0) << 16) | (template << 5) | ctz((evens & 0x55555555) | (odds & 0xaaaaaaaa));
      let slot = matches + ((kept - 1) << 2);
      for (; slot > matches && load<i32>(slot - 4) < match; slot -= 4) store<i32>(slot, load<i32>(slot - 4));
      store<i32>(slot, match);
      least = v128.load16_splat(matches + ((kept - 1) << 2), 2);
    }
  }
}
