import type { Box, Direction, Mesh, Point, Pose, Vector3 } from '@viewsphere/core';

/** An object or a class that is being sought. */
export interface KnownObject {
  readonly name: string;
  /** Its extent, in the frame and unit of its poses. Only for an object that gives poses. */
  readonly bounds?: { readonly min: Vector3; readonly max: Vector3 };
  /** Its surface, if it was learnt from a mesh. */
  readonly mesh?: Mesh;
}

/** One object in one picture. Positions are in the picture's pixels, before any mirroring. */
export interface Found {
  /** The object's name, or its class. */
  readonly name: string;
  /** In video, stays the same while one copy is followed. */
  readonly id?: number;
  /** The probability that the report is right. */
  readonly score: number;
  readonly box: Box;
  /** Object to camera, where it can be known. `toThreeMatrix` turns it into a matrix for WebGL. */
  readonly pose?: Pose;
  /** The focal length that the pose goes with. */
  readonly focalPixels?: number;
  /** Of a learnt object: the learnt view that fits best, and that view's four corners. */
  readonly view?: number;
  readonly outline?: readonly Point[];
  /** Of a class's object: the side that it is seen from, in degrees, and the eight corners of its 3D box. */
  readonly viewpoint?: {
    readonly azimuth: number;
    readonly elevation: number;
    readonly name: Direction;
    readonly confidence: number;
  };
  readonly cuboid?: readonly Point[];
  /** Of a class's object: its width, height and length in metres. */
  readonly size?: Vector3;
}
