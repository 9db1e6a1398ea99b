// One pass of a fit: the image is read once, and the pose then settles among what the lines and the shading offer.
import { sumEach, sumLanes } from '../lanes/sums';
import { addTerm, addTo, eliminate, entry, MATRIX_BYTES, RESIDUAL } from './equations';
import { EDGES, LIKELIHOODS, LINE_BYTES, LINES, PLACE, PLACES, REGIONS, searchLines, USABLE_PLACES } from './search-lines';
import { judgeShading, measureShading } from './shading';
import { CONTOUR_POINTS, CREASE_POINTS, Cues, floatAt, Plan, Pose, roughLog, Shape } from './tables';

const SHADING = memory.data(MATRIX_BYTES, 16);
const SYSTEM = memory.data(MATRIX_BYTES, 16);
const STEP = memory.data(32, 16);
const SCRATCH = memory.data(48, 16);
/** For each eighth of the contour, the sum of its edges and their number. */
const SIDES = memory.data(64, 16);
const TURN = memory.data(48, 16);
const ITERATIONS = 3;
/** How far from the contour, in steps, an edge still counts in the last iteration. */
const LAST_REACH: f32 = 1.5;
/** Neighbouring lines err together, so each counts for less than its variance says. */
const CONTOUR_WEIGHT: f32 = 0.5;
const CREASE_WEIGHT: f32 = 0.3;

/** The view that was rendered from nearest to where the camera is. */
export function nearestView(shape: Shape, pose: Pose): i32 {
  const x = pose.r0 * pose.x + pose.r3 * pose.y + pose.r6 * pose.z, y = pose.r1 * pose.x + pose.r4 * pose.y + pose.r7 * pose.z;
  const sight = f32x4(0, x, y, pose.r2 * pose.x + pose.r5 * pose.y + pose.r8 * pose.z);
  let best = 0, most: f32 = -Infinity;
  for (let view = 0, row = shape.rotations + 20; view < shape.viewCount; view++, row += 36) {
    const along = sumLanes<f32>(f32x4.mul(v128.load(row), sight));
    if (along > most) {
      most = along;
      best = view;
    }
  }
  return best;
}

/** a·bᵀ, for 3×3 matrices. */
function timesTransposed(a: usize, b: usize, target: usize): void {
  for (let i = 0; i < 9; i++) {
    const row = a + 12 * (i / 3), column = b + 12 * (i % 3);
    store<f32>(target + (i << 2), floatAt(row, 0) * floatAt(column, 0) + floatAt(row, 1) * floatAt(column, 1) + floatAt(row, 2) * floatAt(column, 2));
  }
}

/** The pose of a view's own frame. It lasts until the next call. */
export function poseOfView(shape: Shape, view: i32, pose: Pose): Pose {
  memory.copy(SCRATCH + 36, changetype<usize>(pose) + 36, 12);
  timesTransposed(changetype<usize>(pose), shape.rotations + 36 * view, SCRATCH);
  return changetype<Pose>(SCRATCH);
}

/** Adds the pull towards `anchor`, which is weak along the line of sight. */
function addPrior(pose: Pose, anchor: Pose, plan: Plan): void {
  const from = changetype<usize>(pose) + 36, to = changetype<usize>(anchor) + 36;
  timesTransposed(changetype<usize>(anchor), changetype<usize>(pose), TURN);
  const turning: f32 = 1 / (plan.turnSpread * plan.turnSpread), across: f32 = 1 / (plan.shiftSpread * plan.shiftSpread);
  const squared = pose.x * pose.x + pose.y * pose.y + pose.z * pose.z;
  const along: f32 = (1 / (plan.depthSpread * plan.depthSpread * squared) - across) / squared;
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3, k = (i + 2) % 3;
    addTo(entry(SYSTEM, i, i), turning);
    addTo(entry(SYSTEM, i, RESIDUAL), (turning * (floatAt(TURN, 3 * k + j) - floatAt(TURN, 3 * j + k))) / 2);
    for (let other = 0; other < 3; other++) {
      const weight = along * floatAt(from, i) * floatAt(from, other) + (i == other ? across : 0);
      addTo(entry(SYSTEM, 3 + i, 3 + other), weight);
      addTo(entry(SYSTEM, 3 + i, RESIDUAL), weight * (floatAt(to, other) - floatAt(from, other)));
    }
  }
}

/** Turns by the Cayley transform, which is a true rotation and needs no trigonometry. */
function takeStep(pose: Pose): void {
  const x = floatAt(STEP, 0) / 2, y = floatAt(STEP, 1) / 2, z = floatAt(STEP, 2) / 2, scale: f32 = 2 / (1 + x * x + y * y + z * z);
  for (let column = changetype<usize>(pose); column < changetype<usize>(pose) + 12; column += 4) {
    const a = floatAt(column, 0), b = floatAt(column, 3), c = floatAt(column, 6);
    const u = y * c - z * b, v = z * a - x * c, w = x * b - y * a;
    addTo(column, scale * (u + y * w - z * v));
    addTo(column + 12, scale * (v + z * u - x * w));
    addTo(column + 24, scale * (w + x * v - y * u));
  }
  pose.x += floatAt(STEP, 3);
  pose.y += floatAt(STEP, 4);
  pose.z += floatAt(STEP, 5);
}

/** Where along a line the edge is after the step so far. */
@inline
function offsetOf(line: usize): f32 {
  return sumLanes<f32>(f32x4.add(f32x4.mul(v128.load(line), v128.load(STEP)), f32x4.mul(v128.load(line, 16), v128.load(STEP, 16))));
}

/** Each line pulls towards the mean of its likely places within reach, as firmly as they agree and stand out. */
function addLines(first: usize, end: usize, reach: f32, weight: f32, matrix: usize): void {
  const one = f32x4.splat(1), narrowness = f32x4.splat(0.5 / (reach * reach));
  for (let line = first; line < end; line += LINE_BYTES) {
    const offset = offsetOf(line), offsets = f32x4.splat(offset);
    let mass = f32x4.splat(0), moment = mass, square = mass;
    for (let at = 0; at < 64; at += 16) {
      const away = f32x4.sub(v128.load(PLACES + at), offsets), squared = f32x4.mul(away, away);
      const root = f32x4.add(one, f32x4.mul(squared, narrowness)), falloff = f32x4.mul(root, root);
      const share = f32x4.div(v128.load(line + at, LIKELIHOODS), f32x4.mul(falloff, root));
      mass = f32x4.add(mass, share);
      moment = f32x4.add(moment, f32x4.mul(share, away));
      square = f32x4.add(square, f32x4.mul(share, squared));
    }
    const sums = sumEach<f32>(mass, moment, square, mass), total = f32x4.extract_lane(sums, 0) + 1e-9;
    const mean = f32x4.extract_lane(sums, 1) / total, variance = f32x4.extract_lane(sums, 2) / total - mean * mean;
    // A place must be likely in itself, and against the rest of its line.
    const inlier = total / (total + 0.4 + 1.5 * floatAt(line, 7));
    store<f32>(line, offset + mean, 24);
    addTerm(matrix, line, (weight * inlier) / (variance + 0.4 + 0.1 * mean * mean), 0, RESIDUAL);
  }
}

/** The greater of a row's values at the two places round an offset, each less the further it is. */
@inline
function valueNear(row: usize, offset: f32): f32 {
  const place = min<f32>(14.99, max<f32>(2, offset + 8)), index = <i32>place, fraction = place - <f32>index;
  return max<f32>(floatAt(row, index) * min<f32>(1, 1.5 - fraction), floatAt(row, index + 1) * min<f32>(1, 0.5 + fraction));
}

@inline
function meanEdge(line: usize): f32 {
  const low = f32x4.add(v128.load(line, EDGES), v128.load(line, EDGES + 16));
  return sumLanes<f32>(f32x4.add(low, f32x4.add(v128.load(line, EDGES + 32), v128.load(line, EDGES + 48)))) / USABLE_PLACES;
}

/** Something in front hides one side of a contour, while a wrong pose misses all round. */
function judgeSides(cues: Cues): void {
  for (let side = SIDES; side < SIDES + 64; side += 8) store<f32>(side, (floatAt(side, 0) + cues.contourEdges) / (floatAt(side, 1) + 1));
  for (let side = SIDES; side < SIDES + 64; side += 8) {
    const edges = floatAt(side, 0);
    let rank = 0;
    for (let other = SIDES; other < SIDES + 64; other += 8) rank += <i32>(floatAt(other, 0) > edges || (floatAt(other, 0) == edges && other < side));
    if (rank < 4) cues.strongestSides += edges / 4;
    if (rank > 5) cues.weakestSides += edges / 2;
  }
}

function judgeLines(creases: usize, end: usize, contourCount: i32, cues: Cues): void {
  const share = <f32>1 / <f32>max(1, contourCount), perLine = <f32>LINE_BYTES / <f32>max(1, <i32>(creases - LINES));
  let middleX: f32 = 0, middleY: f32 = 0, squares: f32 = 1, outwards: f32 = 0;
  for (let line = LINES; line < creases; line += LINE_BYTES) {
    middleX += perLine * floatAt(line + PLACE, 0);
    middleY += perLine * floatAt(line + PLACE, 1);
  }
  memory.fill(SIDES, 0, 64);
  for (let line = LINES; line < end; line += LINE_BYTES) {
    const offset = offsetOf(line), edge = valueNear(line + EDGES, offset);
    if (line >= creases) {
      cues.creaseCount += <f32>1 / <f32>CREASE_POINTS;
      cues.creaseEdges += edge / <f32>CREASE_POINTS;
      cues.creaseClutter += meanEdge(line) / <f32>CREASE_POINTS;
      continue;
    }
    cues.contourInFrame += share;
    cues.contourEdges += share * edge;
    cues.contourClutter += share * meanEdge(line);
    const fit = roughLog(0.3 + (0.7 * valueNear(line + LIKELIHOODS, offset)) / (floatAt(line, 7) + 0.02));
    cues.contourFit += share * fit;
    const x = floatAt(line + PLACE, 0) - middleX, y = floatAt(line + PLACE, 1) - middleY, a = floatAt(line, 3), b = floatAt(line, 4);
    const side = SIDES + ((<i32>(x > 0) | (<i32>(y > 0) << 1) | (<i32>(abs(x) > abs(y)) << 2)) << 3);
    addTo(side, edge);
    addTo(side + 4, 1);
    squares += x * x + y * y;
    outwards += (a * x + b * y) / sqrt<f32>(a * a + b * b);
    cues.contourRegions += share * roughLog(0.3 + 0.7 * valueNear(line + REGIONS, offset));
  }
  cues.oddness = 1 - (outwards * perLine) / sqrt<f32>(squares * perLine);
  judgeSides(cues);
}

/**
 * Moves `pose`, and fills `cues`. `sums` gets the normal equations of the image alone, for a step from where the pose
 * was before.
 */
export function fitPose(
  shape: Shape, pose: Pose, anchor: Pose, plan: Plan, palette: usize, cues: Cues, sums: usize,
): void {
  const view = nearestView(shape, pose), seen = poseOfView(shape, view, pose), slot = view * (CONTOUR_POINTS + CREASE_POINTS);
  const contourCount = min(<i32>plan.contourPoints, <i32>load<u8>(shape.edgeCounts + 2 * view));
  const creaseCount = min(<i32>plan.creasePoints, <i32>load<u8>(shape.edgeCounts + 2 * view, 1));
  const creases = searchLines(shape, slot, contourCount, seen, plan, palette, LINES);
  const end = searchLines(shape, slot + CONTOUR_POINTS, creaseCount, seen, plan, 0, creases);
  memory.fill(changetype<usize>(cues), 0, offsetof<Cues>());
  memory.fill(SHADING, 0, MATRIX_BYTES);
  memory.fill(STEP, 0, 32);
  cues.constant = 1;
  cues.isColoured = <f32>shape.isColoured;
  cues.size = roughLog(min<f32>(2, plan.focal / (50 * abs(pose.z))));
  if (plan.surfels > 0) measureShading(shape, view, pose, plan, palette, SHADING);
  for (let left = ITERATIONS - 1; left >= 0; left--) {
    const reach = LAST_REACH + ((plan.reach - LAST_REACH) * <f32>left) / <f32>(ITERATIONS - 1);
    memory.copy(sums, SHADING, MATRIX_BYTES / 2);
    addLines(LINES, creases, reach, CONTOUR_WEIGHT, sums);
    addLines(creases, end, reach, CREASE_WEIGHT, sums);
    memory.copy(SYSTEM, sums, MATRIX_BYTES / 2);
    addPrior(pose, anchor, plan);
    eliminate(SYSTEM, 0, RESIDUAL, RESIDUAL);
    for (let i = 0; i < RESIDUAL; i++) store<f32>(STEP + (i << 2), load<f32>(entry(SYSTEM, i, RESIDUAL)));
  }
  judgeLines(creases, end, contourCount, cues);
  takeStep(pose);
  if (plan.judgedSurfels > 0) judgeShading(shape, view, pose, plan, palette, cues);
}
