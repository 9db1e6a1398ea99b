import { sum } from '@viewsphere/core/internal';
import { countKeypoints } from './keypoint-coding.ts';
import { checkModel, type InstanceModel, withExtras } from './model.ts';

export interface ModelSummary {
  readonly objects: string[];
  /** Those that `learn` adds for large or transparent artwork are counted too. */
  readonly views: number;
  readonly keypoints: number;
  /** What the file spends on keypoints. Their index takes none: it is worked out from the classifier on loading. */
  readonly keypointBytes: number;
}

/** A model's objects and sizes. */
export function describeModel(model: InstanceModel): ModelSummary {
  checkModel(model);
  const stored = model.objects.flatMap(({ views }) => withExtras(views).map(({ keypoints }) => keypoints));
  return {
    objects: model.objects.map(({ name }) => name),
    views: stored.length,
    keypoints: sum(stored.map(countKeypoints)),
    keypointBytes: sum(stored.flatMap((keypoints) => Object.values(keypoints).map(({ byteLength }) => byteLength))),
  };
}
