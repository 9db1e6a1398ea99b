export {
  createDaisy,
  DAISY_DEFAULTS,
  type Daisy,
  type DaisyOptions,
  type DenseDescriptors,
  denseDaisy,
} from './dense/daisy.ts';
export { detectKeypoints, KEYPOINT_DEFAULTS, type KeypointOptions, type Keypoints } from './keypoints/keypoints.ts';
export { MATCH_DEFAULTS, type Match, type MatchOptions, matchDescriptors } from './keypoints/matching.ts';
export { FLOW_DEFAULTS, type Flow, type FlowOptions, followPoints } from './motion/optical-flow.ts';
export { createPyramid, type Pyramid } from './motion/pyramid.ts';
