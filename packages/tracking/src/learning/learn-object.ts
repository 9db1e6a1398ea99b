import { checkPositive, createRandom, type Frame, InputError, type JobOptions, withDefaults } from '@viewsphere/core';
import { linkViews } from '../linking/link-views.ts';
import type { InstanceModel } from '../model/model.ts';
import { learnView, type StudiedView, type ViewSource } from './learn-view.ts';

export interface LearnOptions extends JobOptions {
  /** The focal length of the photos. Without it, each view's own is used, or else it is estimated. */
  readonly focalPixels?: number;
  /** The real width of the first view's box. Poses come in its unit. */
  readonly size?: number;
  readonly seed?: number;
}

export const LEARN_DEFAULTS = { size: 1, seed: 0 };

export function checkLearning(name: string, { focalPixels, size }: LearnOptions): void {
  if (typeof name !== 'string' || name === '') throw new InputError('an object needs a name');
  if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
  if (size !== undefined) checkPositive('size', size);
}

/** Links studied views into a model of one object. */
export function finishObject(name: string, studied: readonly StudiedView[], options: LearnOptions): InstanceModel {
  const { size, focalPixels, signal } = withDefaults(LEARN_DEFAULTS, options);
  return { objects: [{ name, ...linkViews(studied, { size, focalPixels, signal }) }] };
}

/** Learns one object from photos of it. They are taken one at a time, so a generator need not hold them all. */
export function learnObject(
  name: string,
  views: Iterable<Frame | ViewSource>,
  options: LearnOptions = {},
): InstanceModel {
  checkLearning(name, options);
  if (typeof views?.[Symbol.iterator] !== 'function') throw new InputError('the views must be a list, even of one');
  const { seed, onProgress, signal } = withDefaults(LEARN_DEFAULTS, options);
  const total = Array.isArray(views) ? views.length : undefined;
  const studied: StudiedView[] = [];
  for (const view of views) {
    signal?.throwIfAborted();
    onProgress?.({ stage: 'learning views', fraction: (0.8 * studied.length) / (total ?? studied.length + 1) });
    const source = 'image' in view ? view : { image: view };
    if (source.focalPixels !== undefined) checkPositive('focalPixels', source.focalPixels);
    studied.push(learnView(source, createRandom(seed, studied.length)));
  }
  if (studied.length === 0) throw new InputError(`there are no views of ${JSON.stringify(name)} to learn from`);
  onProgress?.({ stage: 'linking views', fraction: 0.8 });
  const model = finishObject(name, studied, options);
  onProgress?.({ stage: 'linking views', fraction: 1 });
  return model;
}
