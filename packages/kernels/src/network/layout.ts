// Where a convolutional network's values lie in memory. Activations are place after place, with all channels together.

/** A layer whose kernel is as large as its input is fully connected. Any other sees a border of one zero. */
export interface LayerShape {
  readonly kernel: number;
  readonly stride: number;
  /** A multiple of eight. */
  readonly channels: number;
}

/** All layers are rectified but the last, which must have one place. */
export interface NetworkShape {
  /** The side of the input in pixels: a multiple of eight. */
  readonly size: number;
  readonly layers: readonly LayerShape[];
}

/** A square of activations, with its border. */
export interface Volume {
  readonly size: number;
  readonly channels: number;
  readonly bytes: number;
  /** The byte offset of each place inside the border. */
  readonly places: Int32Array;
}

export interface LayerLayout extends LayerShape {
  readonly input: Volume;
  readonly output: Volume;
  /** The values that one unit reads, and so the rows of the layer's weights. */
  readonly fanIn: number;
  readonly inputRowBytes: number;
  /** For each output place, the byte offset of its patch in the input. */
  readonly patches: Int32Array;
  /** For each of the `fanIn` values, its byte offset in a patch. */
  readonly taps: Int32Array;
}

export const INPUT_CHANNELS = 4;
/** What an activation of one is stored as. */
export const ACTIVATION_UNIT = 256;

export function offsets(count: number, offsetOf: (index: number) => number): Int32Array {
  const table = new Int32Array(count);
  for (let i = 0; i < count; i++) table[i] = offsetOf(i);
  return table;
}

function volume(size: number, channels: number): Volume {
  const border = size > 1 ? 1 : 0;
  const side = size + 2 * border;
  const places = offsets(
    size * size,
    (i) => 2 * channels * ((Math.floor(i / size) + border) * side + (i % size) + border),
  );
  return { size, channels, bytes: 2 * channels * side * side, places };
}

/** Works out each layer's sizes, and where its inputs and outputs lie in the kernel's memory. */
export function layOut({ size, layers }: NetworkShape): LayerLayout[] {
  let next = volume(size, INPUT_CHANNELS);
  return layers.map((layer) => {
    const input = next;
    const { kernel, stride } = layer;
    const isDense = kernel === input.size;
    const across = isDense ? 1 : Math.floor((input.size + 2 - kernel) / stride) + 1;
    const placeBytes = 2 * input.channels;
    const inputRowBytes = Math.sqrt(input.bytes * placeBytes);
    const span = kernel * input.channels;
    next = volume(across, layer.channels);
    return {
      ...layer,
      input,
      output: next,
      fanIn: kernel * span,
      inputRowBytes,
      patches: offsets(across * across, (i) =>
        isDense ? input.places[0] : stride * (Math.floor(i / across) * inputRowBytes + (i % across) * placeBytes),
      ),
      taps: offsets(kernel * span, (i) => Math.floor(i / span) * inputRowBytes + 2 * (i % span)),
    };
  });
}
