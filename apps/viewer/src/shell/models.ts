// The models that the page knows: those that models.json lists, and those that the user drops.

import { signal } from '@preact/signals';
import { InputError, LimitError, type ModelKind } from '@viewsphere/core';
import { MAX_MODEL_BYTES, naming } from '@viewsphere/core/internal';
import { fileKindOf } from '@viewsphere/io/internal';
import type { OpenedFile } from '../media/files.ts';
import { vision } from '../workers/clients.ts';
import type { ModelFacts } from '../workers/model-store.ts';
import { goTo, screenName } from './screen.ts';
import { attempt, tell } from './status.ts';

export interface Model {
  readonly name: string;
  readonly kind: ModelKind;
  /** Puts it in the worker, the first time that it is needed. */
  load(): Promise<ModelFacts>;
}

export const classModels = signal<readonly Model[]>([]);
/** The one that Detect and Geometry use. */
export const classModel = signal<Model | undefined>(undefined);
/** All of them are tracked. */
export const instanceModels = signal<readonly Model[]>([]);

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new InputError('it could not be fetched: is the server still running?');
  return response;
}

function add(model: Model): void {
  const list = model.kind === 'class' ? classModels : instanceModels;
  list.value = [...list.value, model];
}

function listed({ name, kind, path }: Omit<Model, 'load'> & { path: string }): Model {
  let loading: Promise<ModelFacts> | undefined;
  const load = async (): Promise<ModelFacts> => {
    try {
      return await vision.addModel(await naming(name, async () => (await fetchOwn(path)).blob()), name);
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };
  return { name, kind, load: () => (loading ??= load()) };
}

export function loadCatalogue(): Promise<void> {
  return attempt('Listing the models', async () => {
    const entries = await naming('models.json', async () => (await fetchOwn('models.json')).json());
    for (const entry of entries) add(listed(entry));
    classModel.value ??= classModels.value[0];
    if (entries[0]?.kind === 'instance' && !location.hash) goTo('track');
  });
}

async function openModel({ file }: OpenedFile): Promise<void> {
  if (file.size > MAX_MODEL_BYTES) throw new LimitError(`${file.name}: this is too large to be a model`);
  const facts = await vision.addModel(file, file.name);
  const model = { name: file.name, kind: facts.kind, load: async () => facts };
  add(model);
  if (facts.kind === 'class') classModel.value = model;
  if ((facts.kind === 'instance') === (screenName.value === 'track')) return;
  tell(`${file.name} ${facts.kind === 'class' ? 'detects a class' : 'tracks objects'}, so it opened on this screen.`);
  goTo(facts.kind === 'class' ? 'detect' : 'track');
}

/** Loads the models among some files, and returns the other files. */
export async function takeModels(files: readonly OpenedFile[]): Promise<OpenedFile[]> {
  const isModel = ({ path }: OpenedFile): boolean => fileKindOf(path) === 'model';
  for (const opened of files.filter(isModel)) await attempt(`Loading ${opened.path}`, () => openModel(opened));
  return files.filter((opened) => !isModel(opened));
}
