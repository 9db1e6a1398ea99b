import type { Box } from './box.ts';
import type { Vector3 } from './vector3.ts';

/** One annotated box. */
export interface Label {
  readonly className: string;
  readonly box: Box;
  readonly azimuthDegrees?: number;
  readonly elevationDegrees?: number;
  /** The width, height and length of the 3D box. */
  readonly sizeMetres?: Vector3;
  /** The middle of the 3D box, in the camera's frame. */
  readonly centreMetres?: Vector3;
  /** COCO's `iscrowd`: the box is neither an example nor background. */
  readonly ignored?: boolean;
  /** With `ignored`: the box is one object, as with VOC's `difficult`, and not a region that may hold any number. */
  readonly difficult?: boolean;
  /** False when the annotations say that the object is cut off or partly hidden. */
  readonly clear?: boolean;
  /** Boxes that share this show the same physical object, so they are held out together. */
  readonly instance?: string;
}

/** A photo and its boxes. With no box it is background. */
export interface LabelledPhoto {
  /** Where the photo is: a path, or any key that the caller's image loader understands. */
  readonly source: string;
  /** The size that the annotations state, if they do. */
  readonly width?: number;
  readonly height?: number;
  readonly labels: readonly Label[];
}
