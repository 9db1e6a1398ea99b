import type * as THREE from 'three';

/** What the anchors use of three.js. It is passed in, because A-Frame brings a copy of its own. */
export type Library = Pick<
  typeof THREE,
  | 'BufferAttribute'
  | 'BufferGeometry'
  | 'Group'
  | 'Mesh'
  | 'MeshBasicMaterial'
  | 'PlaneGeometry'
  | 'Vector2'
  | 'VideoFrameTexture'
>;
