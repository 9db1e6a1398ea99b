export { type BundleProblem, withBundleSystem } from './bundle/bundle-system.ts';
export { compileDaisy, type DaisyPlan } from './dense/daisy.ts';
export { GRADIENT_CELL_VALUES, type GradientCells, gradientCells } from './dense/gradient-cells.ts';
export { NEUTRAL_CHROMA, PlaneSampler, type Planes } from './dense/plane-sampler.ts';
export { distancesToCentres, nearestByDistance } from './distances/nearest.ts';
export { createQuantiser } from './distances/quantiser.ts';
export {
  CELL_CHANNELS,
  CELL_PIXELS,
  type CellMap,
  type CellTemplate,
  correlateCells,
  describeCells,
} from './following/cells.ts';
export { blendCells, correlateFinely, stepShape } from './following/compare-cells.ts';
export { alignPatches, TRACK_LENGTH, WARP_LENGTH } from './following/patches.ts';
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
export { dotRows, withDenseTable } from './linear/dense-table.ts';
export type { Descent, LinearModel, Objective } from './linear/descent.ts';
export { createRowScorer } from './linear/row-scorer.ts';
export { type SlidingTemplate, slideTemplates } from './linear/slide-templates.ts';
export { type SparseRows, withSparseDescent } from './linear/sparse-descent.ts';
export { BLOCK_VALUES, type SparseRow } from './linear/sparse-row.ts';
export { createStepEncoder } from './linear/step-encoder.ts';
export { withStepTable } from './linear/step-table.ts';
export type { VectorTable } from './linear/vector-table.ts';
export { type Expectation, type Moments, type WhitenedGaussian, withExpectation } from './mixture/expectation.ts';
export { BackwardPass, type LayerValues } from './network/backward-pass.ts';
export { type Crop, ForwardPass, type LayerWeights } from './network/forward-pass.ts';
export { type LayerLayout, type LayerShape, layOut, type NetworkShape } from './network/layout.ts';
export { orthogonalise } from './network/orthogonalise.ts';
export { warpColours } from './planes/colours.ts';
export { checkWarp, MAX_WARP_SIDE, toChroma, warpImage } from './planes/planes.ts';
export { type Octaves, pyramidOf } from './planes/pyramid.ts';
export { createRasteriser, type Rasteriser, type Surface } from './raster/rasteriser.ts';
export { binColours, binOfColour, COLOUR_BINS, type Colour } from './shapes/colour-bins.ts';
export {
  type ColourModel,
  CUES,
  type Cue,
  createColourModel,
  type FitPass,
  type PackedPose,
  ShapeFitter,
} from './shapes/shape-fitter.ts';
export { type KernelShape, ShapeScene } from './shapes/shape-scene.ts';
export { CONTOUR_POINTS, CREASE_POINTS, SHAPE_UNIT, type ShapeTables, SURFEL_WORDS } from './shapes/shape-tables.ts';
export {
  TEMPLATE_ANGLES,
  TEMPLATE_FEATURES,
  TEMPLATE_RINGS,
  type TemplateMatch,
  TemplateSearch,
  templateFeature,
} from './shapes/template-search.ts';
export {
  MAX_POSES,
  type PartDetections,
  PartLikelihood,
  type PoseTable,
} from './swarm/part-likelihood.ts';
export { stretchVideoLuma } from './video-range.ts';
export { nearestCentres } from './words/nearest-centres.ts';
export { PROJECTION_BITS, type Vocabulary, WORD_DIMENSIONS, WordGrid } from './words/word-grid.ts';
export { countWords, createTableScorer, type HistogramLayout } from './words/word-histograms.ts';
