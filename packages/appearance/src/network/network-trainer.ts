// Training goes in rounds. Each takes the state and some crops, and both are plain data, so it can run on any thread.
import { createRandom, type Random } from '@viewsphere/core';
import { chunk, clamp } from '@viewsphere/core/internal';
import {
  BackwardPass,
  type LayerLayout,
  type LayerValues,
  type LayerWeights,
  layOut,
  type NetworkShape,
  orthogonalise,
} from '@viewsphere/kernels';
import { mirrorCrop, type NetworkSamples, unpackCrops } from './labelled-crop.ts';
import { addLossGradient, type NetworkTarget } from './network-loss.ts';
import { type NetworkModel, OUTPUTS, withHeads } from './network-model.ts';
import { copyLayer, type LearningLayer, startParameters, stepLayer } from './optimisers.ts';

export interface NetworkState {
  readonly shape: NetworkShape;
  readonly classCount: number;
  /** The last layer has a head for each class, and a further one that is added to them all, so that they help each other. */
  readonly layers: readonly LearningLayer[];
  readonly steps: number;
}

export const NETWORK_SHAPE: NetworkShape = {
  size: 48,
  layers: [
    { kernel: 4, stride: 2, channels: 16 },
    { kernel: 3, stride: 2, channels: 32 },
    { kernel: 3, stride: 1, channels: 32 },
    { kernel: 3, stride: 2, channels: 64 },
    { kernel: 3, stride: 1, channels: 64 },
    { kernel: 3, stride: 2, channels: 96 },
    { kernel: 3, stride: 1, channels: 128 },
  ],
};

const BATCH = 128;
/** The share of a running mean that each step renews. */
const MEAN_RENEWAL = 0.05;
/** Most windows hold nothing. */
const STARTING_LOG_ODDS = -2;
/** Background that the network already dismisses goes backwards only now and then, and then counts for more. */
const LEAST_KEPT_SHARE = 0.1;
const KEPT_PER_ERROR = 3;

/** A layer that keeps its input's shape starts near the identity, so that depth does not slow the first steps. */
function randomLayer({ fanIn, channels, input, output }: LayerLayout, random: Random): LayerValues {
  const weights = Float32Array.from({ length: fanIn * channels }, () => random.normal());
  orthogonalise(weights, channels);
  const keepsShape = input.size === output.size && input.channels === channels;
  // A rectifier halves the variance.
  for (let i = 0; i < weights.length; i++) weights[i] *= keepsShape ? Math.SQRT1_2 : Math.SQRT2;
  const middleTap = (fanIn - channels) / 2;
  for (let c = 0; keepsShape && c < channels; c++) weights[(middleTap + c) * channels + c] += 0.8;
  return { weights, biases: new Float32Array(channels) };
}

function toFloats({ weights, scales, biases }: LayerWeights): LayerValues {
  return {
    weights: Float32Array.from(weights, (weight, i) => weight * scales[i % scales.length]),
    biases: biases.slice(),
  };
}

function quantise({ weights, biases }: LayerValues): LayerWeights {
  const scales = new Float32Array(biases.length).fill(1e-12);
  for (const [i, weight] of weights.entries())
    scales[i % scales.length] = Math.max(scales[i % scales.length], Math.abs(weight) / 127);
  return {
    weights: Int8Array.from(weights, (weight, i) => Math.round(weight / scales[i % scales.length])),
    scales,
    biases,
  };
}

/** New heads, on a random trunk or on a copy of another network's. */
export function startNetwork(classCount: number, seed: number, from?: NetworkModel): NetworkState {
  const shape = from?.shape ?? NETWORK_SHAPE;
  const random = createRandom(seed);
  const trunk = from?.trunk.map(toFloats) ?? layOut(shape).map((layout) => randomLayer(layout, random));
  const biases = new Float32Array((classCount + 1) * OUTPUTS.count);
  for (const output of [OUTPUTS.near, OUTPUTS.tight]) biases[classCount * OUTPUTS.count + output] = STARTING_LOG_ODDS;
  const heads = { weights: new Float32Array(trunk[trunk.length - 1].biases.length * biases.length), biases };
  const layouts = layOut(withHeads(shape, classCount + 1));
  const layers = [...trunk, heads].map((layer, i) => ({
    weights: startParameters(layer.weights),
    biases: startParameters(layer.biases),
    inputMeans: new Float32Array(layouts[i].input.channels),
  }));
  return { shape, classCount, layers, steps: 0 };
}

const valuesOf = ({ layers }: NetworkState): LayerValues[] =>
  layers.map(({ weights, biases }) => ({ weights: weights.values, biases: biases.values }));

/** A class's head, from values that are laid out as the last layer's outputs are. */
function sumHeads(values: Float32Array, head: number, classCount: number): Float32Array {
  const { count } = OUTPUTS;
  const summed = new Float32Array(values.length / (classCount + 1));
  for (let i = 0; i < summed.length; i++) {
    const at = Math.floor(i / count) * count * (classCount + 1) + (i % count);
    summed[i] = values[at + head * count] + values[at + classCount * count];
  }
  return summed;
}

/** One model for each class. */
export function finishNetwork(state: NetworkState): NetworkModel[] {
  const { shape, classCount } = state;
  const values = valuesOf(state);
  const trunk = values.slice(0, -1).map(({ weights, biases }) => quantise({ weights, biases: biases.slice() }));
  const { weights, biases } = values[values.length - 1];
  return Array.from({ length: classCount }, (_, head) => ({
    shape,
    trunk,
    head: quantise({ weights: sumHeads(weights, head, classCount), biases: sumHeads(biases, head, classCount) }),
  }));
}

/** It overwrites the outputs. */
function lossGradients(outputs: Float32Array, target: NetworkTarget, classCount: number): Float32Array {
  const { count } = OUTPUTS;
  const shared = classCount * count;
  const gradients = new Float32Array(outputs.length);
  for (let head = 0; head < classCount; head++) {
    if (target.trust[head] === 0 && target.object?.head !== head) continue;
    const [summed, own] = [outputs, gradients].map((values) => values.subarray(head * count, (head + 1) * count));
    for (let i = 0; i < count; i++) summed[i] += outputs[shared + i];
    addLossGradient(summed, target, head, own);
    for (let i = 0; i < count; i++) gradients[shared + i] += own[i];
  }
  return gradients;
}

export interface NetworkRound {
  readonly state: NetworkState;
  readonly samples: readonly NetworkSamples[];
  /** The learning rate at the round's start and end, as a share of the highest. */
  readonly rates: readonly [number, number];
  /** Learns each crop's mirror image too. */
  readonly mirror: boolean;
  readonly seed: number;
}

/** One pass over the samples, in random order. */
export function trainNetworkRound({ state: before, samples, rates, mirror, seed }: NetworkRound): NetworkState {
  const state = { ...before, layers: before.layers.map(copyLayer) };
  const { shape, classCount, layers } = state;
  const random = createRandom(seed, state.steps);
  const pass = new BackwardPass(withHeads(shape, classCount + 1));
  const crops = samples.flatMap(unpackCrops);
  const gradients = valuesOf(state).map(({ weights, biases }) => ({
    weights: weights.slice(),
    biases: biases.slice(),
  }));
  const mirrored = new Uint8Array(3 * shape.size ** 2);
  const order = random.shuffle(Array.from({ length: (mirror ? 2 : 1) * crops.length }, (_, i) => i));
  const batches = chunk(order, BATCH);
  for (const [index, batch] of batches.entries()) {
    pass.load(valuesOf(state));
    for (const i of batch) {
      const crop = crops[i] ?? mirrorCrop(crops[i - crops.length], shape.size, mirrored);
      const slopes = lossGradients(pass.forward(crop), crop, classCount);
      let error = 0;
      for (let k = 0; k < slopes.length; k++) error = Math.max(error, Math.abs(slopes[k]));
      const kept = clamp(KEPT_PER_ERROR * error, LEAST_KEPT_SHARE, 1);
      if (random.next() < kept) pass.backward(kept < 1 ? slopes.map((slope) => slope / kept) : slopes);
    }
    pass.takeGradients(gradients);
    const step = { index: ++state.steps, rate: rates[0] + ((rates[1] - rates[0]) * (index + 0.5)) / batches.length };
    const renewal = Math.max(MEAN_RENEWAL, 1 / step.index);
    for (const [i, layer] of layers.entries()) {
      // The first layer's inputs are centred already.
      if (i > 0)
        for (const [c, mean] of pass.meanInputs(i).entries())
          layer.inputMeans[c] += renewal * (mean - layer.inputMeans[c]);
      stepLayer(layer, gradients[i], step, layers.at(i + 1));
    }
  }
  return state;
}
