// Four poses are worked on at once, one in each lane. A table of poses has one row for each of the quantities below.
// A point p lands at centre + radius·(right·p, down·p) / (1 + nearness·forward·p), with nearness = 1 / distance.

export const AZIMUTH = 0, ELEVATION = 1, NEARNESS = 2, BOX_X = 3, BOX_Y = 4, BOX_SIZE = 5;
export const CENTRE_X = 6, CENTRE_Y = 7, RADIUS = 8, BOX_WIDTH = 9, BOX_HEIGHT = 10, SCORE = 11;
export const RIGHT = 12, DOWN = 15, FORWARD = 18;
/** A row has room for 256 poses. */
const ROW_BYTES = 1024;

@inline
export function get(poses: usize, row: i32): v128 {
  return v128.load(poses + <usize>(row * ROW_BYTES));
}

@inline
export function set(poses: usize, row: i32, value: v128): void {
  v128.store(poses + <usize>(row * ROW_BYTES), value);
}

@inline
export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by)), f32x4.mul(az, bz));
}

@inline
export function along(poses: usize, axis: i32, x: v128, y: v128, z: v128): v128 {
  return dot(get(poses, axis), get(poses, axis + 1), get(poses, axis + 2), x, y, z);
}

/** By its Taylor series, after folding the angle into a quarter turn either side of 0. */
function sineOfDegrees(degrees: v128): v128 {
  const halfTurns = f32x4.nearest(f32x4.mul(degrees, f32x4.splat(1.0 / 180)));
  const x = f32x4.mul(f32x4.sub(degrees, f32x4.mul(halfTurns, f32x4.splat(180))), f32x4.splat(Mathf.PI / 180));
  const square = f32x4.mul(x, x);
  let series = f32x4.splat(1);
  for (let n: f32 = 8; n > 0; n -= 2) {
    series = f32x4.sub(f32x4.splat(1), f32x4.mul(series, f32x4.mul(square, f32x4.splat(1 / (n * (n + 1))))));
  }
  return v128.xor(f32x4.mul(x, series), i32x4.shl(i32x4.trunc_sat_f32x4_s(halfTurns), 31));
}

/** Fills in the camera's axes from its azimuth and elevation. */
export function aimCameras(poses: usize, count: i32): void {
  for (let i = 0; i < count; i += 4, poses += 16) {
    const sinA = sineOfDegrees(get(poses, AZIMUTH));
    const cosA = sineOfDegrees(f32x4.add(get(poses, AZIMUTH), f32x4.splat(90)));
    const sinB = sineOfDegrees(get(poses, ELEVATION));
    const minusCosB = sineOfDegrees(f32x4.sub(get(poses, ELEVATION), f32x4.splat(90)));
    set(poses, RIGHT, cosA);
    set(poses, RIGHT + 1, f32x4.splat(0));
    set(poses, RIGHT + 2, f32x4.neg(sinA));
    set(poses, DOWN, f32x4.mul(sinB, sinA));
    set(poses, DOWN + 1, minusCosB);
    set(poses, DOWN + 2, f32x4.mul(sinB, cosA));
    set(poses, FORWARD, f32x4.mul(minusCosB, sinA));
    set(poses, FORWARD + 1, f32x4.neg(sinB));
    set(poses, FORWARD + 2, f32x4.mul(minusCosB, cosA));
  }
}

/** Finds the centre and radius that give the hull's box the middle and the size (root of area) asked for. */
export function frameHull(poses: usize, count: i32, hull: usize, hullCount: i32): void {
  const one = f32x4.splat(1), half = f32x4.splat(0.5), leastSide = f32x4.splat(0.01);
  for (let i = 0; i < count; i += 4, poses += 16) {
    let left = f32x4.splat(f32.MAX_VALUE), right = f32x4.neg(left), top = left, bottom = right;
    for (let point = hull, end = hull + <usize>hullCount * 12; point < end; point += 12) {
      const x = v128.load32_splat(point), y = v128.load32_splat(point, 4), z = v128.load32_splat(point, 8);
      const zoom = f32x4.div(one, f32x4.add(one, f32x4.mul(get(poses, NEARNESS), along(poses, FORWARD, x, y, z))));
      const u = f32x4.mul(zoom, f32x4.add(f32x4.mul(get(poses, RIGHT), x), f32x4.mul(get(poses, RIGHT + 2), z)));
      const v = f32x4.mul(zoom, along(poses, DOWN, x, y, z));
      left = f32x4.pmin(left, u);
      right = f32x4.pmax(right, u);
      top = f32x4.pmin(top, v);
      bottom = f32x4.pmax(bottom, v);
    }
    const width = f32x4.pmax(leastSide, f32x4.sub(right, left)), height = f32x4.pmax(leastSide, f32x4.sub(bottom, top));
    const radius = f32x4.div(get(poses, BOX_SIZE), f32x4.sqrt(f32x4.mul(width, height)));
    set(poses, RADIUS, radius);
    set(poses, BOX_WIDTH, f32x4.mul(radius, width));
    set(poses, BOX_HEIGHT, f32x4.mul(radius, height));
    set(poses, CENTRE_X, f32x4.sub(get(poses, BOX_X), f32x4.mul(radius, f32x4.mul(half, f32x4.add(left, right)))));
    set(poses, CENTRE_Y, f32x4.sub(get(poses, BOX_Y), f32x4.mul(radius, f32x4.mul(half, f32x4.add(top, bottom)))));
  }
}
