// Short lines across the projected edges. Along each, 16 places get the likelihood that the edge lies there: from the
// colours on either side (as in SRT3D, Stoiber et al., 2022) times the gradient along the line.
import { roundFloats } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';
import { storeJacobian } from './equations';
import { binOf, CHROMA_WEIGHT, faintSquared, Level, levelFor, regionLeft, regionTop } from './pyramid';
import { CONTOUR_POINTS, CREASE_POINTS, floatAt, PER_UNIT, Plan, Pose, Shape, wordAt } from './tables';

/** A line is a term of 8 floats, then the likelihood, the edge strength and the colours' likelihood of each place. */
export const LINE_BYTES = 32 + 3 * 64;
export const LIKELIHOODS = 32;
export const EDGES = 96;
export const REGIONS = 160;
/** The first two places are never used, so those of the last row hold the line's pixel. */
export const PLACE = REGIONS;
export const LINES = memory.data((CONTOUR_POINTS + CREASE_POINTS) * LINE_BYTES + 16, 16);

/** How likely a place with no gradient is, against 1 for a clear edge. */
const NO_EDGE: f32 = 0.05;
/** An edge counts for nothing once the square of its tangent, from the expected direction, is 1 over this. */
const STRICTNESS: f32 = 4;

/** A row is 16 floats, with 4 spare on either side. */
const ROW = 96;
const ROWS = memory.data(8 * ROW + 16, 16) + 16;
const SUMS = ROWS, DIFFERENCES = ROWS + 3 * ROW, BELIEFS = ROWS + 6 * ROW, ENERGIES = ROWS + 7 * ROW;
/** Offsets of each place from the line's middle, in steps. */
export const PLACES = memory.data<f32>([-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7], 16);
const USABLE = memory.data<f32>([0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0], 16);
export const USABLE_PLACES: f32 = 13;
/** How surely the samples beside an edge, the nearest first, are on their own side of it. */
const SIDEDNESS = memory.data<f32>([0.5, 0.75, 0.75, 0.65], 16);
/** For four samples on each of two rails: addresses, then fractions in x and in y. */
const TAPS = memory.data(96, 16);

@inline
function placeTaps(level: Level, xs: v128, ys: v128, taps: usize): void {
  const none = f32x4.splat(0);
  xs = f32x4.pmin(f32x4.pmax(none, xs), f32x4.splat(<f32>level.width - 1.01));
  ys = f32x4.pmin(f32x4.pmax(none, ys), f32x4.splat(<f32>level.height - 1.01));
  const fineX = roundFloats(f32x4.mul(xs, f32x4.splat(128))), fineY = roundFloats(f32x4.mul(ys, f32x4.splat(128)));
  const index = i32x4.add(i32x4.mul(i32x4.shr_s(fineY, 7), i32x4.splat(level.width)), i32x4.shr_s(fineX, 7));
  v128.store(taps, i32x4.add(i32x4.shl(index, 2), i32x4.splat(<i32>level.pixels)));
  v128.store(taps, v128.and(fineX, i32x4.splat(127)), 16);
  v128.store(taps, v128.and(fineY, i32x4.splat(127)), 32);
}

/** A bilinear sample, as four integers 128² times too large. */
@inline
function readTap(tap: usize, stride: i32): v128 {
  const address = load<u32>(tap), fraction = load<i32>(tap, 16);
  const upper = v128.load8x8_u(address), lower = v128.load8x8_u(address + stride);
  const pair = i16x8.add(i16x8.shl(upper, 7), i16x8.mul(i16x8.sub(lower, upper), v128.load16_splat(tap, 32)));
  return i32x4.dot_i16x8_s(v128.shuffle<i16>(pair, pair, 0, 4, 1, 5, 2, 6, 3, 7), i32x4.splat((128 - fraction) | (fraction << 16)));
}

@inline
function storeChannels(row: usize, a: v128, b: v128, c: v128, d: v128): void {
  const ab = v128.shuffle<i32>(a, b, 0, 4, 1, 5), cd = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const last = v128.shuffle<i64>(v128.shuffle<i32>(a, b, 2, 6, 3, 7), v128.shuffle<i32>(c, d, 2, 6, 3, 7), 0, 2);
  const scale = f32x4.splat(1.0 / 32768);
  v128.store(row, f32x4.mul(f32x4.convert_i32x4_s(v128.shuffle<i64>(ab, cd, 0, 2)), scale));
  v128.store(row, f32x4.mul(f32x4.convert_i32x4_s(v128.shuffle<i64>(ab, cd, 1, 3)), scale), ROW);
  v128.store(row, f32x4.mul(f32x4.convert_i32x4_s(last), scale), 2 * ROW);
}

@inline
function believe(colour: v128, palette: usize): f32 {
  const whole = i32x4.shr_u(i32x4.add(colour, i32x4.splat(1 << 14)), 15);
  return <f32>load<u8>(palette + binOf(i32x4.extract_lane(whole, 0), i32x4.extract_lane(whole, 1), i32x4.extract_lane(whole, 2)));
}

/** Samples two rails, a step to either side of the line. Their difference tells an edge's direction. */
function sampleRails(level: Level, x: f32, y: f32, stepX: f32, stepY: f32, palette: usize): void {
  const stride = level.width << 2;
  for (let at = 0; at < 64; at += 16) {
    const along = f32x4.add(v128.load(PLACES + at), f32x4.splat(0.5));
    const xs = f32x4.add(f32x4.splat(x - 0.5), f32x4.mul(along, f32x4.splat(stepX)));
    const ys = f32x4.add(f32x4.splat(y - 0.5), f32x4.mul(along, f32x4.splat(stepY)));
    placeTaps(level, f32x4.add(xs, f32x4.splat(stepY)), f32x4.sub(ys, f32x4.splat(stepX)), TAPS);
    placeTaps(level, f32x4.sub(xs, f32x4.splat(stepY)), f32x4.add(ys, f32x4.splat(stepX)), TAPS + 48);
    const a0 = readTap(TAPS, stride), a1 = readTap(TAPS + 4, stride), a2 = readTap(TAPS + 8, stride), a3 = readTap(TAPS + 12, stride);
    const b0 = readTap(TAPS + 48, stride), b1 = readTap(TAPS + 52, stride), b2 = readTap(TAPS + 56, stride), b3 = readTap(TAPS + 60, stride);
    const s0 = i32x4.add(a0, b0), s1 = i32x4.add(a1, b1), s2 = i32x4.add(a2, b2), s3 = i32x4.add(a3, b3);
    storeChannels(SUMS + at, s0, s1, s2, s3);
    storeChannels(DIFFERENCES + at, i32x4.sub(a0, b0), i32x4.sub(a1, b1), i32x4.sub(a2, b2), i32x4.sub(a3, b3));
    if (palette) v128.store(BELIEFS + at, f32x4(believe(s0, palette), believe(s1, palette), believe(s2, palette), believe(s3, palette)));
  }
}

@inline
function squaredStep(row: usize): v128 {
  const step = f32x4.sub(v128.load(row), v128.load(row - 4));
  return f32x4.mul(step, step);
}

@inline
function squaredMean(row: usize): v128 {
  const sum = f32x4.add(v128.load(row), v128.load(row - 4));
  return f32x4.mul(f32x4.mul(sum, sum), f32x4.splat(0.25));
}

/** From 0 to 1: is there a clear edge across the line here, and not a stronger one just beside it? */
function rateEdges(line: usize): void {
  const chroma = f32x4.splat(CHROMA_WEIGHT);
  for (let at = 0; at < 64; at += 16) {
    const colour = f32x4.add(squaredStep(SUMS + ROW + at), squaredStep(SUMS + 2 * ROW + at));
    v128.store(ENERGIES + at, f32x4.add(squaredStep(SUMS + at), f32x4.mul(chroma, colour)));
  }
  for (let at = 0; at < 64; at += 16) {
    const along = v128.load(ENERGIES + at), faint = faintSquared(v128.load(SUMS + at));
    const colour = f32x4.add(squaredMean(DIFFERENCES + ROW + at), squaredMean(DIFFERENCES + 2 * ROW + at));
    const across = f32x4.add(squaredMean(DIFFERENCES + at), f32x4.mul(chroma, colour));
    const aligned = f32x4.pmax(f32x4.splat(0), f32x4.sub(along, f32x4.mul(across, f32x4.splat(STRICTNESS))));
    const peak = f32x4.pmax(along, f32x4.pmax(v128.load(ENERGIES + at - 4), v128.load(ENERGIES + at + 4)));
    const scale = f32x4.mul(f32x4.add(f32x4.add(along, across), faint), f32x4.add(peak, f32x4.splat(0.001)));
    v128.store(line + at, f32x4.mul(f32x4.div(f32x4.mul(aligned, along), scale), v128.load(USABLE + at)), EDGES);
  }
}

/** `inside` and `outside` are how many steps the object and the background go on for. */
function rateRegions(line: usize, plan: Plan, inside: f32, outside: f32): void {
  const one = f32x4.splat(1), range = f32x4.splat(plan.belief / 127.5);
  for (let at = 0; at < 64; at += 16) {
    v128.store(BELIEFS + at, f32x4.add(f32x4.splat(-plan.belief), f32x4.mul(v128.load(BELIEFS + at), range)));
  }
  v128.store(BELIEFS - 16, v128.load32_splat(BELIEFS));
  v128.store(BELIEFS + 64, v128.load32_splat(BELIEFS + 60));
  let a = one, b = one, c = one, d = one;
  for (let tap = -min(4, max(1, <i32>inside)); tap < min(4, max(1, <i32>outside)); tap++) {
    const side = f32x4.splat(tap < 0 ? floatAt(SIDEDNESS, -1 - tap) : -floatAt(SIDEDNESS, tap));
    const beliefs = BELIEFS + (tap << 2);
    a = f32x4.mul(a, f32x4.add(one, f32x4.mul(side, v128.load(beliefs))));
    b = f32x4.mul(b, f32x4.add(one, f32x4.mul(side, v128.load(beliefs, 16))));
    c = f32x4.mul(c, f32x4.add(one, f32x4.mul(side, v128.load(beliefs, 32))));
    d = f32x4.mul(d, f32x4.add(one, f32x4.mul(side, v128.load(beliefs, 48))));
  }
  v128.store(line, a, REGIONS);
  v128.store(line, b, REGIONS + 16);
  v128.store(line, c, REGIONS + 32);
  v128.store(line, d, REGIONS + 48);
}

/** An edge point as the camera sees it, set by `projectEdge`: its pixel, its normal, and pixels for each radius. */
export let edgeX: f32 = 0, edgeY: f32 = 0, normalX: f32 = 0, normalY: f32 = 0, edgeZoom: f32 = 0;

/** `seen` takes the view's frame to the camera's. It fills a term, and says whether the point is in the region. */
export function projectEdge(shape: Shape, slot: i32, seen: Pose, plan: Plan, term: usize): bool {
  const point = shape.edgePoints + 6 * slot, direction = shape.directions + (<i32>load<u8>(shape.edgeTraits + 3 * slot) << 3);
  const u = wordAt(point, 0) * PER_UNIT, v = wordAt(point, 1) * PER_UNIT, w = wordAt(point, 2) * PER_UNIT;
  const x = seen.r0 * u + seen.r1 * v + seen.r2 * w, y = seen.r3 * u + seen.r4 * v + seen.r5 * w;
  const z = seen.r6 * u + seen.r7 * v + seen.r8 * w, nearness: f32 = 1 / (z + seen.z);
  const rayX = (x + seen.x) * nearness, rayY = (y + seen.y) * nearness;
  edgeX = plan.centreX + plan.focal * rayX - regionLeft;
  edgeY = plan.centreY + plan.focal * rayY - regionTop;
  const whole = levelFor(1);
  if (!(nearness > 0 && edgeX > 1 && edgeY > 1 && edgeX < <f32>(whole.width - 1) && edgeY < <f32>(whole.height - 1))) return false;
  // The edge's own direction is what projects truly. The normal is at right angles to its image.
  const cos = floatAt(direction, 0), sin = floatAt(direction, 1), forward = seen.r7 * cos - seen.r6 * sin;
  const tangentX = seen.r1 * cos - seen.r0 * sin - rayX * forward, tangentY = seen.r4 * cos - seen.r3 * sin - rayY * forward;
  const scale: f32 = 1 / sqrt<f32>(tangentX * tangentX + tangentY * tangentY);
  normalX = tangentY * scale;
  normalY = -tangentX * scale;
  edgeZoom = plan.focal * nearness;
  storeJacobian(term, x, y, z, rayX, rayY, edgeZoom / plan.step, normalX, normalY);
  return true;
}

/** Searches across `count` edge points, and returns the end of the lines it wrote. Creases have no `palette`. */
export function searchLines(shape: Shape, firstSlot: i32, count: i32, seen: Pose, plan: Plan, palette: usize, line: usize): usize {
  const level = levelFor(plan.step), step = plan.step * level.zoom;
  for (let slot = firstSlot; slot < firstSlot + count; slot++) {
    if (!projectEdge(shape, slot, seen, plan, line)) continue;
    sampleRails(level, edgeX * level.zoom, edgeY * level.zoom, normalX * step, normalY * step, palette);
    rateEdges(line);
    const traits = shape.edgeTraits + 3 * slot, stepsPerTrait = edgeZoom / (256 * plan.step);
    if (palette) rateRegions(line, plan, <f32>load<u8>(traits, 1) * stepsPerTrait, <f32>load<u8>(traits, 2) * stepsPerTrait);
    let total = f32x4.splat(0);
    for (let at = 0; at < 64; at += 16) {
      let likelihood = f32x4.mul(f32x4.add(v128.load(line + at, EDGES), f32x4.splat(NO_EDGE)), v128.load(USABLE + at));
      if (palette) likelihood = f32x4.mul(likelihood, v128.load(line + at, REGIONS));
      v128.store(line + at, likelihood, LIKELIHOODS);
      total = f32x4.add(total, likelihood);
    }
    store<f32>(line, sumLanes<f32>(total) / USABLE_PLACES, 28);
    store<f32>(line, edgeX, PLACE);
    store<f32>(line, edgeY, PLACE + 4);
    line += LINE_BYTES;
  }
  return line;
}
