import { type Image, InputError, type Mesh, transformPoint, type Vector3 } from '@viewsphere/core';
import { checkInteger, invert3, quantile, quote } from '@viewsphere/core/internal';
import { STRAY_SHARE } from '@viewsphere/pose/internal';
import { meshOfShape, readShape } from '../shapes/shape.ts';
import { checkModel, cornersOf, type InstanceModel, type LearntObject } from './model.ts';
import { decodeThumbnail } from './thumbnail.ts';

export interface ObjectSummary {
  readonly name: string;
  readonly viewCount: number;
  /** The extent of what has been seen of it, in the frame and unit of its poses. Only if it gives poses. */
  readonly bounds?: { readonly min: Vector3; readonly max: Vector3 };
  /** A light copy of its surface, in the same frame, if it was learnt from a mesh. */
  readonly mesh?: Mesh;
  /** For a mesh, the axes about which it looks the same after a turn divided by `order`; 0 means after any turn. */
  readonly symmetry?: readonly { readonly direction: Vector3; readonly order: number }[];
}

function boundsOf(points: ArrayLike<number>, strayShare: number): ObjectSummary['bounds'] {
  if (points.length === 0) return undefined;
  const [xs, ys, zs] = [0, 1, 2].map((axis) => Array.from(points).filter((_, i) => i % 3 === axis));
  const at = (share: number): Vector3 => [quantile(xs, share), quantile(ys, share), quantile(zs, share)];
  return { min: at(strayShare), max: at(1 - strayShare) };
}

function extentOfObject({ views, surface, shape }: LearntObject): Omit<ObjectSummary, 'name' | 'viewCount'> {
  if (shape) {
    const mesh = meshOfShape(readShape(shape));
    return { bounds: boundsOf(mesh.positions, 0), mesh, symmetry: readShape(shape).symmetry.axes };
  }
  const flat = views.find(({ plane }) => plane);
  const points: ArrayLike<number> = flat?.plane
    ? cornersOf(flat.box).flatMap((corner) => [...transformPoint(invert3(flat.plane ?? []), corner), 0])
    : (surface?.points ?? []);
  return { bounds: boundsOf(points, STRAY_SHARE) };
}

/** Lists a model's objects, with what it takes to place content on them. */
export function describeObjects(model: InstanceModel): ObjectSummary[] {
  checkModel(model);
  return model.objects.map((object) => ({
    name: object.name,
    viewCount: object.views.length,
    ...extentOfObject(object),
  }));
}

function objectNamed(model: InstanceModel, name: string): LearntObject {
  checkModel(model);
  const object = model.objects.find((one) => one.name === name);
  if (!object) throw new InputError(`the model has no object named ${quote(name)}`);
  return object;
}

/** A model that holds only this one of the objects. */
export function selectObject(model: InstanceModel, name: string): InstanceModel {
  return { objects: [objectNamed(model, name)] };
}

/** The small grey picture that a model keeps of a view. It is stretched over the view's box. */
export function viewImage(model: InstanceModel, name: string, view: number): Image {
  const { views } = objectNamed(model, name);
  checkInteger('the view', view, 0, views.length - 1);
  return decodeThumbnail(views[view].thumbnail).grey;
}
