import type { KnownObject } from '@viewsphere/web';
import { Box3, Group, MathUtils, type Object3D, Vector3 } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';

export const STANCES = ['Back to the face', 'Base on the face', 'Base on top'] as const;

export interface Placement {
  readonly stance: (typeof STANCES)[number];
  /** The model's longest side, over the object's width. */
  readonly size: number;
  /** About the model's own upright axis. */
  readonly turnDegrees: number;
}

export const DEFAULT_PLACEMENT: Placement = { stance: 'Back to the face', size: 0.75, turnDegrees: 0 };

/** A group that holds a copy of the model, scaled, turned and moved so that it touches the middle of the object's face or top. */
export function placeOn(bounds: NonNullable<KnownObject['bounds']>, model: Object3D, placement: Placement): Object3D {
  const { stance, size, turnDegrees } = placement;
  const holder = new Group().add(clone(model));
  const extent = (): Box3 => new Box3().setFromObject(holder, true);
  const object = new Box3(new Vector3(...bounds.min), new Vector3(...bounds.max));
  const longest = Math.max(...extent().getSize(new Vector3()).toArray());
  holder.scale.setScalar((size * (object.max.x - object.min.x)) / longest);
  holder.rotation.set(stance === 'Base on the face' ? Math.PI / 2 : 0, MathUtils.degToRad(turnDegrees), 0);
  const [turned, outwards] = [extent(), stance === 'Base on top' ? 'y' : 'z'] as const;
  holder.position.subVectors(object.getCenter(new Vector3()), turned.getCenter(new Vector3()));
  holder.position[outwards] = object.max[outwards] - turned.min[outwards];
  return holder;
}
