// The page's side of the shelf: which views each object has, and what the worker made of them.
import { effect, signal, untracked } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import type { ViewReport } from '@viewsphere/tracking';
import { download } from '../media/files.ts';
import { type Picture, thumbnailOf } from '../media/photo.ts';
import { instanceModels, type Model } from '../shell/models.ts';
import { attempt, complain } from '../shell/status.ts';
import { vision } from '../workers/clients.ts';

export interface View {
  readonly id: number;
  readonly name: string;
  readonly box: Box;
  readonly thumbnail: ImageBitmap;
}

export const views = signal<readonly View[]>([]);
/** The views of loaded models come first. */
export const reports = signal<readonly ViewReport[]>([]);
export const isLearning = signal(false);

let lastId = 0;
let downloaded: readonly View[] = [];
let queue: Promise<unknown> = Promise.resolve();

/** A model that cannot be loaded is let go, so that it does not stop the others. */
async function idsOf(model: Model): Promise<number[]> {
  try {
    return [(await model.load()).id];
  } catch (error) {
    complain(error);
    instanceModels.value = instanceModels.value.filter((other) => other !== model);
    return [];
  }
}

/** Changes run one after another, and one that fails changes nothing. */
function change(label: string, edit: (present: readonly View[]) => Promise<readonly View[]> | readonly View[]) {
  const run = async (): Promise<void> => {
    const next = await edit(views.value);
    const models = (await Promise.all(instanceModels.value.map(idsOf))).flat();
    const objects = [...new Set(next.map(({ name }) => name))].map((name) => ({
      name,
      views: next.filter((view) => view.name === name).map(({ id }) => id),
    }));
    [reports.value, views.value] = [await vision.arrangeShelf({ models, objects }), next];
  };
  isLearning.value = true;
  const turn = queue.then(() => attempt(label, run));
  queue = turn;
  return turn.then(() => {
    isLearning.value = queue !== turn;
  });
}

export function addViews(name: string, sources: readonly { picture: Picture; box: Box }[]): Promise<void> {
  return change('Learning', async (present) => {
    const added = sources.map(async ({ picture, box }) => {
      const id = ++lastId;
      await vision.keepView(id, picture, box);
      return { id, name, box, thumbnail: await thumbnailOf(picture, box) };
    });
    return [...present, ...(await Promise.all(added))];
  });
}

export function removeView(view: View): Promise<void> {
  return change('Learning', (present) => present.filter(({ id }) => id !== view.id));
}

export function renameObject(from: string, to: string): Promise<void> {
  return change('Learning', (present) => present.map((view) => (view.name === from ? { ...view, name: to } : view)));
}

/** The report of one of the page's own views. Those of a loaded object of the same name come before it. */
export function reportOf(view: View): ViewReport | undefined {
  const own = views.value.filter(({ name }) => name === view.name);
  return reports.value.filter(({ name }) => name === view.name).at(own.indexOf(view) - own.length);
}

export async function downloadShelf(): Promise<void> {
  const names = new Set(reports.value.map(({ name }) => name));
  const bytes = await vision.saveShelf();
  downloaded = views.value;
  if (bytes) download(`${names.size === 1 ? [...names][0] : 'shelf'}.vsm`, bytes as Uint8Array<ArrayBuffer>);
}

let modelCount = 0;
effect(() => {
  if (instanceModels.value.length !== modelCount) untracked(() => change('Loading the model', (present) => present));
  modelCount = instanceModels.value.length;
});

// Views that were never downloaded exist nowhere else.
addEventListener(
  'beforeunload',
  (event) => views.value !== downloaded && views.value.length > 0 && event.preventDefault(),
);
