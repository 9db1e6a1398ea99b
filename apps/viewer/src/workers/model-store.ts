import { decodeModelFile, type ModelKind, type PartGeometry } from '@viewsphere/core';
import {
  createDetector,
  createSequenceFilter,
  type Detector,
  loadModel as loadClassModel,
  type SequenceFilter,
} from '@viewsphere/detection';
import { naming } from '@viewsphere/io/portable';
import { describeModel, type InstanceModel, loadModel as loadInstanceModel } from '@viewsphere/tracking';

/** What the page knows of a model. The model itself stays in the worker, under `id`. */
export interface ModelFacts {
  readonly id: number;
  readonly kind: ModelKind;
  /** Its class, or its objects. */
  readonly names: readonly string[];
  readonly geometry?: PartGeometry;
}

export const detectors = new Map<number, { detector: Detector; filter: SequenceFilter }>();
export const instanceModels = new Map<number, InstanceModel>();

export function addModel(file: Blob, name: string): Promise<ModelFacts> {
  return naming(name, async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const id = detectors.size + instanceModels.size;
    const { kind } = decodeModelFile(bytes);
    if (kind === 'instance') {
      const model = loadInstanceModel(bytes);
      instanceModels.set(id, model);
      return { id, kind, names: describeModel(model).objects };
    }
    const model = loadClassModel(bytes);
    // The page filters, so that its slider needs no new search.
    detectors.set(id, { detector: createDetector(model, { threshold: 0 }), filter: createSequenceFilter(model) });
    return { id, kind, names: [model.className], geometry: model.geometry };
  });
}
