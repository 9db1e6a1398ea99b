// Everything that a search's results depend on. Results are kept under the setup's key, and shown only under it.

import { computed, signal } from '@preact/signals';
import { naming } from '@viewsphere/core/internal';
import type { CameraOptions, Ground, GroundPoint } from '@viewsphere/detection';
import { parseGroundPoints } from '@viewsphere/io/portable';
import type { OpenedFile } from '../media/files.ts';
import { type Model, searchedModels } from '../shell/models.ts';
import type { SearchPlan } from '../workers/class-search.ts';
import { vision } from '../workers/clients.ts';

/** The user's own detector, which then gives the boxes and scores. */
export interface Network {
  readonly name: string;
  readonly id: number;
}

export interface CameraFacts {
  /** It overrides a photo's own. */
  readonly focalPixels?: number;
  readonly heightMetres?: number;
  readonly pitchDegrees?: number;
  /** They override the height and the pitch. */
  readonly points?: { readonly name: string; readonly list: readonly GroundPoint[] };
}

export interface Setup {
  readonly key: string;
  readonly models: readonly Model[];
  readonly network?: Network;
  readonly camera: CameraOptions;
}

export const network = signal<Network | undefined>(undefined);

export const cameraFacts = signal<CameraFacts>({});

function groundOf({ heightMetres, pitchDegrees, points }: CameraFacts): Ground | undefined {
  if (points) return { points: points.list };
  return heightMetres === undefined ? undefined : { cameraHeightMetres: heightMetres, pitchDegrees };
}

export const setup = computed((): Setup => {
  const models = searchedModels.value;
  const camera = { focalPixels: cameraFacts.value.focalPixels, ground: groundOf(cameraFacts.value) };
  const key = JSON.stringify([models.map(({ serial }) => serial), network.value?.id, camera]);
  return { key, models, network: network.value, camera };
});

const isNetwork = ({ path }: OpenedFile): boolean => /\.onnx$/i.test(path);
/** A table in a folder is more likely labels or results. */
const isGround = ({ path, folderName }: OpenedFile): boolean => /\.(csv|tsv)$/i.test(path) && !folderName;

export const isSetupFile = (opened: OpenedFile): boolean => isNetwork(opened) || isGround(opened);

/** Takes a detector, or points on the ground. */
export function openSetupFile(opened: OpenedFile): Promise<void> {
  const { path: name, file } = opened;
  return naming(name, async () => {
    if (isNetwork(opened)) {
      network.value = { name, id: await vision.addNetwork(file) };
    } else {
      const list = await parseGroundPoints(new Uint8Array(await file.arrayBuffer()));
      cameraFacts.value = { ...cameraFacts.value, points: { name, list } };
    }
  });
}

/** Loads what a setup needs. It throws if a model cannot be fetched, or the network lacks a model's class. */
export async function prepare({ models, network, camera }: Setup): Promise<SearchPlan> {
  const facts = await Promise.all(models.map((model) => model.load()));
  const plan = { models: facts.map(({ id }) => id), network: network?.id, camera };
  if (network) await naming(network.name, () => vision.checkPlan(plan));
  return plan;
}
