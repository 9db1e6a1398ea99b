export { type BoxFace, boxArtwork, type WrapOptions, wrapArtwork } from '@viewsphere/geometry';
export { createKalmanFilter, KALMAN_DEFAULTS, type KalmanFilter, type KalmanOptions } from '@viewsphere/pose';
export type { StateName } from './following/states.ts';
export {
  createLearner,
  LEARN_DEFAULTS,
  type Learner,
  type LearnOptions,
  learnObject,
} from './learning/learn-object.ts';
export { describeViews, type ViewReport } from './learning/view-reports.ts';
export type { ViewSource } from './learning/view-source.ts';
export { describeObjects, type ObjectSummary, selectObject, viewImage } from './model/describe-objects.ts';
export { removeObject, removeView, renameObject, resizeObject } from './model/edit-model.ts';
export { mergeModels } from './model/merge-models.ts';
export type { InstanceModel } from './model/model.ts';
export { loadModel, saveModel } from './model/model-file.ts';
export { describeModel, type ModelSummary } from './model/model-summary.ts';
export type { SearchReport } from './recognition/finder.ts';
export type { Candidate } from './recognition/verification.ts';
export type { Explanation, TrackReport } from './reporting/explanation.ts';
export type { TrackedObject } from './reporting/report.ts';
export { type LearnMeshOptions, learnMesh } from './shapes/learn-mesh.ts';
export { createTracker, type FrameOptions, type Tracker, type TrackerOptions } from './tracker.ts';
