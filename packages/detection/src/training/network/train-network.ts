// One network for all the classes. A version without each fold trains first, side by side on the same rounds of crops.
// The first of them then goes on with all the photos, and becomes the model.
import type { NetworkModel, TemplateSet } from '@viewsphere/appearance/internal';
import {
  finishNetwork,
  type NetworkSamples,
  type NetworkState,
  startNetwork,
} from '@viewsphere/appearance/internal/training';
import { createRandom } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import type { ClassSettings } from '../../model/class-model.ts';
import { FOLDS, VERSIONS } from '../folds.ts';
import { dealBatches, type PhotoBatch } from '../photo-batch.ts';
import type { Scheduler } from '../scheduler.ts';
import type { TrainingSet } from '../training-set.ts';
import type { ClassMesh } from './crop-tasks.ts';
import { mergePhotos, type NetworkPhoto, spreadCrops, spreadHardCrops } from './network-photos.ts';

export interface NetworkPlan {
  readonly sets: readonly TrainingSet[];
  readonly templates: readonly TemplateSet[];
  readonly meshes: readonly ClassMesh[];
  /** How many crops the finished network has seen, mirror images included. */
  readonly crops: number;
  readonly from?: NetworkModel;
  readonly settings: ClassSettings;
}

interface FoldSamples extends NetworkSamples {
  /** Renders are in none. */
  readonly fold?: number;
}

const STAGE = 'training the network';
/** The share of the finished network's crops that it sees as a held-out version. */
const HELD_OUT_SHARE = 1 / 3;
/** These bound the memory that a round takes, and the time spent on reading its photos. */
const ROUND_CROPS = 12_000;
const ROUND_PHOTOS = 700;
const MOST_SCENES = 5000;
const LEAST_ROUNDS = 3;
/** A longer run does best with a lower learning rate, and so does a trunk that has been trained already. */
const SHORT_RUN_CROPS = 120_000;
const TRAINED_TRUNK_RATE = 0.4;
/** Of the crops that are not renders. The rest are the templates' proposals. */
const SHARES = { objects: 0.48, hardWindows: 0.3 };
/** Hard windows are listed anew after this many crops for each photo of a class, which takes a tenth of the time. */
const CROPS_PER_MINING = 70;
/** Of the crops of a class that has meshes. It falls once the class has more than so many examples. */
const RENDERS = { share: 0.18, examples: 1200 };
const RENDER_BACKDROPS = 4;
/** Keeps the network's random numbers apart from those of the other stages. */
const FIRST_PASS = 1000;

/** The learning rate climbs over the first round, stays, and falls to nothing over the last 70% of the rounds. */
function rateAt(round: number, rounds: number): number {
  return round === 0 ? 0.2 : Math.min(1, (1 - round / rounds) / 0.7);
}

/** The batches' photos, each with what a task has listed for it. */
function annotate<Key extends keyof NetworkPhoto>(
  batches: readonly PhotoBatch<NetworkPhoto>[],
  key: Key,
  lists: readonly (readonly NetworkPhoto[Key][])[],
): NetworkPhoto[] {
  return batches.flatMap((batch, i) => batch.photos.map((photo, k) => ({ ...photo, [key]: lists[i][k] })));
}

class CropSupply {
  readonly #plan: NetworkPlan;
  readonly #size: number;
  #photos: readonly NetworkPhoto[];
  #cropsSinceMining = Infinity;
  #pass = FIRST_PASS;

  constructor(plan: NetworkPlan, photos: readonly NetworkPhoto[], size: number) {
    this.#plan = plan;
    this.#photos = photos;
    this.#size = size;
  }

  /** Lists the photos' hard windows anew, if it is time. Each fold's are found by a version that learns from it. */
  async mine(states: readonly NetworkState[], scheduler: Scheduler): Promise<void> {
    const scenes = this.#photos.filter(({ isCrop }) => !isCrop);
    const labelled = scenes.flatMap(({ isLabelled }) => isLabelled.filter(Boolean)).length;
    if (states[0].steps === 0 || this.#cropsSinceMining < CROPS_PER_MINING * labelled) return;
    const { mirror, seed } = this.#plan.settings;
    const versions = states.map(finishNetwork);
    const batches = dealBatches(scenes, scenes, { mirror, seed: [seed, ++this.#pass] });
    const inputs = batches.map((batch) => ({ batch, networks: versions[(batch.fold + 1) % versions.length] }));
    const lists = await scheduler.run(STAGE, 0, 'listHardWindows', inputs);
    this.#photos = [...annotate(batches, 'hardWindows', lists), ...this.#photos.filter(({ isCrop }) => isCrop)];
    this.#cropsSinceMining = 0;
  }

  async draw(crops: number, scheduler: Scheduler): Promise<FoldSamples[]> {
    const { meshes, sets, settings } = this.#plan;
    const size = this.#size;
    const shared = { mirror: settings.mirror, seed: [settings.seed, ++this.#pass] as const };
    const shuffled = createRandom(...shared.seed).shuffle([...this.#photos]);
    const [scenes, bare] = [false, true].map((isCrop) =>
      shuffled.filter((photo) => photo.isCrop === isCrop).slice(0, ROUND_PHOTOS),
    );
    const meshCrops = meshes.map(({ head }) => {
      const share = RENDERS.share * Math.min(1, Math.sqrt(RENDERS.examples / sets[head].examples.length));
      return (share * crops) / sets.length / meshes.filter((other) => other.head === head).length;
    });
    const photoCrops = crops - sum(meshCrops);
    const mined = spreadHardCrops(scenes, SHARES.hardWindows * photoCrops);
    const hardCrops = sum(mined.flatMap(({ hardWindows }) => hardWindows.map((window) => window.crops)));
    this.#cropsSinceMining += crops;
    const batches = dealBatches(
      spreadCrops([...mined, ...bare], this.#photos, SHARES.objects * photoCrops),
      scenes,
      shared,
    );
    const proposals = ((1 - SHARES.objects) * photoCrops - hardCrops) / scenes.length;
    const backdrops = scenes
      .filter(({ pattern }) => pattern === undefined)
      .sort((a, b) => a.examples.length - b.examples.length);
    const rendering = meshes.map((mesh, i) => {
      const photos = Array.from(
        { length: RENDER_BACKDROPS },
        (_, k) => backdrops[(i * RENDER_BACKDROPS + k) % backdrops.length],
      );
      const batch: PhotoBatch = { ...shared, photos, fold: 0, backdrops: [photos[0]] };
      return { ...mesh, batch, size, crops: meshCrops[i], classCount: sets.length };
    });
    const [taken, rendered] = await Promise.all([
      scheduler.run(
        STAGE,
        1,
        'sampleCrops',
        batches.map((batch) => ({ batch, size, proposals })),
      ),
      scheduler.run(STAGE, 0, 'sampleRenderCrops', rendering),
    ]);
    return [...taken.map((samples, i) => ({ ...samples, fold: batches[i].fold })), ...rendered];
  }
}

async function addProposals({ sets, templates, settings }: NetworkPlan, scheduler: Scheduler): Promise<NetworkPhoto[]> {
  const seed = [settings.seed, FIRST_PASS] as const;
  const photos = createRandom(...seed).shuffle(mergePhotos(sets));
  const scenes = photos.filter(({ isCrop }) => !isCrop).slice(0, MOST_SCENES);
  const batches = dealBatches(scenes, scenes, { mirror: settings.mirror, seed });
  const lists = await scheduler.run(
    STAGE,
    1,
    'listProposals',
    batches.map((batch) => ({ batch, templates })),
  );
  return [...annotate(batches, 'proposals', lists), ...photos.filter(({ isCrop }) => isCrop)];
}

/** Trains `states[i]` without the fold `heldOut[i]`. Each round's crops are made while the last round's are learnt. */
async function runRounds(
  states: readonly NetworkState[],
  heldOut: readonly number[],
  crops: number,
  supply: CropSupply,
  scheduler: Scheduler,
  plan: NetworkPlan,
): Promise<readonly NetworkState[]> {
  const { seed, mirror } = plan.settings;
  const drawn = mirror ? crops / 2 : crops;
  const rounds = Math.max(LEAST_ROUNDS, Math.ceil(drawn / ROUND_CROPS));
  const draw = async (learners: readonly NetworkState[]): Promise<FoldSamples[]> => {
    await supply.mine(learners, scheduler);
    return supply.draw(drawn / rounds, scheduler.part(0.2 / rounds));
  };
  const peak = Math.min(1, (SHORT_RUN_CROPS / crops) ** 0.2) * (plan.from ? TRAINED_TRUNK_RATE : 1);
  let [current, samples] = [states, await draw(states)];
  for (let round = 0; round < rounds; round++) {
    const rates = [peak * rateAt(round, rounds), peak * rateAt(round + 1, rounds)] as const;
    const inputs = current.map((state, i) => ({
      state,
      samples: samples.filter(({ fold }) => fold !== heldOut[i]),
      rates,
      mirror,
      seed,
    }));
    [current, samples] = await Promise.all([
      scheduler.run(STAGE, 0.8 / rounds, 'trainNetworkRound', inputs),
      round + 1 < rounds ? draw(current) : [],
    ]);
  }
  return current;
}

export interface HeldOutNetworks {
  /** For each fold, each class's network that has not seen it. */
  readonly heldOut: readonly NetworkModel[][];
  /** Trains each class's final network. That keeps only one thread busy, so other work can go on beside it. */
  finish(): Promise<NetworkModel[]>;
}

export async function trainNetwork(plan: NetworkPlan, scheduler: Scheduler): Promise<HeldOutNetworks> {
  const { sets, crops, from, settings } = plan;
  const start = startNetwork(sets.length, settings.seed, from);
  const supply = new CropSupply(plan, await addProposals(plan, scheduler.part(0.02)), start.shape.size);
  const folds = VERSIONS.slice(0, FOLDS);
  const drawn = (HELD_OUT_SHARE * crops * FOLDS) / (FOLDS - 1);
  const heldOut = await runRounds(
    folds.map(() => start),
    folds,
    drawn,
    supply,
    scheduler.part(0.5),
    plan,
  );
  return {
    heldOut: heldOut.map(finishNetwork),
    async finish() {
      const left = (1 - HELD_OUT_SHARE) * crops;
      const [finished] = await runRounds([heldOut[0]], [FOLDS], left, supply, scheduler.part(0.48), plan);
      return finishNetwork(finished);
    },
  };
}
