// For the command, the web package and the benchmarks. It may change in any release.

export { learnPicture } from './learning/learn-object.ts';
export { countUnrelatedViews } from './learning/view-reports.ts';
export { gatherModels } from './model/merge-models.ts';
export { MAX_VIEWS } from './model/model.ts';
export { createKeypointClassifier } from './recognition/bit-index.ts';
export { SCORE_WEIGHTS, type ScoreCues, scoreOf } from './reporting/score.ts';
export { ContourFollower } from './shapes/contour-follower.ts';
export { CUE_WEIGHTS } from './shapes/cue-weights.ts';
export { STAGES } from './shapes/evidence.ts';
export { packPose, radiiBetween } from './shapes/packed-pose.ts';
export { readShape, type Shape } from './shapes/shape.ts';
export { ShapeFinder } from './shapes/shape-finder.ts';
export { createScoredTracker } from './tracker.ts';
