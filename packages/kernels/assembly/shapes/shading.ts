// The brightness within the contour. A surfel should look like its albedo times a light that is linear in its normal and
// its ambient occlusion. The light is fitted together with the pose.
import { sumLanes } from '../lanes/sums';
import { addTerm, addTo, eliminate, entry, MATRIX_BYTES, RESIDUAL, storeJacobian } from './equations';
import { binAt, levelFor, regionLeft, regionTop } from './pyramid';
import { Cues, floatAt, PER_UNIT, Plan, Pose, roughLog, Shape, SURFEL_BYTES, wordAt } from './tables';

const MOST_SAMPLES = 300;
const LEAST_SAMPLES = 12;
/** Shadows and highlights make neighbouring surfels err together, so each counts for little. */
const SHADING_WEIGHT: f32 = 0.1;
/** A sample is a term of 12 floats, then the fields below. */
const SAMPLE_BYTES = 76;
const SAMPLES = memory.data(MOST_SAMPLES * SAMPLE_BYTES, 16);
const LIGHT = memory.data(MATRIX_BYTES, 16);
const FIRST_LIGHT = 7;
/** The camera's noise, in grey levels. */
const NOISE: f32 = 1.5;
/** Finer than this share of the radius, the surfels are too far apart to say what the image should show. */
const FINEST_STEP: f32 = 1.0 / 34;

@unmanaged
class Sample {
  surfel: i32;
  luma: f32;
  u: f32;
  v: f32;
  weight: f32;
  slope: f32;
  belief: f32;
}

@inline
function fieldsOf(term: usize): Sample {
  return changetype<Sample>(term + 48);
}

@inline
function mix(from: v128, to: v128, share: f32): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), f32x4.splat(share)));
}

/** The luma of four pixels in a row. */
@inline
function lumas(address: usize): v128 {
  return f32x4.convert_i32x4_s(v128.and(v128.load(address), i32x4.splat(255)));
}

/** Samples the view's first surfels, and returns the end of the samples. */
function sampleSurfels(shape: Shape, view: i32, count: i32, pose: Pose, plan: Plan, palette: usize): usize {
  const level = levelFor(max<f32>(plan.step, (FINEST_STEP * plan.focal) / pose.z)), stride = level.width << 2;
  const rowBytes = (shape.surfelCount + 7) >> 3, visible = shape.visibility + view * rowBytes;
  let term = SAMPLES, left = min(MOST_SAMPLES, count);
  for (let byte = 0; byte < rowBytes && left > 0; byte++) {
    for (let bits = <i32>load<u8>(visible + byte); bits != 0 && left > 0; bits &= bits - 1) {
      const index = (byte << 3) + ctz(bits), surfel = shape.surfels + index * SURFEL_BYTES;
      left--;
      const a = wordAt(surfel, 0) * PER_UNIT, b = wordAt(surfel, 1) * PER_UNIT, c = wordAt(surfel, 2) * PER_UNIT;
      const x = pose.r0 * a + pose.r1 * b + pose.r2 * c, y = pose.r3 * a + pose.r4 * b + pose.r5 * c;
      const z = pose.r6 * a + pose.r7 * b + pose.r8 * c, nearness: f32 = 1 / (z + pose.z);
      const rayX = (x + pose.x) * nearness, rayY = (y + pose.y) * nearness;
      const column = (plan.centreX + plan.focal * rayX - regionLeft) * level.zoom - 0.5;
      const row = (plan.centreY + plan.focal * rayY - regionTop) * level.zoom - 0.5;
      if (!(nearness > 0 && column >= 1 && row >= 1 && column < <f32>(level.width - 2) && row < <f32>(level.height - 2))) continue;
      const fractionX = column - floor(column), fractionY = row - floor(row);
      const pixel = level.pixels + <i32>row * stride + (<i32>column << 2);
      const above = lumas(pixel - 4 - stride), upper = lumas(pixel - 4), lower = lumas(pixel - 4 + stride);
      const here = mix(upper, lower, fractionY);
      const down = f32x4.sub(mix(lower, lumas(pixel - 4 + 2 * stride), fractionY), mix(above, upper, fractionY));
      const slid = mix(here, v128.shuffle<i32>(here, here, 1, 2, 3, 3), fractionX);
      const luma = f32x4.extract_lane(slid, 1), slopeX = (f32x4.extract_lane(slid, 2) - f32x4.extract_lane(slid, 0)) / 2;
      const slopeY = (f32x4.extract_lane(down, 1) * (1 - fractionX) + f32x4.extract_lane(down, 2) * fractionX) / 2;
      storeJacobian(term, x, y, z, rayX, rayY, -plan.focal * nearness * level.zoom, slopeX, slopeY);

      const albedo = (wordAt(surfel, 7) * 0.299 + wordAt(surfel, 8) * 0.587 + wordAt(surfel, 9) * 0.114 + 8) / 128;
      const lit = albedo * PER_UNIT, nx = wordAt(surfel, 3) * lit, ny = wordAt(surfel, 4) * lit, nz = wordAt(surfel, 5) * lit;
      store<f32>(term, luma, 24);
      store<f32>(term, albedo, 28);
      store<f32>(term, pose.r0 * nx + pose.r1 * ny + pose.r2 * nz, 32);
      store<f32>(term, pose.r3 * nx + pose.r4 * ny + pose.r5 * nz, 36);
      // The last two are taken from their usual values, so that the first term alone is the mean light.
      store<f32>(term, pose.r6 * nx + pose.r7 * ny + pose.r8 * nz + albedo * 0.7, 40);
      store<f32>(term, wordAt(surfel, 6) * lit - albedo * 0.9, 44);
      const nearest = pixel + <i32>(fractionY + 0.5) * stride + (<i32>(fractionX + 0.5) << 2), sample = fieldsOf(term);
      const belief = <i32>load<u8>(palette + binAt(nearest));
      sample.belief = <f32>belief / 255;
      sample.surfel = index;
      sample.luma = luma;
      sample.u = <f32>load<u8>(nearest, 1) - 128;
      sample.v = <f32>load<u8>(nearest, 2) - 128;
      // What has another colour is probably in front of the object.
      sample.weight = <f32>(min(belief, 128) + 8) / 136;
      sample.slope = sqrt<f32>(slopeX * slopeX + slopeY * slopeY);
      term += SAMPLE_BYTES;
    }
  }
  return term;
}

/** Keeps the light's direction finite where all normals are alike, as on a flat face. */
function solveLight(matrix: usize): void {
  const ridge = load<f32>(entry(matrix, FIRST_LIGHT, FIRST_LIGHT)) * 0.002 + 1e-9;
  addTo(entry(matrix, FIRST_LIGHT, FIRST_LIGHT), 1e-9);
  for (let row = FIRST_LIGHT + 1; row < 12; row++) addTo(entry(matrix, row, row), ridge);
  eliminate(matrix, FIRST_LIGHT, 12, 12);
}

/** Fits the light at the pose as it is, and takes it from each residual. Returns their weighted mean size. */
function removeLight(end: usize): f32 {
  memory.fill(LIGHT, 0, MATRIX_BYTES);
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) addTerm(LIGHT, term, fieldsOf(term).weight, FIRST_LIGHT, 12);
  solveLight(LIGHT);
  let size: f32 = 0, total: f32 = 0;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    let residual = floatAt(term, RESIDUAL);
    for (let k = FIRST_LIGHT; k < 12; k++) residual -= floatAt(term, k) * load<f32>(entry(LIGHT, k, RESIDUAL));
    store<f32>(term, residual, 24);
    size += fieldsOf(term).weight * abs(residual);
    total += fieldsOf(term).weight;
  }
  return size / total;
}

@inline
function saturate(value: f32, half: f32): f32 {
  return (value * value) / (value * value + half * half);
}

/** How well the image's brightness agrees with the surfels under the fitted light. Returns its mean. */
function judgeBrightness(end: usize, count: f32, cues: Cues): f32 {
  let total: f32 = 0, luma: f32 = 0, albedo: f32 = 0, spread: f32 = 0, residual: f32 = 0;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    const sample = fieldsOf(term);
    total += sample.weight;
    luma += sample.weight * sample.luma;
    albedo += sample.weight * floatAt(term, FIRST_LIGHT);
  }
  luma /= total;
  cues.shadingError = 0;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    const sample = fieldsOf(term), off = abs(floatAt(term, RESIDUAL));
    spread += sample.weight * abs(sample.luma - luma);
    residual += sample.weight * off;
    cues.shadingError += saturate(off, 3 + 0.12 * luma) / count;
    cues.roughness += saturate(sample.slope, 2 + 0.08 * luma) / count;
    cues.paletteShare += sample.belief / count;
  }
  cues.shadingExplained = roughLog((spread / total + NOISE) / (residual / total + NOISE));
  cues.gain = cues.isColoured * roughLog(((luma + 8) * total) / (128 * albedo));
  cues.gainSquared = cues.gain * cues.gain;
  return luma;
}

/** From 0 to 1: how far a sample's colour differences are from those expected. */
@inline
function chromaError(sample: Sample, u: f32, v: f32, luma: f32): f32 {
  const offU = sample.u - u, offV = sample.v - v;
  return saturate(sqrt<f32>(offU * offU + offV * offV), 3 + 0.02 * luma + 0.25 * sqrt<f32>(u * u + v * v));
}

/** A plain part should have one hue all over. */
function judgeHue(end: usize, count: f32, luma: f32, cues: Cues): void {
  let total: f32 = 0, u: f32 = 0, v: f32 = 0;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    const sample = fieldsOf(term);
    total += sample.weight;
    u += sample.weight * sample.u;
    v += sample.weight * sample.v;
  }
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    const scale = (fieldsOf(term).luma + 24) / ((luma + 24) * total);
    cues.hueError += chromaError(fieldsOf(term), scale * u, scale * v, luma) / count;
  }
}

/** A coloured mesh should show its colours. Their correlation does not depend on the camera's white balance. */
function judgeColours(shape: Shape, end: usize, count: f32, luma: f32, cues: Cues): void {
  // The lanes are the mesh's two colour differences, then the image's.
  let sums = f32x4.splat(0), squares = sums, products = sums;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    const sample = fieldsOf(term), surfel = shape.surfels + sample.surfel * SURFEL_BYTES;
    const red = wordAt(surfel, 7), green = wordAt(surfel, 8), blue = wordAt(surfel, 9);
    const scale = (sample.luma + 24) / (256 * (128 * floatAt(term, FIRST_LIGHT) + 16));
    const u = scale * (112 * blue - 38 * red - 74 * green), v = scale * (112 * red - 94 * green - 18 * blue);
    cues.colourError += chromaError(sample, u, v, luma) / count;
    // They are taken over the brightness, and softened so that a few vivid spots do not decide.
    const hues = f32x4.div(f32x4(u, v, sample.u, sample.v), f32x4.splat(sample.luma + 24));
    const soft = f32x4.div(hues, f32x4.add(f32x4.abs(hues), f32x4.splat(0.15)));
    sums = f32x4.add(sums, soft);
    squares = f32x4.add(squares, f32x4.mul(soft, soft));
    products = f32x4.add(products, f32x4.mul(soft, v128.shuffle<i64>(soft, soft, 1, 0)));
  }
  const means = f32x4.div(sums, f32x4.splat(count)), variances = f32x4.sub(squares, f32x4.mul(means, sums));
  const covariance = sumLanes<f32>(f32x4.sub(products, f32x4.mul(sums, v128.shuffle<i64>(means, means, 1, 0)))) / 2;
  const ofMesh = f32x4.extract_lane(variances, 0) + f32x4.extract_lane(variances, 1), noise = count * 0.002;
  cues.colourPattern = covariance / sqrt<f32>((ofMesh + noise) * (sumLanes<f32>(variances) - ofMesh + noise));
}

/** Fits the light twice, the second time with little weight on the outliers. Returns the residuals' usual size. */
function fitLight(end: usize): f32 {
  const rough = removeLight(end) + NOISE;
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) fieldsOf(term).weight *= 1 - saturate(floatAt(term, RESIDUAL), 2 * rough);
  return removeLight(end) + NOISE;
}

/** Fills `matrix` with what the shading says of the pose, whatever the light. */
export function measureShading(shape: Shape, view: i32, pose: Pose, plan: Plan, palette: usize, matrix: usize): void {
  const end = sampleSurfels(shape, view, <i32>plan.surfels, pose, plan, palette);
  if (end < SAMPLES + LEAST_SAMPLES * SAMPLE_BYTES) return;
  const spread = fitLight(end);
  for (let term = SAMPLES; term < end; term += SAMPLE_BYTES) {
    // Where the image is steep, a small error in the mesh makes a large one in brightness.
    const slope = fieldsOf(term).slope;
    addTerm(matrix, term, (SHADING_WEIGHT * fieldsOf(term).weight) / (spread * spread + slope * slope), 0, 12);
  }
  solveLight(matrix);
}

/** Fills the cues of the surface. */
export function judgeShading(shape: Shape, view: i32, pose: Pose, plan: Plan, palette: usize, cues: Cues): void {
  const end = sampleSurfels(shape, view, <i32>plan.judgedSurfels, pose, plan, palette);
  const count = <f32>(<i32>(end - SAMPLES) / SAMPLE_BYTES);
  cues.shadingError = 1;
  if (count < <f32>LEAST_SAMPLES) return;
  fitLight(end);
  const luma = judgeBrightness(end, count, cues);
  if (shape.isColoured) judgeColours(shape, end, count, luma, cues);
  else judgeHue(end, count, luma, cues);
}
