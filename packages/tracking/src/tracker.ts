import type { Frame, Point } from '@viewsphere/core';
import { checkFinite, checkPositive } from '@viewsphere/core/internal';
import { pictureOf } from '@viewsphere/features/internal';
import { Sequence } from './following/sequence.ts';
import type { InstanceModel } from './model/model.ts';
import { checkModel, checkOptions } from './model/model.ts';
import { Recogniser } from './recognition/recogniser.ts';
import { FocalEstimate } from './reporting/focal-length.ts';
import { reportFollower } from './reporting/follower-report.ts';
import { trackPhoto } from './reporting/photo-reports.ts';
import { scoreOf } from './reporting/score.ts';
import type { Shot, TrackedObject } from './reporting/shot.ts';
import { Steadier } from './reporting/steadier.ts';

export interface TrackerOptions {
  /** The camera's focal length. Without it, the tracker estimates one and reports it beside each pose. */
  readonly focalPixels?: number;
  /** The principal point, in pixels. By default, the middle of each frame. */
  readonly centre?: Point;
}

export interface FrameOptions {
  /** When the frame was taken. Without it the frame is a photo, independent of all others. */
  readonly timeSeconds?: number;
  /** This frame's focal length, such as from EXIF. It wins over the tracker's option, as `centre` does. */
  readonly focalPixels?: number;
  readonly centre?: Point;
}

export interface Tracker {
  /** The objects in a frame, the surest first. Time running backwards, or a new frame size, starts a new sequence. */
  track(frame: Frame, options?: FrameOptions): TrackedObject[];
}

function startVideo(recogniser: Recogniser, { width, height }: Frame) {
  return {
    sequence: new Sequence(recogniser),
    steadiers: new Map<string, Steadier>(),
    estimate: new FocalEstimate(),
    width,
    height,
    timeSeconds: -Infinity,
  };
}

export function createScoredTracker(model: InstanceModel, options: TrackerOptions, score: Shot['score']): Tracker {
  checkModel(model);
  checkOptions(options);
  if (options.focalPixels !== undefined) checkPositive('focalPixels', options.focalPixels);
  const recogniser = new Recogniser(model);
  let video: ReturnType<typeof startVideo> | undefined;

  function track(frame: Frame, own: FrameOptions = {}): TrackedObject[] {
    checkOptions(own);
    const { timeSeconds, focalPixels = options.focalPixels } = own;
    if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
    const picture = pictureOf(frame);
    const centre = own.centre ?? options.centre ?? [frame.width / 2, frame.height / 2];
    checkFinite('centre', [centre[0], centre[1]]);
    if (timeSeconds === undefined)
      return trackPhoto(recogniser, { picture, focalPixels, centre, estimate: new FocalEstimate(), score });
    checkFinite('timeSeconds', [timeSeconds]);
    if (!video || timeSeconds < video.timeSeconds || frame.width !== video.width || frame.height !== video.height) {
      video = startVideo(recogniser, frame);
    }
    const { sequence, steadiers, estimate } = video;
    video.timeSeconds = timeSeconds;
    video.steadiers = new Map();
    const found: TrackedObject[] = [];
    for (const follower of sequence.advance(picture, timeSeconds)) {
      const steadier = steadiers.get(follower.view.object.name) ?? new Steadier();
      video.steadiers.set(follower.view.object.name, steadier);
      found.push(reportFollower(follower, steadier, { picture, focalPixels, centre, estimate, score }, timeSeconds));
    }
    return found;
  }

  return { track: (frame, frameOptions) => track(frame, frameOptions).sort((a, b) => b.score - a.score) };
}

export function createTracker(model: InstanceModel, options: TrackerOptions = {}): Tracker {
  return createScoredTracker(model, options, scoreOf);
}
