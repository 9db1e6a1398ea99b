/** A set of vectors, and the weights of a kernel machine over them, which start at 0. */
export interface VectorTable {
  /** Makes a vector the current one. */
  load(index: number): void;
  /** Its kernel with itself. */
  squaredLength(): number;
  /** Its score. */
  dot(): number;
  /** Adds it to the machine as a support vector. */
  add(amount: number): void;
  weights(): Float32Array;
  setWeights(weights: Float32Array): void;
}
