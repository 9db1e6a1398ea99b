import { type Box, clipBox, type Image } from '@viewsphere/core';
import type { Exports } from '../generated/dense.ts';
import type { Kernel } from '../kernel.ts';

export const ORIENTATIONS = 8;
export const ENTRY_BYTES = 2 * ORIENTATIONS;

/** The shape of an orientation map, which has a border of zeros so that filters need no bounds checks. */
export class MapShape {
  readonly columns: number;
  readonly rows: number;
  readonly strideBytes: number;
  readonly #border: number;

  constructor(columns: number, rows: number, border: number) {
    this.columns = columns;
    this.rows = rows;
    this.strideBytes = (columns + 2 * border) * ENTRY_BYTES;
    this.#border = border;
  }

  /** Returns the address of the first entry inside the border. */
  allocate(kernel: Kernel<Exports>): number {
    const start = kernel.zeros(this.strideBytes * (this.rows + 2 * this.#border));
    return start + this.#border * (this.strideBytes + ENTRY_BYTES);
  }
}

export interface OrientationFilter {
  /** From `directionTable`. */
  readonly directions: Int16Array;
  /** The cosine of the angle from a direction at which its response ends. */
  readonly sharpness: number;
  /** An entry is the mean of a square whose side is 2^halvings pixels. */
  readonly halvings: number;
}

export function directionTable(firstRadians: number, stepRadians: number): Int16Array {
  const angles = Array.from({ length: ORIENTATIONS }, (_, i) => firstRadians + i * stepRadians);
  return Int16Array.from([...angles.map(Math.cos), ...angles.map(Math.sin)], (value) => Math.round(64 * value));
}

/** The orientation map of a grey image. Pixels outside `known` give no response. */
export function mapOrientations(
  kernel: Kernel<Exports>,
  { data, width, height }: Image,
  known: Box,
  { directions, sharpness, halvings }: OrientationFilter,
  shape: MapShape,
): number {
  const map = shape.allocate(kernel);
  const [x, y, across, down] = clipBox(known, { width, height });
  const bounds = [Math.round(x), Math.round(y), Math.round(x + across), Math.round(y + down)] as const;
  kernel.scoped(() => {
    const lines = kernel.allocate(3 * (2 * width + 32));
    const filter = [kernel.put(directions), sharpness, halvings] as const;
    kernel.run.addOrientations(kernel.put(data), width, height, ...bounds, ...filter, map, shape.strideBytes, lines);
  });
  return map;
}
