export type { Detection, ExplainedDetection, Explanation, GroundPlace, Viewpoint } from './detection.ts';
export {
  createDetector,
  DETECTOR_DEFAULTS,
  type Detector,
  type DetectorOptions,
  type PhotoOptions,
} from './detector/detector.ts';
export * from './evaluation/evaluate.ts';
export type { EvaluatedPhoto, Match, ScoredBox } from './evaluation/matching.ts';
export type { ClassModel, ClassSettings } from './model/class-model.ts';
export { loadModel, saveModel } from './model/model-file.ts';
export { createSequenceFilter, type SequenceFilter } from './sequence/sequence-filter.ts';
