// Runs the page's searches, one at a time.

import type { Box } from '@viewsphere/core';
import {
  type ClassModel,
  calibrateCamera,
  type Detection,
  type Explanation,
  type SceneCamera,
} from '@viewsphere/detection';
import { createNetworkDetector, type NetworkDetector } from '@viewsphere/io/portable';
import type { Picture } from '../media/photo.ts';
import { type ClassSearch, cameraFor, createClassSearch, type SearchPlan } from './class-search.ts';
import { classModels } from './model-store.ts';

const networks: NetworkDetector[] = [];
let latest: { key: string; search: ClassSearch } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A network runs in steps, between which another message could start a second search. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Only the latest is kept, since each holds buffers the size of a photo. */
function searchFor({ models, network, camera }: SearchPlan): ClassSearch {
  const key = JSON.stringify([models, network, camera]);
  if (latest?.key !== key) {
    const chosen = models.map((id) => classModels.get(id) as ClassModel);
    latest = { key, search: createClassSearch(chosen, camera, network === undefined ? undefined : networks[network]) };
  }
  return latest.search;
}

/** ONNX Runtime is fetched only now, as it is larger than the rest of the page. */
export async function addNetwork(file: Blob): Promise<number> {
  const runtime = await import('onnxruntime-web/wasm');
  return networks.push(await createNetworkDetector(runtime, new Uint8Array(await file.arrayBuffer()))) - 1;
}

/** Throws if the plan's network does not know the class of each model. */
export function checkPlan(plan: SearchPlan): void {
  searchFor(plan);
}

/** The time includes reading the pixels. */
export function detect(
  plan: SearchPlan,
  picture: Picture,
): Promise<{ found: Detection[]; scene?: SceneCamera; milliseconds: number }> {
  return inTurn(async () => {
    const start = performance.now();
    const found = await searchFor(plan).find(picture);
    const camera = cameraFor(picture, plan.camera);
    return { found, scene: camera.ground && calibrateCamera(picture, camera), milliseconds: performance.now() - start };
  });
}

export function explain(plan: SearchPlan, picture: Picture): Promise<Explanation> {
  return inTurn(() => searchFor(plan).explain(picture));
}

export function estimate(model: number, picture: Picture, boxes: Box[]): Promise<Detection[]> {
  return inTurn(async () => searchFor({ models: [model] }).estimate(picture, boxes));
}

export function forgetVideo(): Promise<void> {
  return inTurn(async () => latest?.search.forgetVideo());
}
