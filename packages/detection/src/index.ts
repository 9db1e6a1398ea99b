export type { Detection, ExplainedDetection, Explanation, GroundPlace, Reasons, Viewpoint } from './detection.ts';
export {
  createDetector,
  DETECTOR_DEFAULTS,
  type Detector,
  type DetectorOptions,
  type EstimateOptions,
  type PhotoOptions,
} from './detector/detector.ts';
export * from './evaluation/evaluate.ts';
export type { EvaluatedPhoto, Match, ScoredBox } from './evaluation/matching.ts';
export type { GroundPoint } from './fit/ground-points.ts';
export { describeFit, type FitDescription, type ObjectFit, type ObjectPrior, placeOnGround } from './fit/object-fit.ts';
export { createObjectFitter, type ObjectFitter } from './fit/object-fitter.ts';
export { type CameraOptions, calibrateCamera, type Ground, type SceneCamera } from './fit/scene-camera.ts';
export type { ClassModel, ClassSettings } from './model/class-model.ts';
export { loadModel, saveModel } from './model/model-file.ts';
export { createSequenceFilter, type SequenceFilter } from './sequence/sequence-filter.ts';
export {
  createVideoDetector,
  type FrameOptions,
  VIDEO_DETECTOR_DEFAULTS,
  type VideoBox,
  type VideoDetector,
  type VideoDetectorOptions,
} from './sequence/video-detector.ts';
