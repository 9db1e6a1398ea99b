// For the command and the benchmarks. It may change in any release.

export { STAGES } from './cues/cue.ts';
export { withoutEvidence } from './detector/conclusion.ts';
export { createStagedDetector } from './detector/detector.ts';
export { withoutStages } from './evaluation/ablation.ts';
export { createPaperDetector } from './evaluation/paper-stages.ts';
export { createFollower, type FollowedFrame, type Follower } from './sequence/follower.ts';
export { reduceFrame } from './sequence/frame-pair.ts';
export { createSearchSchedule } from './sequence/search-schedule.ts';
