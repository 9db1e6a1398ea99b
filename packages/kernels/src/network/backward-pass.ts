import { type Crop, ForwardPass, type PlacedLayer } from './forward-pass.ts';
import { ACTIVATION_UNIT, type NetworkShape, offsets } from './layout.ts';

/** A layer's weights, input after input, and its biases; or their gradients. */
export interface LayerValues {
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

interface TrainedLayer extends PlacedLayer {
  /** The weights' transpose, as panels, and what one step of them is worth. */
  readonly transposed: number;
  weightUnit: number;
  /** Whole-number gradients of the layer's outputs, laid out as the activations are. */
  readonly gradients: number;
  readonly weightGradients: number;
  readonly biasGradients: number;
  readonly pairedTaps: number;
  readonly pairedPatches: number;
  readonly weightRows: number;
  readonly plainRows: number;
  readonly plainSteps: number;
  readonly gradientPatches: number;
}

/** Samples that go backwards together, so that the large last layers' weights are read once for them all. */
const GROUP = 16;
const MEAN_PLACES = 144;
/** These keep every sum of products well within 32 bits. */
const LARGEST_WEIGHT = 2047;
const LARGEST_GRADIENT = 4095;
/** What a gradient of one at the outputs is stored as. */
const OUTPUT_UNIT = 2 ** 20;

/** Sums the gradients of a network's weights over samples, by backpropagation. */
export class BackwardPass {
  readonly #forward: ForwardPass;
  readonly #layers: readonly TrainedLayer[];
  readonly #scratch: Record<'paired' | 'plain' | 'panels' | 'sums' | 'totals', number>;
  #waiting = 0;

  constructor(shape: NetworkShape) {
    this.#forward = new ForwardPass(shape, GROUP);
    const { kernel, layers } = this.#forward;
    this.#layers = layers.map((layer) => {
      const { input, output, fanIn, channels, patches, taps } = layer.layout;
      const overSamples = (samples: number, sampleBytes: number): number =>
        kernel.put(
          offsets(
            samples * patches.length,
            (i) => Math.floor(i / patches.length) * sampleBytes + 2 * patches[i % patches.length],
          ),
        );
      return {
        ...layer,
        transposed: kernel.allocate(2 * fanIn * channels),
        weightUnit: 1,
        gradients: kernel.zeros(2 * GROUP * output.bytes),
        weightGradients: kernel.zeros(4 * fanIn * channels),
        biasGradients: kernel.zeros(4 * channels),
        pairedTaps: kernel.put(taps.map((offset) => 2 * offset)),
        pairedPatches: overSamples(GROUP / 2, 2 * input.bytes),
        weightRows: kernel.put(offsets(fanIn, (i) => 4 * channels * i)),
        plainRows: kernel.put(offsets(GROUP * patches.length, (i) => 2 * channels * i)),
        plainSteps: kernel.put(offsets(channels / 2, (i) => 4 * i)),
        gradientPatches: overSamples(GROUP, 2 * input.bytes),
      };
    });
    const most = (sizeOf: (layout: PlacedLayer['layout']) => number): number =>
      Math.max(...layers.map(({ layout }) => sizeOf(layout)));
    this.#scratch = {
      paired: kernel.allocate(GROUP * most(({ input }) => input.bytes)),
      plain: kernel.allocate(GROUP * most(({ output }) => output.bytes)),
      panels: kernel.allocate(GROUP * most(({ output }) => output.bytes)),
      sums: kernel.zeros(4 * most(({ fanIn, channels }) => fanIn * channels)),
      totals: kernel.zeros(4 * most(({ channels }) => channels)),
    };
  }

  load(values: readonly LayerValues[]): void {
    for (const [i, layer] of this.#layers.entries()) {
      this.#forward.kernel.scoped((kernel) => {
        const { fanIn, channels } = layer.layout;
        const weights = kernel.put(values[i].weights);
        layer.weightUnit = (kernel.run.largestFloat(weights, fanIn * channels) || 1) / LARGEST_WEIGHT;
        kernel.run.packColumns(weights, fanIn, channels, 1 / layer.weightUnit, layer.panels);
        kernel.run.packRows(weights, fanIn, channels, 1 / layer.weightUnit, layer.transposed);
        kernel.view(Float32Array, layer.scales, channels).fill(layer.weightUnit);
        kernel.write(layer.biases, values[i].biases);
      });
    }
  }

  /** The outputs for a crop. Unless `backward` follows, the crop teaches nothing and costs only this. */
  forward(crop: Crop): Float32Array {
    return this.#forward.run(crop, this.#waiting);
  }

  /** Takes the loss's gradient at the outputs of the last `forward`. */
  backward(outputGradients: Float32Array): void {
    const { gradients, layout } = this.#layers[this.#layers.length - 1];
    const address = gradients + 2 * this.#waiting * layout.output.bytes;
    const stored = this.#forward.kernel.view(Int32Array, address, layout.channels);
    for (let i = 0; i < stored.length; i++) stored[i] = outputGradients[i] * OUTPUT_UNIT;
    if (++this.#waiting === GROUP) this.#propagate();
  }

  /** Moves the gradients summed since the last call into `into`. */
  takeGradients(into: readonly LayerValues[]): void {
    if (this.#waiting > 0) this.#propagate();
    const { kernel } = this.#forward;
    for (const [i, { weightGradients, biasGradients }] of this.#layers.entries()) {
      for (const [address, target] of [
        [weightGradients, into[i].weights],
        [biasGradients, into[i].biases],
      ] as const) {
        kernel.read(address, target);
        kernel.view(Float32Array, address, target.length).fill(0);
      }
    }
  }

  /** The mean of each of a layer's input channels, over the last few crops. */
  meanInputs(layer: number): Float32Array {
    const { inputs, layout } = this.#layers[layer];
    const { bytes, channels, places } = layout.input;
    const samples = Math.min(GROUP, Math.ceil(MEAN_PLACES / places.length));
    const values = this.#forward.kernel.view(Int16Array, inputs, (samples * bytes) / 2);
    const totals = new Float32Array(channels);
    for (let at = 0; at < values.length; at += channels) for (let c = 0; c < channels; c++) totals[c] += values[at + c];
    return totals.map((total) => total / (samples * places.length * ACTIVATION_UNIT));
  }

  /** An odd sample's partner has no gradient, so its stale activations add nothing. */
  #propagate(): void {
    const { kernel } = this.#forward;
    const { run } = kernel;
    const { paired, plain, panels, sums, totals } = this.#scratch;
    const pairs = Math.ceil(this.#waiting / 2);
    let unit = 1 / OUTPUT_UNIT;
    for (let i = this.#layers.length - 1; i >= 0; i--) {
      const layer = this.#layers[i];
      const { input, output, fanIn, channels, kernel: side, inputRowBytes } = layer.layout;
      const places = output.places.length;
      const count = pairs * output.bytes;
      const above = this.#layers.at(i + 1);
      const largest = above
        ? run.gateGradients(layer.gradients, above.inputs, count)
        : kernel.view(Int32Array, layer.gradients, count).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      const scale = LARGEST_GRADIENT / (largest || 1);
      run.roundGradients(
        layer.gradients,
        output.bytes,
        pairs,
        layer.places,
        places,
        channels,
        scale,
        plain,
        panels,
        totals,
      );
      run.addScaled(layer.biasGradients, 1, totals, unit, channels);
      kernel.view(Float32Array, totals, channels).fill(0);
      unit /= scale;

      run.pairSamples(layer.inputs, input.bytes, pairs, paired);
      run.multiply(
        paired,
        layer.pairedTaps,
        fanIn,
        layer.pairedPatches,
        pairs * places,
        panels,
        channels / 8,
        sums,
        layer.weightRows,
      );
      run.addScaledSums(layer.weightGradients, 1, sums, unit / ACTIVATION_UNIT, fanIn * channels);

      // One row of the kernel at a time, since only along a row are a patch's values side by side.
      const span = fanIn / side;
      for (let row = 0; i > 0 && row < side; row++) {
        const weights = layer.transposed + 2 * row * span * channels;
        const below = this.#layers[i - 1].gradients + 2 * row * inputRowBytes;
        run.multiply(
          plain,
          layer.plainRows,
          2 * pairs * places,
          layer.plainSteps,
          channels / 2,
          weights,
          span / 8,
          below,
          layer.gradientPatches,
        );
      }
      unit *= layer.weightUnit;
    }
    this.#waiting = 0;
  }
}
