import type { Box } from '@viewsphere/core';
import { type Exports, networkModule } from '../generated/network.ts';
import { Kernel } from '../kernel.ts';
import { ACTIVATION_UNIT, type LayerLayout, layOut, type NetworkShape, offsets } from './layout.ts';

/** A network's input. */
export interface Crop {
  /** Luma, blue and red, as `PlaneSampler` has them, one square after another. */
  readonly planes: Uint8Array;
  /** The part that shows the image, in the crop's pixels. */
  readonly known: Box;
  /** The width / height of the window before it was made square. */
  readonly aspect: number;
}

/** A layer's weights, input after input: unit = scale · Σ weight · input + bias. */
export interface LayerWeights {
  readonly weights: Int8Array;
  readonly scales: Float32Array;
  readonly biases: Float32Array;
}

/** The addresses of a layer's values. `inputs` has room for each of the pass's samples. */
export interface PlacedLayer {
  readonly layout: LayerLayout;
  readonly inputs: number;
  readonly panels: number;
  readonly scales: number;
  readonly biases: number;
  readonly patches: number;
  readonly steps: number;
  readonly sumRows: number;
  readonly places: number;
}

const WIDEST_LOG_ASPECT = 1.5;

/** Runs a network on one crop at a time, and keeps the activations of up to `samples` crops for a backward pass. */
export class ForwardPass {
  readonly kernel: Kernel<Exports> = new Kernel(networkModule);
  readonly layers: readonly PlacedLayer[];
  readonly #size: number;
  readonly #planes: number;
  readonly #sums: number;

  constructor(shape: NetworkShape, samples = 1) {
    const { kernel } = this;
    this.layers = layOut(shape).map((layout) => {
      const { input, output, fanIn, channels, patches, taps } = layout;
      return {
        layout,
        inputs: kernel.zeros(samples * input.bytes),
        panels: kernel.allocate(2 * fanIn * channels),
        scales: kernel.allocate(4 * channels),
        biases: kernel.zeros(4 * channels),
        patches: kernel.put(patches),
        steps: kernel.put(offsets(fanIn / 2, (i) => taps[2 * i])),
        sumRows: kernel.put(offsets(patches.length, (i) => 4 * channels * i)),
        places: kernel.put(output.places),
      };
    });
    this.#size = shape.size;
    this.#planes = kernel.allocate(3 * shape.size ** 2);
    this.#sums = kernel.zeros(2 * Math.max(...this.layers.map(({ layout }) => layout.output.bytes)));
  }

  load(layers: readonly LayerWeights[]): this {
    for (const [i, { layout, panels, scales, biases }] of this.layers.entries()) {
      this.kernel.scoped((kernel) => {
        const count = layout.fanIn * layout.channels;
        const floats = kernel.allocate(4 * count);
        kernel.view(Float32Array, floats, count).set(layers[i].weights);
        kernel.run.packColumns(floats, layout.fanIn, layout.channels, 1, panels);
        kernel.write(scales, layers[i].scales);
        kernel.write(biases, layers[i].biases);
      });
    }
    return this;
  }

  /** The last layer's units. */
  run({ planes, known, aspect }: Crop, sample = 0): Float32Array {
    const { kernel, layers } = this;
    const inputsOf = ({ inputs, layout }: PlacedLayer): number => inputs + sample * layout.input.bytes;
    const edge = (pixels: number): number => Math.min(Math.max(Math.round(pixels), 0), this.#size);
    const [x, y, width, height] = known;
    const proportions = Math.min(Math.max(Math.log(aspect), -WIDEST_LOG_ASPECT), WIDEST_LOG_ASPECT);
    kernel.write(this.#planes, planes);
    const rectangle = [edge(x), edge(y), edge(x + width), edge(y + height)] as const;
    kernel.run.loadCrop(this.#planes, this.#size, ...rectangle, proportions, inputsOf(layers[0]));
    for (let i = 0; ; i++) {
      const { layout, panels, scales, biases, patches, steps, sumRows, places } = layers[i];
      const { channels } = layout;
      const rows = layout.patches.length;
      const input = inputsOf(layers[i]);
      kernel.run.multiply(input, patches, rows, steps, layout.fanIn / 2, panels, channels / 8, this.#sums, sumRows);
      if (i === layers.length - 1) return this.#readOut(layers[i]);
      kernel.run.activate(this.#sums, rows, channels, scales, biases, inputsOf(layers[i + 1]), places);
    }
  }

  #readOut({ layout: { channels }, scales, biases }: PlacedLayer): Float32Array {
    const sums = this.kernel.view(Int32Array, this.#sums, channels);
    const gains = this.kernel.view(Float32Array, scales, channels);
    const outputs = this.kernel.read(biases, new Float32Array(channels));
    for (let i = 0; i < channels; i++) outputs[i] += (sums[i] * gains[i]) / ACTIVATION_UNIT;
    sums.fill(0);
    return outputs;
  }
}
