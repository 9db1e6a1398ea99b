import type { Box, Image } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import { denseModule, type Exports } from '../generated/dense.ts';
import { type Kernel, withKernel } from '../kernel.ts';
import { directionTable, ENTRY_BYTES, MapShape, mapOrientations, ORIENTATIONS } from './orientation-map.ts';

/** A DAISY layout in the units of its orientation maps, which are half the image's size if `halve` is set. */
export interface DaisyPlan {
  readonly halve: boolean;
  readonly sharpness: number;
  readonly step: number;
  /** The Gaussian that turns each layer into the next. */
  readonly sigmas: readonly number[];
  readonly histograms: readonly { readonly layer: number; readonly x: number; readonly y: number }[];
  /** Root the responses and give the whole descriptor unit length, rather than each histogram. */
  readonly root: boolean;
  /** Added to the squared length before dividing by it, so that noise is not blown up. */
  readonly floor: number;
}

/** The value of 1 in a 16-bit descriptor. */
const DAISY_UNIT = 8192;
const DIRECTIONS = directionTable(0, (2 * Math.PI) / ORIENTATIONS);
const STRIP_BYTES = 131_072;

/** The centre's weight, then the summed weights of each pair of neighbours, in 15-bit fixed point. */
function gaussianWeights(sigma: number): Int16Array {
  const length = Math.max(1, Math.round(2.4 * sigma)) + 1;
  const weights = Array.from({ length }, (_, i) => (i === 0 ? 1 : 2) * Math.exp(-(i * i) / (2 * sigma * sigma)));
  const total = sum(weights);
  return Int16Array.from(weights, (weight) => Math.round((32_767 * weight) / total));
}

function smoothLayers(kernel: Kernel<Exports>, first: number, filters: Int16Array[], shape: MapShape): number[] {
  const size = [shape.columns, shape.rows, shape.strideBytes] as const;
  const between = shape.allocate(kernel);
  const layers: number[] = [];
  for (const filter of filters) {
    const weights = kernel.put(filter);
    const layer = layers.length === 0 ? first : shape.allocate(kernel);
    kernel.run.smoothMap(layers.at(-1) ?? first, between, ...size, ENTRY_BYTES, weights, filter.length - 1);
    kernel.run.smoothMap(between, layer, ...size, shape.strideBytes, weights, filter.length - 1);
    layers.push(layer);
  }
  return layers;
}

/** Prepares a plan. The function it returns fills `target`: floats, or 16-bit values in `DAISY_UNIT`s. */
export function compileDaisy(plan: DaisyPlan): (grey: Image, known: Box, target: Int16Array | Float32Array) => void {
  const { halve, sharpness, step, histograms, root, floor } = plan;
  const filters = plan.sigmas.map(gaussianWeights);
  const border = Math.max(...filters.map(({ length }) => length), ...histograms.flatMap(({ x, y }) => [x, y, -x, -y]));
  const grouping = [histograms.length, root ? histograms.length : 1, floor, DAISY_UNIT] as const;
  return (grey, known, target) =>
    withKernel(denseModule, (kernel) => {
      const shrink = halve ? 2 : 1;
      const shape = new MapShape(Math.ceil(grey.width / shrink), Math.ceil(grey.height / shrink), border);
      const map = mapOrientations(
        kernel,
        grey,
        known,
        { directions: DIRECTIONS, sharpness, halvings: Number(halve) },
        shape,
      );
      const layers = smoothLayers(kernel, map, filters, shape);
      if (root) for (const layer of layers) kernel.run.rootMap(layer, shape.columns, shape.rows, shape.strideBytes);
      const places = histograms.map(({ layer, x, y }) => layers[layer] - map + y * shape.strideBytes + x * ENTRY_BYTES);
      const offsets = kernel.put(Int32Array.of(...places, 0, 0, 0));
      const [columns, rows] = [Math.ceil(shape.columns / step), Math.ceil(shape.rows / step)];
      const rowValues = columns * histograms.length * ORIENTATIONS;
      const stripRows = Math.ceil(STRIP_BYTES / (2 * rowValues));
      const strip = kernel.allocate(2 * stripRows * rowValues);
      const floats =
        target.BYTES_PER_ELEMENT === 4 ? kernel.allocate(4 * (stripRows * rowValues + 3 * ORIENTATIONS)) : undefined;
      const strides = [step * ENTRY_BYTES, step * shape.strideBytes] as const;
      for (let row = 0; row < rows; row += stripRows) {
        const count = Math.min(stripRows, rows - row);
        const grid = [map + row * strides[1], columns, count, ...strides, offsets] as const;
        if (floats && !root) kernel.run.gatherUnitHistograms(...grid, histograms.length, floor, floats);
        else kernel.run.gatherDaisy(...grid, ...grouping, strip);
        if (floats && root) kernel.run.wordsToFloats(strip, count * rowValues, 1 / DAISY_UNIT, floats);
        kernel.read(floats ?? strip, target.subarray(row * rowValues, (row + count) * rowValues));
      }
    });
}
