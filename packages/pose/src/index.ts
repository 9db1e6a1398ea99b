export { particleSwarm, SWARM_DEFAULTS, type SwarmOptions, type SwarmResult } from './swarm/particle-swarm.ts';
export type { AnglePrior, FittedPose, PoseEvidence, PoseFitter, PoseFitterOptions } from './swarm/pose-fit.ts';
export { createPoseFitter, POSE_FITTER_DEFAULTS } from './swarm/pose-fitter.ts';
