import type { Box, Frame, Point, Size } from '@viewsphere/core';
import { clamp, countChannels } from '@viewsphere/core/internal';
import { type Exports, shapesModule } from '../generated/shapes.ts';
import { Kernel } from '../kernel.ts';
import { allocatePyramid } from '../planes/pyramid.ts';
import { binTable } from './colour-bins.ts';
import { type ShapeTables, SURFEL_WORDS } from './shape-tables.ts';

export interface KernelShape extends ShapeTables {
  /** Whether the surfels' colours are those of the real object. */
  readonly isColoured: boolean;
}

const SMALLEST_LEVEL = 8;

/** Some shapes and a part of one frame, in the kernel's memory. Searching and fitting both work on it. */
export class ShapeScene {
  readonly kernel: Kernel<Exports> = new Kernel(shapesModule);
  /** The address of the cosine and sine of each 256th of a turn. */
  readonly directions: number;
  /** The size of each level of the loaded part's pyramid. There are none if it lies outside the frame. */
  levels: Size[] = [];
  /** Where the loaded part starts in the frame. */
  corner: Point = [0, 0];
  readonly #addresses = new Map<KernelShape, number>();
  #frameStart: number | undefined;

  constructor(shapes: readonly KernelShape[]) {
    const { kernel } = this;
    kernel.run.setBinTable(kernel.put(binTable()));
    this.directions = kernel.put(
      Float32Array.from({ length: 512 }, (_, i) => (i % 2 ? Math.sin : Math.cos)(((i >> 1) * Math.PI) / 128)),
    );
    for (const shape of shapes) {
      const { rotations, edgeCounts, edgePoints, edgeTraits, surfels, visibility } = shape;
      const tables = [rotations, edgeCounts, edgePoints, edgeTraits, surfels, visibility].map((table) =>
        kernel.put(table),
      );
      const counts = [rotations.length / 9, surfels.length / SURFEL_WORDS];
      this.#addresses.set(
        shape,
        kernel.put(Int32Array.of(...counts, ...tables, this.directions, Number(shape.isColoured))),
      );
    }
  }

  addressOf(shape: KernelShape): number {
    return this.#addresses.get(shape) as number;
  }

  /**
   * Takes in a region of a frame, for reading at steps of up to `longestStep` pixels. What was allocated before the first
   * call stays, and whatever was allocated since is released.
   */
  load(frame: Frame, region: Box = [0, 0, frame.width, frame.height], longestStep = Infinity): void {
    const { kernel } = this;
    this.#frameStart ??= kernel.allocate(0);
    kernel.releaseFrom(this.#frameStart);
    // Even, as video has one colour for 2×2 pixels.
    const left = clamp(Math.floor(region[0]), 0, frame.width) & ~1;
    const top = clamp(Math.floor(region[1]), 0, frame.height) & ~1;
    const width = clamp(Math.ceil(region[0] + region[2]), 0, frame.width) - left;
    const height = clamp(Math.ceil(region[1] + region[3]), 0, frame.height) - top;
    this.levels = [];
    this.corner = [left, top];
    kernel.run.startRegion(left, top);
    if (!(Math.min(width, height) >= SMALLEST_LEVEL)) {
      kernel.run.addLevel(0, 0, 0);
      return;
    }
    const pyramid = allocatePyramid(kernel, { width, height }, 4, 'drop');
    const addLevel = (index: number): void => {
      const level = pyramid.octave(index);
      kernel.run.addLevel(level.address, level.width, level.height);
      this.levels.push(level);
    };
    addLevel(0);
    kernel.scoped(() => this.#pack(frame, left, top, height));
    const isWanted = (index: number): boolean =>
      0.75 * 2 ** index <= longestStep && Math.min(width, height) >> index >= SMALLEST_LEVEL;
    for (let index = 1; isWanted(index); index++) addLevel(index);
  }

  #pack(frame: Frame, left: number, top: number, rows: number): void {
    const { kernel } = this;
    const channels = countChannels(frame);
    const stride = frame.width * channels;
    const pixels = kernel.put(frame.data.subarray(top * stride, (top + rows) * stride)) + left * channels;
    if (channels > 1) {
      kernel.run.packColour(pixels, frame.width, channels);
      return;
    }
    const half = Math.ceil(frame.width / 2);
    const putPlane = (plane?: Uint8Array): number =>
      plane ? kernel.put(plane.subarray((top / 2) * half, Math.ceil((top + rows) / 2) * half)) + left / 2 : 0;
    kernel.run.packPlanes(pixels, frame.width, putPlane(frame.chroma?.u), putPlane(frame.chroma?.v));
  }
}
