export { type Clustering, K_MEANS_DEFAULTS, type KMeansOptions, kMeans } from './learning/k-means.ts';
export {
  type ClassLabel,
  classifySvm,
  type MulticlassSvm,
  type SvmClassification,
  trainMulticlassSvm,
} from './learning/multiclass-svm.ts';
export { SVM_DEFAULTS, type Svm, type SvmOptions, scoreSvm, trainSvm } from './learning/svm.ts';
export {
  type AppearanceClassifier,
  type AppearanceModel,
  type Classification,
  createAppearanceClassifier,
} from './model/classifier.ts';
export {
  APPEARANCE_DEFAULTS,
  type AppearanceExample,
  type AppearanceOptions,
  trainAppearance,
} from './model/train-appearance.ts';
export { type Mode, meanShift, type WeightedBox } from './windows/mean-shift.ts';
