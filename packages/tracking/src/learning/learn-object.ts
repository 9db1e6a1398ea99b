import { type Box, createRandom, type Frame, InputError, type JobOptions, LimitError } from '@viewsphere/core';
import { checkFinite, checkPositive, withDefaults } from '@viewsphere/core/internal';
import { linkViews } from '../linking/link-views.ts';
import { checkName, checkOptions, type InstanceModel, type LearntView, MAX_VIEWS } from '../model/model.ts';
import { learnView, type StudiedView } from './learn-view.ts';
import type { ViewSource } from './view-source.ts';
import { WalkAround } from './walk-around.ts';

export interface LearnOptions extends JobOptions {
  /** The focal length of the photos. Without it, each view's own is used, or else it is estimated. */
  readonly focalPixels?: number;
  /** The real width of the first view's box. Poses come in its unit. */
  readonly size?: number;
  readonly seed?: number;
}

export const LEARN_DEFAULTS = { size: 1, seed: 0 };

/** Learns an object bit by bit, holding on to none of the images. */
export interface Learner {
  readonly viewCount: number;
  addView(view: Frame | ViewSource): void;
  /**
   * Starts on a video that goes round the object, which is in `box` (or near the middle) in the first frame.
   * Give each frame to the function returned: it adds the views it needs, and says where the object is while in sight.
   */
  walkAround(box?: Box): (frame: Frame, timeSeconds: number) => Box | undefined;
  /** Links the views so far into a model. More can be added afterwards. */
  finish(): InstanceModel;
}

export function createLearner(name: string, options?: LearnOptions): Learner {
  const { size, seed, focalPixels, signal } = withDefaults(LEARN_DEFAULTS, options);
  checkName(name);
  checkOptions(options);
  if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
  checkPositive('size', size);
  const studied: StudiedView[] = [];

  function learn(source: ViewSource): LearntView {
    signal?.throwIfAborted();
    if (studied.length >= MAX_VIEWS) throw new LimitError(`an object may have at most ${MAX_VIEWS} views`);
    if (source.focalPixels !== undefined) checkPositive('focalPixels', source.focalPixels);
    const result = learnView(source, createRandom(seed, studied.length));
    studied.push(result);
    return result.view;
  }

  return {
    get viewCount() {
      return studied.length;
    },
    addView(view) {
      if (typeof view !== 'object' || view === null)
        throw new InputError('a view is an image, or { image, box, mask }');
      learn('image' in view ? view : { image: view });
    },
    walkAround(box) {
      const walk = new WalkAround(learn, box);
      return (frame, timeSeconds) => {
        checkFinite('timeSeconds', [timeSeconds]);
        return walk.advance(frame, timeSeconds);
      };
    },
    finish() {
      if (studied.length === 0) throw new InputError(`there are no views of ${JSON.stringify(name)} to learn from`);
      return { objects: [{ name, ...linkViews(studied, { size, focalPixels, signal }) }] };
    },
  };
}

/** Linking takes about this share of the time. */
const LINKING_SHARE = 0.4;

/** Learns one object from photos of it. */
export function learnObject(
  name: string,
  views: readonly (Frame | ViewSource)[],
  options?: LearnOptions,
): InstanceModel {
  const learner = createLearner(name, options);
  if (!Array.isArray(views)) throw new InputError('the views must be a list, even of one');
  if (views.length > MAX_VIEWS)
    throw new LimitError(`an object may have at most ${MAX_VIEWS} views, not ${views.length}`);
  for (const view of views) {
    learner.addView(view);
    options?.onProgress?.({
      stage: 'learning views',
      fraction: ((1 - LINKING_SHARE) * learner.viewCount) / views.length,
    });
  }
  const model = learner.finish();
  options?.onProgress?.({ stage: 'linking views', fraction: 1 });
  return model;
}
