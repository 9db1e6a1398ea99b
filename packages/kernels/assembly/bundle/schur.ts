// The normal equations of a bundle adjustment, with the points eliminated by the Schur complement. All values are f64.
// A camera is 16: rotation, translation, focal length, centre, and the unknown that scales its focal length or −1.
// A sighting is 3: camera, x and y. `ends` holds, as i32, where each point's sightings end.

const CAMERA_BYTES = 128;
/** A sighting's couplings with its point: three rows of eight, for the camera's six unknowns, its focal length, and 0. */
const COUPLING_BYTES = 192;
/** A point's inverted block (xx, xy, xz, yy, yz, zz) and its gradient. */
const BLOCK_BYTES = 72;
/** A point behind a camera costs as much as this squared error. */
const BEHIND: f64 = 1e6;

const row = memory.data(64);

@inline
function at(base: usize, index: i32): f64 {
  return load<f64>(base + 8 * index);
}

@inline
function addAt(base: usize, index: i32, value: f64): void {
  store<f64>(base + 8 * index, at(base, index) + value);
}

@inline
function turned(camera: usize, axis: i32, point: usize): f64 {
  return at(camera, 3 * axis) * at(point, 0) + at(camera, 3 * axis + 1) * at(point, 1) + at(camera, 3 * axis + 2) * at(point, 2);
}

@inline
function cameraOf(cameras: usize, sighting: usize): usize {
  return cameras + CAMERA_BYTES * <i32>at(sighting, 0);
}

/** The sum of Cauchy's loss over all sightings. */
export function sumCosts(cameras: usize, points: usize, ends: usize, sightings: usize, count: i32, robustSquared: f64): f64 {
  let cost: f64 = 0;
  for (let i = 0, s = 0; i < count; i++, points += 24) {
    let product: f64 = 1;
    for (; s < load<i32>(ends + 4 * i); s++, sightings += 24) {
      const camera = cameraOf(cameras, sightings);
      const zoom = at(camera, 12) / (turned(camera, 2, points) + at(camera, 11));
      const dx = at(camera, 13) + zoom * (turned(camera, 0, points) + at(camera, 9)) - at(sightings, 1);
      const dy = at(camera, 14) + zoom * (turned(camera, 1, points) + at(camera, 10)) - at(sightings, 2);
      product *= 1 + (zoom > 0 ? min(dx * dx + dy * dy, 1e12) : BEHIND) / robustSquared;
      if (product < 1e100) continue;
      cost += Math.log(product);
      product = 1;
    }
    cost += Math.log(product);
  }
  return cost;
}

/** Adds `factor` times six values to six others. */
@inline
function addSix(target: usize, source: usize, factor: f64): void {
  const splat = f64x2.splat(factor);
  for (let k = 0; k < 48; k += 16) v128.store(target + k, f64x2.add(v128.load(target + k), f64x2.mul(splat, v128.load(source + k))));
}

function addSighting(
  camera: usize, sighting: usize, point: usize, robustSquared: f64, block: usize, coupling: usize, matrix: usize,
  vector: usize, diagonal: usize, size: i32,
): void {
  memory.fill(coupling, 0, COUPLING_BYTES);
  const armX = turned(camera, 0, point), armY = turned(camera, 1, point), armZ = turned(camera, 2, point);
  const nearness = 1 / (armZ + at(camera, 11)), focal = at(camera, 12);
  if (!(nearness > 0)) return;
  const rayX = (armX + at(camera, 9)) * nearness, rayY = (armY + at(camera, 10)) * nearness;
  const errorX = at(sighting, 1) - at(camera, 13) - focal * rayX, errorY = at(sighting, 2) - at(camera, 14) - focal * rayY;
  const weight = 1 / (1 + (errorX * errorX + errorY * errorY) / robustSquared);
  const first = 6 * <i32>at(sighting, 0), lens = <i32>at(camera, 15);
  for (let axis = 0; axis < 2; axis++) {
    const error = axis ? errorY : errorX, ray = axis ? rayY : rayX;
    const x = axis ? 0 : focal * nearness, y = axis ? focal * nearness : 0, z = -focal * nearness * ray;
    store<f64>(row, armY * z - armZ * y);
    store<f64>(row, armZ * x - armX * z, 8);
    store<f64>(row, armX * y - armY * x, 16);
    store<f64>(row, x, 24);
    store<f64>(row, y, 32);
    store<f64>(row, z, 40);
    const zoom = lens < 0 ? 0 : focal * ray;
    const px = x * at(camera, 0) + y * at(camera, 3) + z * at(camera, 6);
    const py = x * at(camera, 1) + y * at(camera, 4) + z * at(camera, 7);
    const pz = x * at(camera, 2) + y * at(camera, 5) + z * at(camera, 8);
    for (let k = 0; k < 3; k++) {
      const weighted = weight * (k == 0 ? px : k == 1 ? py : pz);
      addSix(coupling + 64 * k, row, weighted);
      addAt(coupling, 8 * k + 6, weighted * zoom);
      addAt(block, 6 + k, weighted * error);
    }
    addAt(block, 0, weight * px * px);
    addAt(block, 1, weight * px * py);
    addAt(block, 2, weight * px * pz);
    addAt(block, 3, weight * py * py);
    addAt(block, 4, weight * py * pz);
    addAt(block, 5, weight * pz * pz);
    addSix(vector + 8 * first, row, weight * error);
    for (let k = 0; k < 6; k++) {
      addSix(matrix + 8 * ((first + k) * size + first), row, weight * at(row, k));
      addAt(diagonal, first + k, weight * at(row, k) * at(row, k));
    }
    if (lens < 0) continue;
    addSix(matrix + 8 * (lens * size + first), row, weight * zoom);
    addAt(matrix, lens * size + lens, weight * zoom * zoom);
    addAt(diagonal, lens, weight * zoom * zoom);
    addAt(vector, lens, weight * zoom * error);
  }
}

function invertBlock(block: usize, damping: f64): void {
  const xx = at(block, 0) * (1 + damping) + 1e-9, yy = at(block, 3) * (1 + damping) + 1e-9, zz = at(block, 5) * (1 + damping) + 1e-9;
  const xy = at(block, 1), xz = at(block, 2), yz = at(block, 4);
  const inverse = 1 / (xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * xz) + xz * (xy * yz - yy * xz));
  store<f64>(block, (yy * zz - yz * yz) * inverse);
  store<f64>(block, (xz * yz - xy * zz) * inverse, 8);
  store<f64>(block, (xy * yz - xz * yy) * inverse, 16);
  store<f64>(block, (xx * zz - xz * xz) * inverse, 24);
  store<f64>(block, (xy * xz - xx * yz) * inverse, 32);
  store<f64>(block, (xx * yy - xy * xy) * inverse, 40);
}

/** Writes the damped system for the cameras alone: the lower triangle of `matrix`, and `vector`. */
export function eliminatePoints(
  cameras: usize, points: usize, ends: usize, sightings: usize, count: i32, robustSquared: f64, damping: f64,
  blocks: usize, couplings: usize, matrix: usize, vector: usize, diagonal: usize, size: i32,
): void {
  memory.fill(matrix, 0, 8 * size * size);
  memory.fill(vector, 0, 8 * size);
  memory.fill(diagonal, 0, 8 * size);
  memory.fill(blocks, 0, BLOCK_BYTES * count);
  for (let i = 0, from = 0; i < count; i++, points += 24, blocks += BLOCK_BYTES) {
    const to = load<i32>(ends + 4 * i);
    for (let s = from; s < to; s++) {
      const sighting = sightings + 24 * s, coupling = couplings + COUPLING_BYTES * s;
      addSighting(cameraOf(cameras, sighting), sighting, points, robustSquared, blocks, coupling, matrix, vector, diagonal, size);
    }
    invertBlock(blocks, damping);
    for (let s = from; s < to; s++) {
      const own = couplings + COUPLING_BYTES * s;
      const first = 6 * <i32>at(sightings, 3 * s), lens = <i32>at(cameraOf(cameras, sightings + 24 * s), 15);
      for (let k = 0; k < (lens < 0 ? 6 : 7); k++) {
        const a = at(own, k), b = at(own, 8 + k), c = at(own, 16 + k);
        const x = -(at(blocks, 0) * a + at(blocks, 1) * b + at(blocks, 2) * c);
        const y = -(at(blocks, 1) * a + at(blocks, 3) * b + at(blocks, 4) * c);
        const z = -(at(blocks, 2) * a + at(blocks, 4) * b + at(blocks, 5) * c);
        const unknown = k < 6 ? first + k : lens, line = matrix + 8 * size * unknown;
        addAt(vector, unknown, x * at(blocks, 6) + y * at(blocks, 7) + z * at(blocks, 8));
        const xs = f64x2.splat(x), ys = f64x2.splat(y), zs = f64x2.splat(z);
        for (let t = from; t < to; t++) {
          const column = 6 * <i32>at(sightings, 3 * t), other = couplings + COUPLING_BYTES * t;
          if (column > unknown) continue;
          for (let n = 0; n < 48; n += 16) {
            const sum = f64x2.add(f64x2.mul(xs, v128.load(other + n)), f64x2.mul(ys, v128.load(other + n, 64)));
            const target = line + 8 * column + n;
            v128.store(target, f64x2.add(v128.load(target), f64x2.add(sum, f64x2.mul(zs, v128.load(other + n, 128)))));
          }
          const otherLens = k < 6 ? -1 : <i32>at(cameraOf(cameras, sightings + 24 * t), 15);
          if (otherLens >= 0) addAt(line, otherLens, x * at(other, 6) + y * at(other, 14) + z * at(other, 22));
        }
      }
    }
    from = to;
  }
  for (let i = 0; i < size; i++) addAt(matrix, i * size + i, damping * at(diagonal, i) + 1e-9);
}

/** Writes to `moved` where the points go, given the cameras' `step`. */
export function substitutePoints(
  cameras: usize, points: usize, ends: usize, sightings: usize, count: i32, blocks: usize, couplings: usize, step: usize,
  moved: usize,
): void {
  for (let i = 0, s = 0; i < count; i++, points += 24, moved += 24, blocks += BLOCK_BYTES) {
    let x = at(blocks, 6), y = at(blocks, 7), z = at(blocks, 8);
    for (; s < load<i32>(ends + 4 * i); s++, sightings += 24, couplings += COUPLING_BYTES) {
      const lens = <i32>at(cameraOf(cameras, sightings), 15);
      for (let k = 0; k < (lens < 0 ? 6 : 7); k++) {
        const change = at(step, k < 6 ? 6 * <i32>at(sightings, 0) + k : lens);
        x -= change * at(couplings, k);
        y -= change * at(couplings, 8 + k);
        z -= change * at(couplings, 16 + k);
      }
    }
    store<f64>(moved, at(points, 0) + at(blocks, 0) * x + at(blocks, 1) * y + at(blocks, 2) * z);
    store<f64>(moved, at(points, 1) + at(blocks, 1) * x + at(blocks, 3) * y + at(blocks, 4) * z, 8);
    store<f64>(moved, at(points, 2) + at(blocks, 2) * x + at(blocks, 4) * y + at(blocks, 5) * z, 16);
  }
}
