export type { HeldOutPhoto } from './training/held-out.ts';
export type { ImageLoader } from './training/photo-batch.ts';
export { runTrainingTask, type TrainingTask } from './training/tasks.ts';
export type { CadModel } from './training/train-geometry.ts';
export {
  type ClassOptions,
  type SharedTrainingOptions,
  TRAINING_DEFAULTS,
  type TrainingOptions,
  type TrainingResult,
  trainModel,
  trainModels,
} from './training/train-model.ts';
export { UnlabelledObjectsError } from './training/unlabelled-objects.ts';
