export {
  applyPose,
  composePoses,
  degreesBetween,
  invertPose,
  nearestRotation,
  rotationAbout,
} from './algebra/rotation.ts';
export {
  adjustBundle,
  BUNDLE_DEFAULTS,
  type Bundle,
  type BundleOptions,
  type Landmark,
} from './cameras/bundle-adjustment.ts';
export {
  type CameraPoseOptions,
  estimateCameraPose,
  type PlanePose,
  posesFromHomography,
} from './cameras/camera-pose.ts';
export { type Camera, projectPoint, rayThrough } from './cameras/pinhole.ts';
export { estimateRelativePose } from './cameras/relative-pose.ts';
export { type PosedCamera, type Sighting, triangulate } from './cameras/triangulation.ts';
export { estimateFundamental } from './estimators/fundamental.ts';
export { estimateHomography, type HomographyOptions, homographyBetween } from './estimators/homography.ts';
export type { Points } from './estimators/matches.ts';
export { type Consensus, RANSAC_DEFAULTS, type RansacOptions } from './estimators/ransac.ts';
export { particleSwarm, SWARM_DEFAULTS, type SwarmOptions, type SwarmResult } from './swarm/particle-swarm.ts';
export type { AnglePrior, FittedPose, PoseEvidence, PoseFitter, PoseFitterOptions } from './swarm/pose-fit.ts';
export { createPoseFitter, POSE_FITTER_DEFAULTS } from './swarm/pose-fitter.ts';
