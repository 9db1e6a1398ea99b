import { InputError, type Vector3 } from '@viewsphere/core';
import { clamp, scale3 } from '@viewsphere/core/internal';
import type { ClassModel } from '../model/class-model.ts';
import { isClassSize } from '../model/class-size.ts';

/** A class's usual shape and 3D box, in radii. */
export interface ClassShape {
  /** Outermost points: x, y and z in turn. */
  readonly hull: readonly number[];
  readonly size: Vector3;
  /** Absent if the class has no size. */
  readonly metresPerRadius?: number;
}

/** The most by which the shape may be wider or longer than its 3D box, or the box than the shape. */
const MOST_OVERHANG = 1.15;

/**
 * Brings the learnt shape to the class's size. The height decides, since a box shows that from every side. The shape
 * keeps its own width and length if they are near the stated ones: a car's mirrors stick out of its 3D box.
 */
export function shapeOfClass({ geometry, sizeMetres }: Pick<ClassModel, 'geometry' | 'sizeMetres'>): ClassShape {
  const own = scale3(geometry.halfSize, 2);
  if (sizeMetres && !isClassSize(sizeMetres))
    throw new InputError(`[${sizeMetres}] is no width, height and length in metres`);
  if (!sizeMetres) return { hull: [...geometry.hull], size: own };
  // A flat shape has no height to go by.
  const metresPerRadius = own[1] > 0 ? sizeMetres[1] / own[1] : Math.hypot(...sizeMetres) / 2;
  const size = scale3(sizeMetres, 1 / metresPerRadius);
  const stretch = size.map((side, axis) =>
    own[axis] > 0 ? clamp(own[axis], side / MOST_OVERHANG, side * MOST_OVERHANG) / own[axis] : 1,
  );
  return { hull: Array.from(geometry.hull, (value, i) => value * stretch[i % 3]), size, metresPerRadius };
}
