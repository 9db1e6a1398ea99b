// The layouts that `src/shapes` writes.

export const CONTOUR_POINTS = 96;
export const CREASE_POINTS = 48;
export const SURFEL_BYTES = 20;
export const PER_UNIT: f32 = 1.0 / 16384;

@unmanaged
export class Shape {
  viewCount: i32;
  surfelCount: i32;
  rotations: usize;
  edgeCounts: usize;
  edgePoints: usize;
  edgeTraits: usize;
  surfels: usize;
  visibility: usize;
  /** Cosine and sine for each 256th of a turn. */
  directions: usize;
  isColoured: i32;
}

/** Nine floats of rotation, then three of translation. */
@unmanaged
export class Pose {
  r0: f32; r1: f32; r2: f32;
  r3: f32; r4: f32; r5: f32;
  r6: f32; r7: f32; r8: f32;
  x: f32; y: f32; z: f32;
}

/** One pass of a fit. */
@unmanaged
export class Plan {
  focal: f32;
  centreX: f32;
  centreY: f32;
  /** Between the samples of a search line, in pixels. */
  step: f32;
  contourPoints: f32;
  creasePoints: f32;
  surfels: f32;
  /** How far from a line's middle, in steps, an edge is looked for in the first iteration. */
  reach: f32;
  /** The prior's standard deviations: radians, radii across the line of sight, and shares of the distance. */
  turnSpread: f32;
  shiftSpread: f32;
  depthSpread: f32;
  /** How much the palette's 255 says for the object, and its 0 for the background. */
  belief: f32;
  /** How many surfels are looked at after the move, for the cues. With none, there are no cues of the surface. */
  judgedSurfels: f32;
}

/** What a pass saw. `CUES` in `src/shapes` says what each is. */
@unmanaged
export class Cues {
  constant: f32;
  isColoured: f32;
  size: f32;
  contourInFrame: f32;
  contourEdges: f32;
  contourClutter: f32;
  contourFit: f32;
  contourRegions: f32;
  weakestSides: f32;
  strongestSides: f32;
  oddness: f32;
  creaseCount: f32;
  creaseEdges: f32;
  creaseClutter: f32;
  paletteShare: f32;
  shadingExplained: f32;
  shadingError: f32;
  roughness: f32;
  hueError: f32;
  colourError: f32;
  colourPattern: f32;
  gain: f32;
  gainSquared: f32;
}

@inline
export function floatAt(address: usize, index: i32): f32 {
  return load<f32>(address + (index << 2));
}

@inline
export function wordAt(address: usize, index: i32): f32 {
  return <f32>load<i16>(address + (index << 1));
}

/** Within 0.01, which is plenty for a score. */
@inline
export function roughLog(value: f32): f32 {
  const bits = reinterpret<i32>(value);
  const fraction = <f32>(bits & 0x7fffff) * <f32>(1.0 / 8388608);
  return <f32>0.693147 * (<f32>((bits >> 23) - 127) + fraction + <f32>0.346 * fraction * (1 - fraction));
}
