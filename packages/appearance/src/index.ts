export { type Clustering, K_MEANS_DEFAULTS, type KMeansOptions, kMeans } from './learning/k-means.ts';
export { SVM_DEFAULTS, type Svm, type SvmOptions, scoreSvm, trainSvm } from './learning/svm.ts';
export { type Mode, meanShift, type WeightedBox } from './windows/mean-shift.ts';
