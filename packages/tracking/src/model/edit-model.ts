// Each of these gives a new model, and leaves the one it was given as it is.

import { InputError, transformPoint } from '@viewsphere/core';
import { checkInteger, checkPositive, invert3, quote, zoomPose } from '@viewsphere/core/internal';
import { checkModel, checkName, extentOf, type InstanceModel, type LearntObject } from './model.ts';

function replaceObject(
  model: InstanceModel,
  name: string,
  replace: (object: LearntObject) => LearntObject[],
): InstanceModel {
  checkModel(model);
  if (!model.objects.some((object) => object.name === name))
    throw new InputError(`the model has no object named ${quote(name)}`);
  return { objects: model.objects.flatMap((object) => (object.name === name ? replace(object) : [object])) };
}

/** The model with one object renamed. The new name must be free: `mergeModels` is what joins objects. */
export function renameObject(model: InstanceModel, name: string, newName: string): InstanceModel {
  checkName(newName);
  return replaceObject(model, name, (object) => {
    if (newName !== name && model.objects.some((other) => other.name === newName))
      throw new InputError(`the model already has an object named ${quote(newName)}`);
    return [{ ...object, name: newName }];
  });
}

/** The model without one object. */
export function removeObject(model: InstanceModel, name: string): InstanceModel {
  return replaceObject(model, name, () => []);
}

/** The model without one view of an object, whose axes and unit stay. An object goes with its last view. */
export function removeView(model: InstanceModel, name: string, view: number): InstanceModel {
  return replaceObject(model, name, (object) => {
    checkInteger('the view', view, 0, object.views.length - 1);
    return object.views.length > 1 || object.shape ? [{ ...object, views: object.views.toSpliced(view, 1) }] : [];
  });
}

/** The model with an object's poses in a new unit, in which the box of its first posed view is `size` wide. */
export function resizeObject(model: InstanceModel, name: string, size: number): InstanceModel {
  checkPositive('size', size);
  return replaceObject(model, name, (object) => {
    if (object.shape) throw new InputError(`${quote(name)} was learnt from a mesh, and keeps that mesh's unit`);
    const first = object.views.find(({ plane, camera }) => plane ?? camera);
    if (!first) return [object];
    const { box, plane, camera } = first;
    const [width] = extentOf(box);
    const [left, right] = [-0.5, 0.5].map((side) => transformPoint(invert3(plane ?? []), [side * width, 0]));
    const present = camera
      ? (width * camera.pose.translation[2]) / camera.focalPixels
      : Math.hypot(right[0] - left[0], right[1] - left[1]);
    const zoom = size / present;
    const views = object.views.map((view) => ({
      ...view,
      ...(view.plane && { plane: view.plane.map((value, i) => (i % 3 < 2 ? value / zoom : value)) }),
      ...(view.camera && { camera: { ...view.camera, pose: zoomPose(view.camera.pose, zoom) } }),
    }));
    const surface = object.surface && { ...object.surface, points: object.surface.points.map((value) => value * zoom) };
    return [{ ...object, views, ...(surface && { surface }) }];
  });
}
