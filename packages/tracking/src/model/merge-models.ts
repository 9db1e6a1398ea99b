import { InputError, LimitError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { joinObjects } from '../linking/join-views.ts';
import type { InstanceModel, LearntObject, LearntView } from './model.ts';
import { checkModel, MAX_VIEWS } from './model.ts';

function isSameView(a: LearntView, b: LearntView): boolean {
  const [first, second] = [a.thumbnail.codes, b.thumbnail.codes];
  return first.length === second.length && first.every((code, i) => code === second[i]);
}

/**
 * One model with all the objects of several, in order. Objects of the same name become one, with the views of both.
 * The later views give poses in the first one's frame if they share detail with its views, and otherwise an outline only.
 * Of two meshes of the same name, the later takes the other's place.
 */
export function mergeModels(models: readonly InstanceModel[]): InstanceModel {
  if (!Array.isArray(models as unknown)) throw new InputError('the models must be a list');
  models.forEach(checkModel);
  const objects = new Map<string, LearntObject>();
  for (const object of models.flatMap((model) => model.objects)) {
    const known = objects.get(object.name);
    if (known && !known.shape !== !object.shape)
      throw new InputError(`${quote(object.name)} is learnt both from a mesh and from photos: give one another name`);
    if (!known || object.shape) {
      objects.set(object.name, object);
      continue;
    }
    const added = object.views.filter((view) => !known.views.some((other) => isSameView(view, other)));
    const count = known.views.length + added.length;
    if (count > MAX_VIEWS)
      throw new LimitError(`${quote(object.name)} would have ${count} views, over the limit of ${MAX_VIEWS}`);
    objects.set(object.name, joinObjects(known, { ...object, views: added }));
  }
  return { objects: [...objects.values()] };
}

/** The same as `mergeModels` for objects that are known to have different names, without the code that joins two. */
export function gatherModels(models: readonly InstanceModel[]): InstanceModel {
  return { objects: models.flatMap((model) => model.objects) };
}
