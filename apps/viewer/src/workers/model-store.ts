import { decodeModelFile, type ModelKind, type PartGeometry } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { type ClassModel, loadModel as loadClassModel } from '@viewsphere/detection';
import { describeModel, type InstanceModel, loadModel as loadInstanceModel } from '@viewsphere/tracking';

/** What the page knows of a model. The model itself stays in the worker, under `id`. */
export interface ModelFacts {
  readonly id: number;
  readonly kind: ModelKind;
  /** Its class, or its objects. */
  readonly names: readonly string[];
  readonly geometry?: PartGeometry;
}

export const classModels = new Map<number, ClassModel>();
export const instanceModels = new Map<number, InstanceModel>();

export function addModel(file: Blob, name: string): Promise<ModelFacts> {
  return naming(name, async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const id = classModels.size + instanceModels.size;
    const { kind } = decodeModelFile(bytes);
    if (kind === 'instance') {
      const model = loadInstanceModel(bytes);
      instanceModels.set(id, model);
      return { id, kind, names: describeModel(model).objects };
    }
    const model = loadClassModel(bytes);
    classModels.set(id, model);
    return { id, kind, names: [model.className], geometry: model.geometry };
  });
}
