/** A kind of model, with the matches that it is fitted to. */
export interface Estimator<Model> {
  readonly count: number;
  readonly sampleSize: number;
  /** Every model that a minimal sample allows. */
  fitSample(sample: Int32Array): Model[];
  /** Writes the squared errors, in pixels, of the matches first, first + step, and so on. */
  measure(model: Model, first: number, step: number, errors: Float64Array): void;
  /** One round of weighted least squares. */
  refit(model: Model, weights: Float64Array): Model | undefined;
  /** Whether a model agrees with its inliers only because it says next to nothing about them. */
  isDegenerate?(model: Model, inliers: readonly number[], thresholdPixels: number): boolean;
}
