import { decodeModelFile, type ModelKind, type PartGeometry } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { loadModel as loadClassModel } from '@viewsphere/detection';
import { describeModel, type InstanceModel, loadModel as loadInstanceModel } from '@viewsphere/tracking';
import { type ClassSearch, createClassSearch } from './class-search.ts';

/** What the page knows of a model. The model itself stays in the worker, under `id`. */
export interface ModelFacts {
  readonly id: number;
  readonly kind: ModelKind;
  /** Its class, or its objects. */
  readonly names: readonly string[];
  readonly geometry?: PartGeometry;
}

export const searches = new Map<number, ClassSearch>();
export const instanceModels = new Map<number, InstanceModel>();

export function addModel(file: Blob, name: string): Promise<ModelFacts> {
  return naming(name, async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const id = searches.size + instanceModels.size;
    const { kind } = decodeModelFile(bytes);
    if (kind === 'instance') {
      const model = loadInstanceModel(bytes);
      instanceModels.set(id, model);
      return { id, kind, names: describeModel(model).objects };
    }
    const model = loadClassModel(bytes);
    searches.set(id, createClassSearch(model));
    return { id, kind, names: [model.className], geometry: model.geometry };
  });
}
