import type { Box, Point } from './box.ts';

/** The regular grid that cuts an object's box into parts. It is all that appearance and geometry share. */
export interface PartGrid {
  readonly columns: number;
  readonly rows: number;
}

/** The part under a point, counted in reading order, or -1 outside the box. */
export function partAt({ columns, rows }: PartGrid, box: Box, x: number, y: number): number {
  const column = Math.floor(((x - box[0]) / box[2]) * columns);
  const row = Math.floor(((y - box[1]) / box[3]) * rows);
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
}

export interface DetectedPart {
  readonly position: Point;
  /** Its place in the part grid, in reading order. */
  readonly part: number;
  readonly probability: number;
}

/** One mixture component, projected into the image. */
export interface PartEllipse {
  readonly part: number;
  readonly weight: number;
  readonly centre: Point;
  readonly covariance: readonly [xx: number, xy: number, yy: number];
}
