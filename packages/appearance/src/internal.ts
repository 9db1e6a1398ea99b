// The stages that `@viewsphere/detection` puts together. They may change in any release.
export type { Quantised } from './learning/quantised.ts';
export {
  AZIMUTH_STEPS,
  azimuthLogits,
  type NetworkModel,
  OUTPUTS as NETWORK_OUTPUTS,
} from './network/network-model.ts';
export {
  createNetworkReader,
  type NetworkPrediction,
  type NetworkReader,
  shareTrunk,
} from './network/network-reader.ts';
export {
  type Proposal,
  type ProposalOptions,
  proposeBoxes,
  type TemplateSet,
  templateShape,
} from './templates/templates.ts';
export {
  detectParts,
  type PartCalibration,
  type PartEvidence,
  USUAL_PART_CALIBRATION,
  withMirrorVotes,
} from './windows/part-detections.ts';
export { blankPatch, DAISY_DIMENSIONS, type Sampler } from './windows/patch.ts';
export { countEntries } from './windows/spatial-pyramid.ts';
export { turnAbout, warpedSampler } from './windows/warped-sampling.ts';
export { countRowBlocks } from './windows/window-describer.ts';
export {
  AXES,
  azimuthHarmonics,
  createWindowReader,
  HARMONICS,
  HEADS,
  type Prediction,
  type WindowModel,
  type WindowReader,
} from './windows/window-reader.ts';
export { objectLayout, partCentres, partLayout, type WindowShape } from './windows/window-shape.ts';
