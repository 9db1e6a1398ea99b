import { type Box, type Frame, InputError } from '@viewsphere/core';
import { checkFinite, countChannels, withDefaults } from '@viewsphere/core/internal';
import type { Detection, ExplainedDetection } from '../detection.ts';
import { createDetector, DETECTOR_DEFAULTS, type DetectorOptions } from '../detector/detector.ts';
import type { CameraOptions } from '../fit/scene-camera.ts';
import type { ClassModel } from '../model/class-model.ts';
import { createFollower, type FollowerOptions } from './follower.ts';
import { reduceFrame } from './frame-pair.ts';
import { checkSearchRate, isSearchDue, SEARCHES_PER_SECOND } from './search-schedule.ts';

export interface VideoDetectorOptions extends DetectorOptions, FollowerOptions {
  /** How often a frame is searched. In between, objects are followed by optical flow. `Infinity` searches every frame. */
  readonly searchesPerSecond?: number;
}

export const VIDEO_DETECTOR_DEFAULTS = { ...DETECTOR_DEFAULTS, searchesPerSecond: SEARCHES_PER_SECOND };

/** A box from outside. With no class, it goes to the model that is surest of it. */
export interface VideoBox {
  readonly box: Box;
  readonly class?: string;
  readonly id?: number;
  readonly score?: number;
}

export interface FrameOptions extends CameraOptions {
  readonly timeSeconds: number;
  /** Instead of a search. Each is reported at once, in its order, and keeps its box, its id and its score. */
  readonly boxes?: readonly VideoBox[];
  /** Instead of a search: another detector's boxes and scores, which are then followed like our own. */
  readonly proposals?: readonly VideoBox[];
}

export interface VideoDetector {
  /** Takes each frame in turn, and gives its objects, best first. A time before the last one starts a new video. */
  detect(frame: Frame, options: FrameOptions): Detection[];
  /** Whether a frame at this time would be searched. Only then are `proposals` needed. */
  needsSearch(timeSeconds: number): boolean;
}

/**
 * Finds objects in a video, and gives each an id and a steady pose. With a ground, each also gets a speed.
 *
 * @example
 * const video = createVideoDetector(model);
 * const camera = { focalPixels: 900, ground: { cameraHeightMetres: 7, pitchDegrees: 15 } };
 * for await (const frame of readVideo('traffic.mp4')) {
 *   for (const { id, ground } of video.detect(frame, { timeSeconds: frame.timeSeconds, ...camera })) console.log(id, ground);
 * }
 */
export function createVideoDetector(
  models: ClassModel | readonly ClassModel[],
  options?: VideoDetectorOptions,
): VideoDetector {
  const { threshold, searchesPerSecond, noseFirst, ...searching } = withDefaults(VIDEO_DETECTOR_DEFAULTS, options);
  if (!(threshold >= 0 && threshold <= 1)) throw new InputError(`the threshold must be from 0 to 1, not ${threshold}`);
  checkSearchRate(searchesPerSecond);
  const list = [models].flat();
  // Weak detections keep an object's id while it is half hidden, so the threshold comes last.
  const detector = createDetector(list, { ...searching, threshold: 0 });
  let follower = createFollower(list, { noseFirst });
  let [lastSeconds, searchedSeconds] = [-Infinity, -Infinity];

  function examine(frame: Frame, given: readonly VideoBox[], camera: CameraOptions): ExplainedDetection[] {
    const [boxes, classes] = [given.map(({ box }) => box), given.map((each) => each.class)];
    return detector.explain(frame, { ...camera, boxes, classes }).detections.map((own, i) => {
      const { id, score = own.score } = given[i];
      checkFinite("a box's id and score", [id ?? 0, score]);
      return { ...own, id, score };
    });
  }

  const needsSearch = (timeSeconds: number): boolean =>
    timeSeconds < lastSeconds || isSearchDue(timeSeconds - searchedSeconds, searchesPerSecond);

  function detect(frame: Frame, frameOptions: FrameOptions): Detection[] {
    countChannels(frame);
    if (!Number.isFinite(frameOptions?.timeSeconds)) throw new InputError('a frame needs its timeSeconds');
    const { timeSeconds, boxes, proposals, focalPixels, centre, ground } = frameOptions;
    const camera = { focalPixels, centre, ground };
    const outside = boxes ?? proposals;
    const found = outside
      ? examine(frame, outside, camera)
      : needsSearch(timeSeconds)
        ? detector.explain(frame, camera).detections
        : undefined;
    if (timeSeconds < lastSeconds) follower = createFollower(list, { noseFirst });
    lastSeconds = timeSeconds;
    if (found) searchedSeconds = timeSeconds;
    const followed = { width: frame.width, height: frame.height, timeSeconds, ...camera, pixels: reduceFrame(frame) };
    const objects = follower.update(followed, found, { areGiven: !!boxes });
    return boxes ? objects : objects.filter(({ score }) => score >= threshold);
  }

  return { detect, needsSearch };
}
