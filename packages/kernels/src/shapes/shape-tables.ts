/** Slots for each view's contour points, and after them for its creases. */
export const CONTOUR_POINTS = 96;
export const CREASE_POINTS = 48;
/** A radius, or the length of a normal, in the tables' 16-bit integers. */
export const SHAPE_UNIT = 16_384;
/** Position (3), normal (3), the share of the sky that it sees, and then red, green and blue from 0 to 255. */
export const SURFEL_WORDS = 10;

/** What a mesh of radius 1 looks like from all round. Any first few of a view's points are well spread. */
export interface ShapeTables {
  /** For each view, the rotation from the mesh's axes to its own. */
  readonly rotations: Float32Array;
  /** For each view, how many contour points and how many crease points it has. */
  readonly edgeCounts: Uint8Array;
  /** For each slot, x, y and z along the view's axes. */
  readonly edgePoints: Int16Array;
  /** For each slot: its normal's angle in 256ths of a turn; how far the mesh, and the background, go on in 256ths. */
  readonly edgeTraits: Uint8Array;
  /** Small patches of the outer surface. */
  readonly surfels: Int16Array;
  /** For each view, one bit for each surfel, padded to whole bytes. */
  readonly visibility: Uint8Array;
}
