// The objects that are being tracked: those of loaded models, and those learnt in the page.
import type { Box, Frame } from '@viewsphere/core';
import {
  createLearner,
  createTracker,
  describeViews,
  type InstanceModel,
  type Learner,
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

interface Lesson {
  readonly learner: Learner;
  readonly views: number[];
  model?: InstanceModel;
}

const views = new Map<number, ViewSource>();
/** By name. */
const lessons = new Map<string, Lesson>();
let shelf: { model: InstanceModel; tracker: Tracker } | undefined;

export function keepView(id: number, picture: Picture, box?: Box): void {
  views.set(id, { image: takePixels(picture, 'transparent'), box, focalPixels: picture.focalPixels });
}

/** Only new views are learnt, unless one was taken away. */
function learn({ name, views: wanted }: ShelfPlan['objects'][number]): InstanceModel {
  const known = lessons.get(name);
  const lesson: Lesson = known?.views.every((id, i) => id === wanted[i])
    ? known
    : { learner: createLearner(name), views: [] };
  lessons.set(name, lesson);
  for (const id of wanted.slice(lesson.views.length)) {
    lesson.learner.addView(views.get(id) as ViewSource);
    lesson.views.push(id);
    lesson.model = undefined;
  }
  lesson.model ??= lesson.learner.finish();
  return lesson.model;
}

/** Makes the shelf what the plan says, or else throws and leaves it as it was. */
export function arrangeShelf({ models, objects }: ShelfPlan): ViewReport[] {
  const parts = [...models.map((id) => instanceModels.get(id) as InstanceModel), ...objects.map(learn)];
  const model = parts.length > 0 ? mergeModels(parts) : undefined;
  shelf = model && { model, tracker: createTracker(model) };
  for (const name of lessons.keys()) if (!objects.some((object) => object.name === name)) lessons.delete(name);
  const used = new Set(objects.flatMap((object) => object.views));
  for (const id of views.keys()) if (!used.has(id)) views.delete(id);
  return model ? describeViews(model) : [];
}

export function trackShelf(frame: Frame, { timeSeconds, focalPixels }: Picture): TrackedObject[] {
  return shelf?.tracker.track(frame, { timeSeconds, focalPixels }) ?? [];
}

export function saveShelf(): Uint8Array | undefined {
  return shelf && saveModel(shelf.model);
}
