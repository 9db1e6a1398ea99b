// The objects that are being tracked: those of loaded models, and those learnt in the page.
import type { Box, Image } from '@viewsphere/core';
import {
  createTracker,
  describeViews,
  type InstanceModel,
  learnObject,
  mergeModels,
  saveModel,
  type TrackedObject,
  type Tracker,
  type ViewReport,
  type ViewSource,
} from '@viewsphere/tracking';
import type { Picture } from '../media/photo.ts';
import { instanceModels } from './model-store.ts';
import { takePixels } from './pixels.ts';

export interface ShelfPlan {
  /** Ids of loaded models. */
  readonly models: readonly number[];
  /** Each with the ids of its views. */
  readonly objects: readonly { readonly name: string; readonly views: readonly number[] }[];
}

const views = new Map<number, ViewSource>();
/** By their views, so that only an object that changed is learnt again. */
let learnt = new Map<string, InstanceModel>();
let shelf: { model: InstanceModel; tracker: Tracker } | undefined;

export function keepView(id: number, picture: Picture, box?: Box): void {
  views.set(id, { image: takePixels(picture, 'transparent'), box, focalPixels: picture.focalPixels });
}

/** Makes the shelf what the plan says, or else throws and leaves it as it was. */
export function arrangeShelf({ models, objects }: ShelfPlan): ViewReport[] {
  const next = new Map(
    objects.map((object) => {
      const key = JSON.stringify(object);
      return [
        key,
        learnt.get(key) ??
          learnObject(
            object.name,
            object.views.map((id) => views.get(id) as ViewSource),
          ),
      ];
    }),
  );
  const parts = [...models.map((id) => instanceModels.get(id) as InstanceModel), ...next.values()];
  const model = parts.length > 0 ? mergeModels(parts) : undefined;
  shelf = model && { model, tracker: createTracker(model) };
  learnt = next;
  const used = new Set(objects.flatMap((object) => object.views));
  for (const id of views.keys()) if (!used.has(id)) views.delete(id);
  return model ? describeViews(model) : [];
}

export function trackShelf(image: Image, { timeSeconds, focalPixels }: Picture): TrackedObject[] {
  return shelf?.tracker.track(image, { timeSeconds, focalPixels }) ?? [];
}

export function saveShelf(): Uint8Array | undefined {
  return shelf && saveModel(shelf.model);
}
