import type { Box } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { ForwardPass, type LayerWeights } from '@viewsphere/kernels';
import { knownPart, mirrorRegion, type Sampler } from '../windows/patch.ts';
import { cropAround, moveBox, type NetworkModel, OUTPUTS, UNITS, withHeads } from './network-model.ts';

/** What the network sees in one window, for one class. */
export interface NetworkPrediction {
  readonly window: Box;
  /** The log-odds that an object is near enough to the window for its box to be found; that the window fits it. */
  readonly near: number;
  readonly tight: number;
  /** The object's box as it would be with no roll. */
  readonly box: Box;
  /** Left out if neither labels nor meshes taught it. */
  readonly elevationDegrees?: number;
  /** Clockwise. */
  readonly rollDegrees: number;
  /** For `azimuthLogits`. */
  readonly harmonics: readonly number[];
}

/** Gives a prediction for each head. `mirrored` reads the window's mirror image, and turns the result back. */
export type NetworkReader = (image: Sampler, window: Box, mirrored?: boolean) => (head: number) => NetworkPrediction;

function joinHeads(heads: readonly LayerWeights[]): LayerWeights {
  const { count } = OUTPUTS;
  const weights = new Int8Array(heads.length * heads[0].weights.length);
  for (const [i, head] of heads.entries()) {
    for (let at = 0; at < head.weights.length; at += count)
      weights.set(head.weights.subarray(at, at + count), at * heads.length + i * count);
  }
  const join = (key: 'scales' | 'biases'): Float32Array =>
    joinArrays(
      Float32Array,
      heads.map((head) => head[key]),
    );
  return { weights, scales: join('scales'), biases: join('biases') };
}

function areEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Every model file stands alone, so classes that were trained together are known by their weights. */
export function shareTrunk(a: NetworkModel, b: NetworkModel): boolean {
  return (
    JSON.stringify(a.shape) === JSON.stringify(b.shape) &&
    a.trunk.every((layer, i) =>
      (['biases', 'scales', 'weights'] as const).every((key) => areEqual(layer[key], b.trunk[i][key])),
    )
  );
}

/** For models that share one trunk, which runs once for them all. */
export function createNetworkReader(models: readonly NetworkModel[]): NetworkReader {
  const [{ shape, trunk }] = models;
  const heads = models.map(({ head }) => head);
  const pass = new ForwardPass(withHeads(shape, heads.length)).load([...trunk, joinHeads(heads)]);
  const area = shape.size ** 2;
  const planes = new Uint8Array(3 * area);
  const patches = [0, 1, 2].map((i) => ({
    data: planes.subarray(i * area, (i + 1) * area),
    width: shape.size,
    height: shape.size,
  }));
  return (image, window, mirrored = false) => {
    const region = mirrored ? mirrorRegion(cropAround(window)) : cropAround(window);
    for (const [plane, patch] of patches.entries()) image.sample(plane, region, patch);
    const all = pass.run({ planes, known: knownPart(image, region, patches[0]), aspect: window[2] / window[3] });
    const sign = mirrored ? -1 : 1;
    return (head) => {
      const outputs = Array.from(all.subarray(head * OUTPUTS.count, (head + 1) * OUTPUTS.count));
      const [right, ...moves] = outputs.slice(OUTPUTS.box, OUTPUTS.elevation);
      // An output that had no labels never moved its bias.
      const knowsElevation = heads[head].biases[OUTPUTS.elevation] !== 0;
      return {
        window,
        near: outputs[OUTPUTS.near],
        tight: outputs[OUTPUTS.tight],
        box: moveBox(window, [sign * right, ...moves]),
        elevationDegrees: knowsElevation ? outputs[OUTPUTS.elevation] * UNITS.elevationDegrees : undefined,
        rollDegrees: sign * outputs[OUTPUTS.roll] * UNITS.rollDegrees,
        harmonics: outputs.slice(OUTPUTS.azimuth).map((value, i) => (i % 2 === 1 ? sign * value : value)),
      };
    };
  };
}
