/** A triangle mesh: x, y, z for each vertex, and three vertex indices for each triangle. */
export interface Mesh {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
}

export type Axis = 'x' | 'y' | 'z' | '-x' | '-y' | '-z';

/** Which of a mesh file's axes point up and to the front. glTF defines them as `y` and `z`. */
export interface MeshAxes {
  readonly up: Axis;
  readonly front: Axis;
}
