export { createKalmanFilter, KALMAN_DEFAULTS, type KalmanFilter, type KalmanOptions } from './kalman-filter.ts';
export {
  createLearner,
  LEARN_DEFAULTS,
  type Learner,
  type LearnOptions,
  learnObject,
  MAX_VIEWS,
} from './learning/learn-object.ts';
export type { ViewSource } from './learning/learn-view.ts';
export { countUnrelatedViews, describeViews, type ViewReport } from './learning/view-reports.ts';
export { mergeModels } from './model/merge-models.ts';
export type { InstanceModel } from './model/model.ts';
export { describeModel, loadModel, type ModelSummary, saveModel } from './model/model-file.ts';
export { createKeypointClassifier } from './recognition/bit-index.ts';
export { createTracker, type FrameOptions, type TrackedObject, type Tracker, type TrackerOptions } from './tracker.ts';
