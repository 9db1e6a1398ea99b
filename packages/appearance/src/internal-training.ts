// What is needed to train the detector's stages. It is a separate entry point, so that detecting loads none of it.
export { type LinearModel, type Objective, solveLinear } from './learning/linear-solver.ts';
export { type ChoiceCase, fitChoices, fitOdds } from './learning/log-linear.ts';
export { quantiseModels } from './learning/quantised.ts';
export type { NetworkSamples } from './network/labelled-crop.ts';
export type { NetworkTarget } from './network/network-loss.ts';
export { CROP_GROWTH } from './network/network-model.ts';
export {
  finishNetwork,
  type NetworkRound,
  type NetworkState,
  startNetwork,
  trainNetworkRound,
} from './network/network-trainer.ts';
export { templateCells } from './templates/templates.ts';
export { type CodebookSizes, learnCodebooks } from './windows/codebooks.ts';
export {
  calibrateParts,
  type PartSample,
  type PartTrainingSet,
  type PartWindow,
  sampleParts,
  trainParts,
} from './windows/part-solver.ts';
export { createPatchDaisy } from './windows/patch.ts';
export { solvePyramids } from './windows/pyramid-solver.ts';
export { jitterBox, randomBox } from './windows/random-boxes.ts';
export { type PyramidLayout, packTables, pyramidCode } from './windows/spatial-pyramid.ts';
export { sampleWarped } from './windows/warped-sampling.ts';
export { type Codebooks, ROW_SCALE, WindowDescriber, withoutProportions } from './windows/window-describer.ts';
export { ELEVATION_UNIT_DEGREES, sideMoves } from './windows/window-reader.ts';
export { choosePartGrid, chooseWindowShape, windowAround } from './windows/window-shape.ts';
