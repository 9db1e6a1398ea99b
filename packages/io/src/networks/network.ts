// The little that is needed of ONNX Runtime: one picture in, one tensor out.

import { InputError, type Size } from '@viewsphere/core';
import { checkImageSize } from '@viewsphere/core/internal';
import { readMetadata } from './metadata.ts';

/** The module `onnxruntime-web` or `onnxruntime-node`, from version 1.22. */
export interface OnnxRuntime {
  readonly InferenceSession: { create(bytes: Uint8Array, options?: object): Promise<unknown> };
  readonly Tensor: new (type: 'float32', data: Float32Array, shape: number[]) => unknown;
}

interface Port {
  readonly name: string;
  readonly type?: string;
  /** A side that may vary has a name in place of a number. */
  readonly shape?: readonly (number | string)[];
}

interface Output {
  readonly data: Float32Array;
  readonly dims: readonly number[];
}

interface Session {
  readonly inputMetadata?: readonly Port[];
  readonly outputMetadata: readonly Port[];
  run(inputs: Record<string, unknown>): Promise<Record<string, Output>>;
  release(): Promise<void>;
}

export interface Network {
  readonly metadata: ReadonlyMap<string, string>;
  readonly input: Size;
  outputShape(): Promise<readonly number[]>;
  run(planes: Float32Array): Promise<Output>;
  close(): Promise<void>;
}

/** For a network that takes any size and states none. */
const USUAL_SIDE = 640;
/** Photos are spread over threads already. Its failures reach us as exceptions, so it need not log them. */
const SESSION_OPTIONS = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 4 };

const isFixed = (side: number | string): side is number => typeof side === 'number' && side > 0;

function refuse(error: unknown): never {
  const cause = String((error as Error).message ?? error).replace(/^.*ERROR_MESSAGE: /s, '');
  throw new InputError(`ONNX Runtime cannot run it (${cause.split('\n')[0].trim()})`);
}

function inputSize({ inputMetadata: inputs, outputMetadata: outputs }: Session, statedSize = ''): Size {
  if (!inputs) throw new InputError('it needs ONNX Runtime 1.22 or later');
  const [batch, channels, ...sides] = inputs[0]?.shape ?? [];
  if (
    inputs.length !== 1 ||
    sides.length !== 2 ||
    (isFixed(batch) && batch > 1) ||
    (isFixed(channels) && channels !== 3)
  ) {
    const shapes = inputs.map((input) => input.shape?.join('×')).join(' and ');
    throw new InputError(`it takes ${shapes || 'nothing'}, and a detector takes one picture: 1×3×height×width`);
  }
  if (inputs[0].type !== 'float32' || outputs[0].type !== 'float32') {
    throw new InputError('it does not take and give 32-bit floats: export it again without half=True');
  }
  const stated = statedSize.match(/\d+/g)?.map(Number) ?? [];
  const [height, width] = sides.map((side, i) => (isFixed(side) ? side : (stated[i] ?? stated[0] ?? USUAL_SIDE)));
  checkImageSize({ width, height });
  return { width, height };
}

export async function openNetwork(runtime: OnnxRuntime, bytes: Uint8Array): Promise<Network> {
  const metadata = readMetadata(bytes);
  const session = (await runtime.InferenceSession.create(bytes, SESSION_OPTIONS).catch(refuse)) as Session;
  const close = (): Promise<void> => session.release();
  let input: Size;
  try {
    input = inputSize(session, metadata.get('imgsz'));
  } catch (error) {
    await close();
    throw error;
  }
  const [[inputPort], [outputPort]] = [session.inputMetadata ?? [], session.outputMetadata];

  async function run(planes: Float32Array): Promise<Output> {
    const picture = new runtime.Tensor('float32', planes, [1, 3, input.height, input.width]);
    return (await session.run({ [inputPort.name]: picture }).catch(refuse))[outputPort.name];
  }

  async function outputShape(): Promise<readonly number[]> {
    const { shape = [] } = outputPort;
    if (shape.length > 0 && shape.every(isFixed)) return shape;
    return (await run(new Float32Array(3 * input.width * input.height))).dims;
  }

  return { metadata, input, outputShape, run, close };
}
