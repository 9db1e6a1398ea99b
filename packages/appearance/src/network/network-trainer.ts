// Training goes in rounds. Each takes the state and some crops, and both are plain data, so it can run on any thread.
import { type Box, createRandom, type Random } from '@viewsphere/core';
import { chunk, clamp } from '@viewsphere/core/internal';
import {
  BackwardPass,
  type LayerValues,
  type LayerWeights,
  layOut,
  type NetworkShape,
  orthogonalise,
} from '@viewsphere/kernels';
import { addLossGradient, type NetworkTarget } from './network-loss.ts';
import { type NetworkModel, OUTPUTS, withHeads } from './network-model.ts';
import { type Parameters, startParameters, stepAdam, stepMuon } from './optimisers.ts';

/** Crops, one after another, and what each should give. */
export interface NetworkSamples {
  readonly planes: Uint8Array;
  readonly labels: readonly (NetworkTarget & { readonly known: Box; readonly aspect: number })[];
}

export interface NetworkState {
  readonly shape: NetworkShape;
  readonly classCount: number;
  /** The last layer has a head for each class, and a further one that is added to them all, so that they help each other. */
  readonly layers: readonly { readonly weights: Parameters; readonly biases: Parameters }[];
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

const BATCH = 96;
const MUON = { rate: 0.02, decay: 0.02 };
const ADAM = { rate: 0.002, decay: 0.05 };
/** Most windows hold nothing. */
const STARTING_LOG_ODDS = -2;
/** Background that the network already dismisses goes backwards only now and then, and then counts for more. */
const LEAST_KEPT_SHARE = 0.1;
const KEPT_PER_ERROR = 4;

function randomLayer(fanIn: number, channels: number, random: Random): LayerValues {
  const weights = Float32Array.from({ length: fanIn * channels }, () => random.normal());
  orthogonalise(weights, channels);
  // A rectifier halves the variance.
  return { weights: weights.map((weight) => Math.SQRT2 * weight), biases: new Float32Array(channels) };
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
  const trunk =
    from?.trunk.map(toFloats) ?? layOut(shape).map(({ fanIn, channels }) => randomLayer(fanIn, channels, random));
  const biases = new Float32Array((classCount + 1) * OUTPUTS.count);
  for (const output of [OUTPUTS.near, OUTPUTS.tight]) biases[classCount * OUTPUTS.count + output] = STARTING_LOG_ODDS;
  const heads = { weights: new Float32Array(trunk[trunk.length - 1].biases.length * biases.length), biases };
  const layers = [...trunk, heads].map((layer) => ({
    weights: startParameters(layer.weights),
    biases: startParameters(layer.biases),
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

function lossGradients(outputs: Float32Array, target: NetworkTarget, classCount: number): Float32Array {
  const { count } = OUTPUTS;
  const gradients = new Float32Array(outputs.length);
  for (let head = 0; head < classCount; head++) {
    const own = gradients.subarray(head * count, (head + 1) * count);
    addLossGradient(sumHeads(outputs, head, classCount), target, head, own);
    for (let i = 0; i < count; i++) gradients[classCount * count + i] += own[i];
  }
  return gradients;
}

export interface NetworkRound {
  readonly state: NetworkState;
  readonly samples: readonly NetworkSamples[];
  /** The learning rate at the round's start and end, as a share of the highest. */
  readonly rates: readonly [number, number];
  readonly seed: number;
}

/** One pass over the samples, in random order. */
export function trainNetworkRound({ state: before, samples, rates, seed }: NetworkRound): NetworkState {
  const copy = ({ values, mean, square }: Parameters): Parameters => ({
    values: values.slice(),
    mean: mean.slice(),
    square: square.slice(),
  });
  const state = {
    ...before,
    layers: before.layers.map(({ weights, biases }) => ({ weights: copy(weights), biases: copy(biases) })),
  };
  const { shape, classCount, layers } = state;
  const random = createRandom(seed, state.steps);
  const pass = new BackwardPass(withHeads(shape, classCount + 1));
  const bytes = 3 * shape.size ** 2;
  const crops = samples.flatMap(({ planes, labels }) =>
    labels.map((label, i) => ({ ...label, planes: planes.subarray(i * bytes, (i + 1) * bytes) })),
  );
  const gradients = valuesOf(state).map(({ weights, biases }) => ({
    weights: weights.slice(),
    biases: biases.slice(),
  }));
  const batches = chunk(random.shuffle(crops), BATCH);
  for (const [index, batch] of batches.entries()) {
    pass.load(valuesOf(state));
    for (const crop of batch) {
      const slopes = lossGradients(pass.forward(crop), crop, classCount);
      const error = slopes.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0);
      const kept = clamp(KEPT_PER_ERROR * error, LEAST_KEPT_SHARE, 1);
      if (random.next() < kept) pass.backward(kept < 1 ? slopes.map((slope) => slope / kept) : slopes);
    }
    pass.takeGradients(gradients);
    state.steps++;
    const rate = rates[0] + ((rates[1] - rates[0]) * (index + 0.5)) / batches.length;
    for (const [i, { weights, biases }] of layers.entries()) {
      stepAdam(biases, gradients[i].biases, rate * ADAM.rate, ADAM.decay, state.steps);
      if (i === layers.length - 1) stepAdam(weights, gradients[i].weights, rate * ADAM.rate, ADAM.decay, state.steps);
      else stepMuon(weights, gradients[i].weights, biases.values.length, rate * MUON.rate, MUON.decay);
    }
  }
  return state;
}
