import {
  type Box,
  createRandom,
  type Frame,
  InputError,
  type JobOptions,
  LimitError,
  type Point,
  type Progress,
} from '@viewsphere/core';
import { checkFinite, checkPositive, withDefaults } from '@viewsphere/core/internal';
import { pictureOf } from '@viewsphere/features/internal';
import { linkViews, placeLoneView } from '../linking/link-views.ts';
import { checkCorners } from '../linking/rectangle.ts';
import { checkName, checkOptions, type InstanceModel, type LearntView, MAX_VIEWS } from '../model/model.ts';
import { FEW_VIEWS } from '../settings.ts';
import { planCloseUps } from './close-ups.ts';
import { learnView, type StudiedView } from './learn-view.ts';
import type { ViewSource } from './view-source.ts';
import { WalkAround } from './walk-around.ts';

export interface LearnOptions extends JobOptions {
  /** The focal length of the photos that do not state their own. Without either, it is estimated. */
  readonly focalPixels?: number;
  /** The real width of the first view's box, or of the rectangle in `corners`. Poses come in its unit. */
  readonly size?: number;
  /**
   * A rectangle on the object, in the first photo's pixels: top left, top right, bottom right, bottom left. The origin
   * is then its centre, +X runs along its top, +Y up its side, and +Z out of it.
   */
  readonly corners?: readonly Point[];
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

/** Linking takes about this share of the time. */
const LINKING_SHARE = 0.5;

/**
 * Learns an object from views that come one at a time. Their number is not known, so until `finish` the progress only
 * creeps towards a half.
 *
 * @example
 * const learner = createLearner('jar', { size: 0.08 });
 * for (const image of photos) learner.addView({ image, box });
 * const model = learner.finish();
 */
export function createLearner(name: string, options?: LearnOptions): Learner {
  return startLearner(name, options, (count) => count / (count + FEW_VIEWS), linkViews);
}

function startLearner(
  name: string,
  options: LearnOptions | undefined,
  shareDone: (views: number) => number,
  link: typeof linkViews,
): Learner {
  const { size, seed, focalPixels, corners, signal, onProgress } = withDefaults(LEARN_DEFAULTS, options);
  checkName(name);
  checkOptions(options);
  if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
  checkPositive('size', size);
  if (corners !== undefined) checkCorners(corners);
  const studied: StudiedView[] = [];
  let learnCloseUps: ReturnType<typeof planCloseUps>;

  function learn(source: ViewSource): LearntView {
    signal?.throwIfAborted();
    if (studied.length >= MAX_VIEWS) throw new LimitError(`an object may have at most ${MAX_VIEWS} views`);
    if (source.focalPixels !== undefined) checkPositive('focalPixels', source.focalPixels);
    const result = learnView(source, createRandom(seed, studied.length));
    if (
      studied.length === 0 &&
      corners?.some(
        ([x, y]) => Math.abs(x / result.photo.width - 0.5) > 1 || Math.abs(y / result.photo.height - 0.5) > 1,
      )
    )
      throw new InputError(`the corners lie far outside the ${result.photo.width}×${result.photo.height} photo`);
    learnCloseUps =
      studied.length === 0 && !result.view.extras ? planCloseUps(pictureOf(source.image), result) : undefined;
    studied.push(result);
    onProgress?.({ stage: 'learning views', fraction: (1 - LINKING_SHARE) * shareDone(studied.length) });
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
      const show = ({ stage, fraction }: Progress): void =>
        onProgress?.({ stage, fraction: 1 - LINKING_SHARE * (1 - fraction) });
      const linked = link(studied, { size, focalPixels, corners, signal, onProgress: show });
      const views = learnCloseUps ? [{ ...linked.views[0], extras: learnCloseUps(seed) }] : linked.views;
      show({ stage: 'linking views', fraction: 1 });
      return { objects: [{ name, ...linked, views }] };
    },
  };
}

/**
 * Learns one object from photos of it, or from its artwork.
 *
 * @example
 * const model = learnObject('cereal', [{ image: front, box: [120, 80, 200, 300] }, side], { size: 0.19 });
 */
export function learnObject(
  name: string,
  views: readonly (Frame | ViewSource)[],
  options?: LearnOptions,
): InstanceModel {
  const learner = startLearner(name, options, (count) => count / views.length, linkViews);
  if (!Array.isArray(views)) throw new InputError('the views must be a list, even of one');
  if (views.length > MAX_VIEWS)
    throw new LimitError(`an object may have at most ${MAX_VIEWS} views, not ${views.length}`);
  for (const view of views) learner.addView(view);
  return learner.finish();
}

/** The same as `learnObject` with one view. A bundle that needs no more then leaves out structure from motion. */
export function learnPicture(name: string, view: Frame | ViewSource, options?: LearnOptions): InstanceModel {
  const learner = startLearner(name, options, (count) => count, placeLoneView);
  learner.addView(view);
  return learner.finish();
}
