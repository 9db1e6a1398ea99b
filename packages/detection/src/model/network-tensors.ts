import { NETWORK_OUTPUTS, type NetworkModel } from '@viewsphere/appearance/internal';
import { ModelError, type ModelFile, type Tensor } from '@viewsphere/core';
import { layOut, type NetworkShape } from '@viewsphere/kernels';
import { isWhole } from './model-header.ts';
import { quantisedTensors, takeQuantised } from './quantised-tensors.ts';

/** These bound the memory and the time that a model can ask for. */
const MOST = { size: 128, layers: 16, kernel: 8, channels: 512 };
const LARGEST_FACTOR = 1e4;

export function networkTensors({ trunk, head }: NetworkModel): Record<string, Tensor> {
  return Object.assign(
    quantisedTensors('network.head', head),
    ...trunk.map((layer, i) => quantisedTensors(`network.${i}`, layer)),
  );
}

function isRunnable({ size, layers }: NetworkShape): boolean {
  if (!isWhole(size / 8, 1, MOST.size / 8) || !Array.isArray(layers) || !isWhole(layers.length, 1, MOST.layers))
    return false;
  let across = size;
  for (const layer of layers) {
    const { kernel, stride, channels } = layer ?? {};
    if (
      !isWhole(kernel, 1, Math.min(across, MOST.kernel)) ||
      !isWhole(stride, 1, kernel) ||
      !isWhole(channels / 8, 1, MOST.channels / 8)
    )
      return false;
    across = layOut({ size: across, layers: [layer] })[0].output.size;
    if (across > size) return false;
  }
  return across === 1;
}

export function takeNetwork(file: ModelFile, shape: NetworkShape): NetworkModel {
  const damaged = new ModelError('the model is damaged: its network is malformed');
  if (!isRunnable(shape ?? {})) throw damaged;
  const take = (name: string, fanIn: number, channels: number) => {
    const layer = takeQuantised(file, `network.${name}`, 'I8', channels, fanIn * channels);
    if ([...layer.scales, ...layer.biases].some((factor) => Math.abs(factor) > LARGEST_FACTOR)) throw damaged;
    return layer;
  };
  const trunk = layOut(shape).map(({ fanIn, channels }, i) => take(String(i), fanIn, channels));
  return { shape, trunk, head: take('head', trunk[trunk.length - 1].biases.length, NETWORK_OUTPUTS.count) };
}
