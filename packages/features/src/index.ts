export { DAISY_DEFAULTS, type DaisyOptions } from './dense/daisy.ts';
export { type DenseDaisyOptions, type DenseDescriptors, denseDaisy } from './dense/dense-daisy.ts';
export { type ForegroundOptions, findForeground } from './foreground/foreground.ts';
export { detectKeypoints, KEYPOINT_DEFAULTS, type KeypointOptions, type Keypoints } from './keypoints/keypoints.ts';
export {
  type BinaryDescriptors,
  type Located,
  MATCH_DEFAULTS,
  type Match,
  type MatchOptions,
  matchDescriptors,
  matchedPoints,
  type VectorDescriptors,
} from './keypoints/matching.ts';
export { FLOW_DEFAULTS, type Flow, type FlowOptions, followPoints } from './motion/optical-flow.ts';
export { createPyramid, type Pyramid } from './motion/pyramid.ts';
export { type WarpedImage, warpImage } from './motion/warp.ts';
