import { sum } from '@viewsphere/core/internal';
import { checkModel, type InstanceModel } from './model.ts';

export interface ModelSummary {
  readonly objects: string[];
  readonly views: number;
  readonly keypoints: number;
  /** What the file spends on keypoints. Their index takes none: it is worked out from the classifier on loading. */
  readonly keypointBytes: number;
}

export function describeModel(model: InstanceModel): ModelSummary {
  checkModel(model);
  const stored = model.objects.flatMap(({ views }) => views.map(({ keypoints }) => keypoints));
  return {
    objects: model.objects.map(({ name }) => name),
    views: stored.length,
    keypoints: sum(stored.map(({ depths }) => depths.length)),
    keypointBytes: sum(stored.flatMap((keypoints) => Object.values(keypoints).map(({ byteLength }) => byteLength))),
  };
}
