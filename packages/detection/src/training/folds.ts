import { createRandom, type LabelledPhoto } from '@viewsphere/core';
/** Photos are split into this many folds, so that every photo can test a model that has not seen it. */
export const FOLDS = 3;
/** Renders are in no fold, so every version learns from them. */
export const RENDER_FOLD = -1;
/** Each classifier is trained in versions: version i without fold i, and the last, which is kept, on everything. */
export const VERSIONS = [...Array(FOLDS + 1).keys()];

/** Photos of one physical object stay together, so that no model is tested on a near copy of what it learnt. */
export function assignFolds(photos: readonly LabelledPhoto[], seed: number): number[] {
  const instances = new Set(photos.flatMap(({ labels }) => labels.flatMap(({ instance }) => instance ?? [])));
  const keys = photos.map(
    ({ labels }, index) =>
      (instances.size >= FOLDS ? labels.find(({ instance }) => instance)?.instance : undefined) ?? index,
  );
  // Dealt out kind by kind, so that each fold gets its share of instances, of other objects and of backgrounds.
  const kindOf = (key: string | number): number =>
    typeof key === 'string' ? 0 : photos[key].labels.length > 0 ? 1 : 2;
  const dealt = createRandom(seed)
    .shuffle([...new Set(keys)])
    .sort((a, b) => kindOf(a) - kindOf(b));
  const folds = new Map(dealt.map((key, i) => [key, i % FOLDS]));
  return keys.map((key) => folds.get(key) ?? 0);
}
