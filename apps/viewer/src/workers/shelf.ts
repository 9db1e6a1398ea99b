// Makes a model of the page's shelf. The page owns the shelf: all that is kept here is work that need not be done twice.
import { InputError } from '@viewsphere/core';
import { naming, sum } from '@viewsphere/core/internal';
import {
  createLearner,
  describeModel,
  describeObjects,
  describeViews,
  type InstanceModel,
  type Learner,
  learnMesh,
  mergeModels,
  removeView,
  renameObject,
  saveModel,
  selectObject,
  type ViewReport,
  viewImage,
} from '@viewsphere/tracking';
import { takePixels } from '@viewsphere/web/internal';
import { decodePhoto } from '../media/photo.ts';
import type { Shelf, ShelfObject } from '../track/shelf-edits.ts';
import { readMesh } from './meshes.ts';
import { instanceModels } from './model-store.ts';

/** The view or object that could not be learnt, and why. */
export interface Refusal {
  readonly id: number;
  readonly message: string;
}

interface Lesson {
  readonly learner: Learner;
  readonly viewIds: number[];
  model?: InstanceModel;
}

/** An object gets its own name last, so that renaming it learns nothing again. */
const WORKING_NAME = 'object';

/** By the object's id. */
const lessons = new Map<number, Lesson>();
const meshModels = new Map<number, InstanceModel>();
/** What the page has yet to be told, such as of a missing texture. */
const warnings: string[] = [];

const countViews = (model: InstanceModel): number => describeModel(model).views;

/** Whatever `work` throws becomes a refusal of `id`, unless it is one already. */
async function blaming<Result>(id: number, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Error ? { id, message: error.message } : error;
  }
}

/** Only new views are learnt, unless one was taken away. */
async function learnViews({ id, views }: ShelfObject): Promise<InstanceModel> {
  const known = lessons.get(id);
  const lesson: Lesson = known?.viewIds.every((viewId, i) => viewId === views[i]?.id)
    ? known
    : { learner: createLearner(WORKING_NAME), viewIds: [] };
  lessons.set(id, lesson);
  for (const view of views.slice(lesson.viewIds.length)) {
    await blaming(view.id, async () => {
      const picture = await decodePhoto(view.photo);
      const { focalPixels } = picture;
      lesson.learner.addView({ image: takePixels(picture, 'transparent'), box: view.box, focalPixels });
    });
    lesson.viewIds.push(view.id);
    lesson.model = undefined;
  }
  lesson.model ??= lesson.learner.finish();
  return lesson.model;
}

async function modelOfOrigin({ id, origin, loadedViews }: ShelfObject): Promise<InstanceModel | undefined> {
  if (origin?.kind === 'mesh') {
    if (!meshModels.has(id)) {
      const mesh = await readMesh(origin.mesh, origin.others, {
        appearance: true,
        onWarning: (text) => warnings.push(text),
      });
      meshModels.set(
        id,
        naming(origin.fileName, () => learnMesh(WORKING_NAME, mesh)),
      );
    }
    return meshModels.get(id);
  }
  if (!origin) return undefined;
  const loaded = selectObject(instanceModels.get(origin.modelId) as InstanceModel, origin.name);
  let model = renameObject(loaded, origin.name, WORKING_NAME);
  for (let view = countViews(model) - 1; view >= 0; view--) {
    if (!loadedViews.includes(view)) model = removeView(model, WORKING_NAME, view);
  }
  return model;
}

async function buildObject(object: ShelfObject): Promise<InstanceModel> {
  const origin = await blaming(object.id, () => modelOfOrigin(object));
  const lastView = object.views.at(-1);
  const model = !lastView
    ? (origin as InstanceModel)
    : await blaming(lastView.id, async () => {
        const parts = [origin ?? [], await learnViews(object)].flat();
        const merged = mergeModels(parts);
        if (countViews(merged) < sum(parts.map(countViews))) throw new InputError('the object has this view already');
        return merged;
      });
  return renameObject(model, WORKING_NAME, object.name);
}

/** The model's file and the reports of its views, or else the first thing on the shelf that could not be learnt. */
export async function buildShelf(
  shelf: Shelf,
): Promise<{ bytes: Uint8Array; reports: ViewReport[]; warnings: string[] } | Refusal> {
  for (const id of lessons.keys()) if (!shelf.some((object) => object.id === id)) lessons.delete(id);
  const parts: InstanceModel[] = [];
  try {
    for (const object of shelf) parts.push(await blaming(object.id, () => buildObject(object)));
  } catch (refusal) {
    return refusal as Refusal;
  }
  const model = mergeModels(parts);
  return { bytes: saveModel(model), reports: describeViews(model), warnings: warnings.splice(0) };
}

/** The objects of a loaded model. */
export function listObjects(modelId: number): { name: string; viewCount: number; isMesh: boolean }[] {
  const objects = describeObjects(instanceModels.get(modelId) as InstanceModel);
  return objects.map(({ name, viewCount, mesh }) => ({ name, viewCount, isMesh: !!mesh }));
}

/** The small grey picture that a loaded model keeps of a view. */
export function loadedThumbnail(modelId: number, name: string, view: number): Promise<ImageBitmap> {
  const { data, width, height } = viewImage(instanceModels.get(modelId) as InstanceModel, name, view);
  const pixels = new ImageData(width, height);
  for (const [i, grey] of data.entries()) pixels.data.set([grey, grey, grey, 255], 4 * i);
  return createImageBitmap(pixels);
}
