export { toGrey } from './grey.ts';
export { type Expectation, type Moments, type WhitenedGaussian, withExpectation } from './mixture/expectation.ts';
export { type Camera, createRasteriser, type Rasteriser, type Surface } from './raster/rasteriser.ts';
export {
  MAX_POSES,
  type PartDetections,
  PartLikelihood,
  type PoseTable,
  type ProjectedComponent,
} from './swarm/part-likelihood.ts';
export { stretchVideoLuma } from './video-range.ts';
