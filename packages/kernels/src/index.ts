export { CELL_CHANNELS, CELL_PIXELS, type CellMap, correlateCells, describeCells } from './following/cells.ts';
export { alignPatches, TRACK_LENGTH } from './following/patches.ts';
export { toGrey } from './grey.ts';
export {
  CLASS_BYTES,
  type ClassSearch,
  indexClasses,
  mergeDescriptors,
  nearestByHamming,
  nearestToClasses,
} from './keypoints/bits.ts';
export { CORNER_BORDER, DESCRIPTOR_BYTES, describeCorners } from './keypoints/corners.ts';
export { type Expectation, type Moments, type WhitenedGaussian, withExpectation } from './mixture/expectation.ts';
export { halveImage, shrinkImage, toChroma, warpImage } from './planes/planes.ts';
export { type Camera, createRasteriser, type Rasteriser, type Surface } from './raster/rasteriser.ts';
export {
  MAX_POSES,
  type PartDetections,
  PartLikelihood,
  type PoseTable,
  type ProjectedComponent,
} from './swarm/part-likelihood.ts';
export { stretchVideoLuma } from './video-range.ts';
