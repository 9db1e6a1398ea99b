// Rasterising in homogeneous coordinates (Olano and Greer, 1997), which needs no clipping at the camera.
// A camera is 15 doubles: rotation (9), translation (3), focal length, and the principal point.

/** A placed vertex is 5 doubles: homogeneous pixel x, y, w, then x / w and y / w. */
const VERTEX_BYTES: usize = 40;

@inline
function at(address: usize, index: i32): f64 {
  return load<f64>(address + (<usize>index << 3));
}

export function placeVertices(positions: usize, count: i32, camera: usize, placed: usize): void {
  for (let i = 0; i < count; i++, positions += 12, placed += VERTEX_BYTES) {
    const x = <f64>load<f32>(positions);
    const y = <f64>load<f32>(positions, 4);
    const z = <f64>load<f32>(positions, 8);
    const right = at(camera, 0) * x + at(camera, 1) * y + at(camera, 2) * z + at(camera, 9);
    const down = at(camera, 3) * x + at(camera, 4) * y + at(camera, 5) * z + at(camera, 10);
    const w = at(camera, 6) * x + at(camera, 7) * y + at(camera, 8) * z + at(camera, 11);
    // Half a pixel less, so that pixel centres are whole numbers.
    const u = at(camera, 12) * right + (at(camera, 13) - 0.5) * w;
    const v = at(camera, 12) * down + (at(camera, 14) - 0.5) * w;
    store<f64>(placed, u);
    store<f64>(placed, v, 8);
    store<f64>(placed, w, 16);
    store<f64>(placed, u / w, 24);
    store<f64>(placed, v / w, 32);
  }
}

@inline
function least(a: f64, b: f64, c: f64): f64 {
  const ab = select<f64>(a, b, a < b);
  return select<f64>(ab, c, ab < c);
}

@inline
function most(a: f64, b: f64, c: f64): f64 {
  const ab = select<f64>(a, b, a > b);
  return select<f64>(ab, c, ab > c);
}

/** Keeps the nearest triangle at each pixel centre. `nearness` holds 1 / depth, and starts at 0. */
export function drawTriangles(
  placed: usize, triangles: usize, count: i32, width: i32, height: i32, nearness: usize, owners: usize,
): void {
  for (let t = 0; t < count; t++, triangles += 12) {
    const a = placed + <usize>load<u32>(triangles) * VERTEX_BYTES;
    const b = placed + <usize>load<u32>(triangles, 4) * VERTEX_BYTES;
    const c = placed + <usize>load<u32>(triangles, 8) * VERTEX_BYTES;
    const aw = at(a, 2), bw = at(b, 2), cw = at(c, 2);
    let left: f64 = 0, top: f64 = 0, right = <f64>(width - 1), bottom = <f64>(height - 1);
    if (least(aw, bw, cw) > 0) {
      left = max(left, ceil(least(at(a, 3), at(b, 3), at(c, 3))));
      right = min(right, floor(most(at(a, 3), at(b, 3), at(c, 3))));
      if (!(left <= right)) continue;
      top = max(top, ceil(least(at(a, 4), at(b, 4), at(c, 4))));
      bottom = min(bottom, floor(most(at(a, 4), at(b, 4), at(c, 4))));
      if (!(top <= bottom)) continue;
    } else if (most(aw, bw, cw) <= 0) continue;

    // Two triangles get exactly opposite functions for the edge that they share, so no pixel falls between them.
    const au = at(a, 0), av = at(a, 1), bu = at(b, 0), bv = at(b, 1), cu = at(c, 0), cv = at(c, 1);
    const ax = bv * cw - bw * cv, ay = bw * cu - bu * cw, a1 = bu * cv - bv * cu;
    const bx = cv * aw - cw * av, by = cw * au - cu * aw, b1 = cu * av - cv * au;
    const cx = av * bw - aw * bv, cy = aw * bu - au * bw, c1 = au * bv - av * bu;
    const volume = au * ax + av * ay + aw * a1;
    if (volume == 0) continue;
    const scale = 1 / volume;
    for (let y = <i32>top; y <= <i32>bottom; y++) {
      const aRow = ay * y + a1, bRow = by * y + b1, cRow = cy * y + c1;
      let entered = false;
      for (let x = <i32>left; x <= <i32>right; x++) {
        const alpha = (ax * x + aRow) * scale, beta = (bx * x + bRow) * scale, gamma = (cx * x + cRow) * scale;
        if (alpha >= 0 && beta >= 0 && gamma >= 0) {
          entered = true;
          const pixel = <usize>(y * width + x) << 2;
          const near = <f32>(alpha + beta + gamma);
          if (near > load<f32>(nearness + pixel)) {
            store<f32>(nearness + pixel, near);
            store<i32>(owners + pixel, t);
          }
        } else if (entered) break;
      }
    }
  }
}

/** Follows each pixel's ray to its depth, and back into the object's frame. Empty pixels get NaN. */
export function findSurfacePoints(camera: usize, width: i32, height: i32, nearness: usize, points: usize): void {
  const perPixel = 1 / at(camera, 12);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, nearness += 4, points += 12) {
      const near = <f64>load<f32>(nearness);
      const depth = near > 0 ? 1 / near : NaN;
      const right = (x + 0.5 - at(camera, 13)) * perPixel * depth - at(camera, 9);
      const down = (y + 0.5 - at(camera, 14)) * perPixel * depth - at(camera, 10);
      const forward = depth - at(camera, 11);
      store<f32>(points, <f32>(at(camera, 0) * right + at(camera, 3) * down + at(camera, 6) * forward));
      store<f32>(points, <f32>(at(camera, 1) * right + at(camera, 4) * down + at(camera, 7) * forward), 4);
      store<f32>(points, <f32>(at(camera, 2) * right + at(camera, 5) * down + at(camera, 8) * forward), 8);
    }
  }
}
