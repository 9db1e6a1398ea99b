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
  /** Tells models of one name apart. */
  readonly serial: number;
  readonly name: string;
  readonly kind: ModelKind;
  /** Puts it in the worker, the first time that it is needed. */
  load(): Promise<ModelFacts>;
}

export const classModels = signal<readonly Model[]>([]);
/** Those that Detect searches for. Geometry starts with the first. */
export const searchedModels = signal<readonly Model[]>([]);
/** All of them are tracked. */
export const instanceModels = signal<readonly Model[]>([]);

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new InputError('it could not be fetched: is the server still running?');
  return response;
}

let lastSerial = 0;

function add(facts: Omit<Model, 'serial'>): Model {
  const model = { ...facts, serial: ++lastSerial };
  const list = model.kind === 'class' ? classModels : instanceModels;
  list.value = [...list.value, model];
  return model;
}

function listed({ name, kind, path }: Pick<Model, 'name' | 'kind'> & { path: string }): Omit<Model, 'serial'> {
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
    if (searchedModels.value.length === 0) searchedModels.value = classModels.value.slice(0, 1);
    if (entries[0]?.kind === 'instance' && !location.hash) goTo('track');
  });
}

async function openModel({ file }: OpenedFile): Promise<Model> {
  if (file.size > MAX_MODEL_BYTES) throw new LimitError(`${file.name}: this is too large to be a model`);
  const facts = await vision.addModel(file, file.name);
  const model = add({ name: file.name, kind: facts.kind, load: async () => facts });
  if ((facts.kind === 'instance') !== (screenName.value === 'track')) {
    tell(`${file.name} ${facts.kind === 'class' ? 'detects a class' : 'tracks objects'}, so it opened on this screen.`);
    goTo(facts.kind === 'class' ? 'detect' : 'track');
  }
  return model;
}

/** Loads the models among some files. The class models among them become the ones that are searched for. */
export async function loadModels(files: readonly OpenedFile[]): Promise<{ models: Model[]; others: OpenedFile[] }> {
  const isModel = ({ path }: OpenedFile): boolean => fileKindOf(path) === 'model';
  const models: Model[] = [];
  for (const opened of files.filter(isModel)) {
    await attempt(`Loading ${opened.path}`, async () => models.push(await openModel(opened)));
  }
  const classes = models.filter(({ kind }) => kind === 'class');
  if (classes.length > 0) searchedModels.value = classes;
  return { models, others: files.filter((opened) => !isModel(opened)) };
}

/** Loads the models among some files, and returns the other files. */
export async function takeModels(files: readonly OpenedFile[]): Promise<OpenedFile[]> {
  return (await loadModels(files)).others;
}
