// Normal equations as a matrix of 12 rows of 12 floats. Columns 0 to 5 are the pose's step (a turn about the object's
// centre, then a shift, both along the camera's axes), 6 is the residual, and 7 to 11 are the lighting.

export const ROW_BYTES = 48;
export const MATRIX_BYTES = 12 * ROW_BYTES;
export const RESIDUAL = 6;

@inline
export function entry(matrix: usize, row: i32, column: i32): usize {
  return matrix + row * ROW_BYTES + (column << 2);
}

@inline
export function addTo(address: usize, value: f32): void {
  store<f32>(address, load<f32>(address) + value);
}

@inline
export function addScaled(address: usize, values: v128, factor: v128): void {
  v128.store(address, f32x4.add(v128.load(address), f32x4.mul(values, factor)));
}

/** Adds the outer product of a term of 12 floats with itself, to the rows from `firstRow` up to `endRow`. */
@inline
export function addTerm(matrix: usize, term: usize, weight: f32, firstRow: i32, endRow: i32): void {
  const weights = f32x4.splat(weight);
  const a = f32x4.mul(v128.load(term), weights), b = f32x4.mul(v128.load(term, 16), weights);
  const c = f32x4.mul(v128.load(term, 32), weights);
  for (let row = firstRow; row < endRow; row++) {
    const factor = v128.load32_splat(term + (row << 2)), address = matrix + row * ROW_BYTES;
    addScaled(address, a, factor);
    addScaled(address + 16, b, factor);
    if (endRow > RESIDUAL) addScaled(address + 32, c, factor);
  }
}

/** Gauss-Jordan elimination of some unknowns from the first rows. Their rows then hold them, given the other unknowns. */
export function eliminate(matrix: usize, first: i32, end: i32, rows: i32): void {
  for (let pivot = first; pivot < end; pivot++) {
    const own = matrix + pivot * ROW_BYTES;
    const scale = f32x4.splat(1 / load<f32>(own + (pivot << 2)));
    const a = f32x4.mul(v128.load(own), scale), b = f32x4.mul(v128.load(own, 16), scale);
    const c = f32x4.mul(v128.load(own, 32), scale);
    for (let row = 0, address = matrix; row < rows; row++, address += ROW_BYTES) {
      const factor = f32x4.neg(v128.load32_splat(address + (pivot << 2)));
      addScaled(address, a, factor);
      addScaled(address + 16, b, factor);
      addScaled(address + 32, c, factor);
    }
    v128.store(own, a);
    v128.store(own, b, 16);
    v128.store(own, c, 32);
  }
}

/**
 * Stores how a step of the pose moves a point's image along (`alongX`, `alongY`). The point is (x, y, z) from the object's
 * centre, and is seen along the ray (`rayX`, `rayY`, 1). `zoom` is the focal length over its depth.
 */
@inline
export function storeJacobian(term: usize, x: f32, y: f32, z: f32, rayX: f32, rayY: f32, zoom: f32, alongX: f32, alongY: f32): void {
  const a = zoom * alongX, b = zoom * alongY, c = -(a * rayX + b * rayY);
  store<f32>(term, y * c - z * b);
  store<f32>(term, z * a - x * c, 4);
  store<f32>(term, x * b - y * a, 8);
  store<f32>(term, a, 12);
  store<f32>(term, b, 16);
  store<f32>(term, c, 20);
}
