import type { NetworkModel, PartCalibration, TemplateSet, WindowModel } from '@viewsphere/appearance/internal';
import { InputError, type PartGeometry, type Vector3 } from '@viewsphere/core';
import type { Weights } from '../cues/cue.ts';

/** Weights that turn the cues of `cues/` into probabilities, for the pipeline with or without geometry. */
export interface Fusion {
  readonly azimuth: Weights;
  readonly confidence: Weights;
  readonly score: Weights;
  readonly rivalry: Weights;
}

export type Variant = 'appearance' | 'geometry';

/** All fitted on photos that the stages were not trained on. */
export interface Calibration {
  readonly parts: PartCalibration;
  readonly screening: Weights;
  /** How far boxes and elevations go by the network rather than by DAISY, from 0 to 1. */
  readonly networkShare: number;
  readonly appearance: Fusion;
  readonly geometry: Fusion;
}

export interface ClassSettings {
  /** Learn from each photo's mirror image too. Turn it off for a class whose left and right differ. */
  readonly mirror: boolean;
  readonly seed: number;
  /** The words whose residuals are pooled: a multiple of 16. */
  readonly coarseWords: number;
  /** The codebooks of the pre-detector and the parts: multiples of 4 × `coarseWords`. The paper has 2,048 and 1,024. */
  readonly objectWords: number;
  readonly partWords: number;
}

export interface ClassModel {
  readonly className: string;
  readonly settings: ClassSettings;
  readonly templates: TemplateSet;
  readonly windows: WindowModel;
  readonly network?: NetworkModel;
  readonly geometry: PartGeometry;
  /** The usual width, height and length. Without them, a focal length alone gives no metres. */
  readonly sizeMetres?: Vector3;
  readonly calibration: Calibration;
}

export function listModels(models: ClassModel | readonly ClassModel[]): readonly ClassModel[] {
  const list = [models].flat();
  if (list.length > 0 && list.every((model) => model?.templates && model.calibration)) return list;
  throw new InputError("this needs a class model, or a list of them: pass a file's bytes through loadModel first");
}

export function codebooksFit({ coarseWords, objectWords, partWords }: ClassSettings): boolean {
  const fits = (words: number, multiple: number, most: number): boolean =>
    words > 0 && words <= most && words % multiple === 0;
  return fits(coarseWords, 16, 256) && [objectWords, partWords].every((words) => fits(words, 4 * coarseWords, 4096));
}
