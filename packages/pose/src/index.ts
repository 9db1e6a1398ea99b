export {
  LEAST_SQUARES_DEFAULTS,
  type LeastSquaresOptions,
  type LeastSquaresResult,
  leastSquares,
} from './algebra/least-squares.ts';
export type { Bundle, BundleOptions, Landmark } from './cameras/bundle.ts';
export {
  adjustBundle,
  BUNDLE_DEFAULTS,
} from './cameras/bundle-adjustment.ts';
export {
  type CameraPoseOptions,
  estimateCameraPose,
} from './cameras/camera-pose.ts';
export { type PlanePose, posesFromHomography } from './cameras/plane-pose.ts';
export { estimateRelativePose, RELATIVE_POSE_DEFAULTS, type RelativePose } from './cameras/relative-pose.ts';
export { type Sighting, triangulate } from './cameras/triangulation.ts';
export { homographyBetween } from './estimators/four-points.ts';
export { estimateFundamental } from './estimators/fundamental.ts';
export { estimateHomography, type HomographyOptions } from './estimators/homography.ts';
export { type Consensus, RANSAC_DEFAULTS, type RansacOptions } from './estimators/ransac.ts';
export { createKalmanFilter, KALMAN_DEFAULTS, type KalmanFilter, type KalmanOptions } from './filters/kalman-filter.ts';
export { measurePoints, type PointMeasurementOptions, squaredErrors } from './filters/point-measurement.ts';
export type { Measurement, PoseEquations } from './filters/pose-equations.ts';
export {
  POSE_START_DEFAULTS,
  type PoseStartOptions,
  type PoseState,
  type PoseUpdateOptions,
  poseSpread,
  predictPose,
  startPose,
  updatePose,
} from './filters/pose-filter.ts';
export { type Reconstruction, type ReconstructionOptions, reconstruct } from './structure/reconstruction.ts';
export {
  type Bounds,
  particleSwarm,
  SWARM_DEFAULTS,
  type SwarmOptions,
  type SwarmResult,
} from './swarm/particle-swarm.ts';
export type {
  AnglePrior,
  FittedPose,
  PoseEvidence,
  PoseFitter,
  PoseFitterOptions,
} from './swarm/pose-fit.ts';
export { createPoseFitter, POSE_FITTER_DEFAULTS } from './swarm/pose-fitter.ts';
