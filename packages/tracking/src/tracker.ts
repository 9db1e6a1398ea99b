import type { Frame, Point } from '@viewsphere/core';
import { checkFinite, checkPositive } from '@viewsphere/core/internal';
import { pictureOf } from '@viewsphere/features/internal';
import type { Scene } from './measuring/scene.ts';
import { checkModel, checkOptions, type InstanceModel } from './model/model.ts';
import { Finder } from './recognition/finder.ts';
import { type Explanation, explainSighting, type TrackReport } from './reporting/explanation.ts';
import { report, type TrackedObject } from './reporting/report.ts';
import { cuesOf, type ScoreCues, scoreOf } from './reporting/score.ts';
import { Video } from './reporting/video.ts';
import { createShapeTracker } from './shapes/shape-tracker.ts';
import { isFixed } from './sighting.ts';

export interface TrackerOptions {
  /** The camera's focal length. Without it, the tracker estimates one and reports it beside each pose. */
  readonly focalPixels?: number;
  /** The principal point, in pixels. By default, the middle of each frame. */
  readonly centre?: Point;
}

/** A frame's own focal length, such as from EXIF, and its own principal point win over the tracker's. */
export interface FrameOptions extends TrackerOptions {
  /** When the frame was taken. Without it the frame is a photo, independent of all others. */
  readonly timeSeconds?: number;
}

export interface Tracker {
  /** The objects in a frame, the surest first. Time running backwards, or a new frame size, starts a new sequence. */
  track(frame: Frame, options?: FrameOptions): TrackedObject[];
  /** Takes a frame as `track` does, and also says what was searched for and what became of each object. */
  explain(frame: Frame, options?: FrameOptions): Explanation;
}

function checkCameraOptions(options: TrackerOptions): void {
  checkOptions(options);
  if (options.focalPixels !== undefined) checkPositive('focalPixels', options.focalPixels);
  if (options.centre !== undefined) checkFinite('centre', [options.centre?.[0], options.centre?.[1]]);
}

export function createScoredTracker(
  model: InstanceModel,
  options: TrackerOptions,
  score: (cues: ScoreCues) => number,
): Tracker {
  checkModel(model);
  checkCameraOptions(options);
  const finder = new Finder(
    model,
    model.objects.some(({ shape }) => shape) ? createShapeTracker(model.objects) : undefined,
  );
  let video: Video | undefined;

  function inPhoto(scene: Scene, tracks?: TrackReport[]): TrackedObject[] {
    return finder.inPhoto(scene).map((sighting) => {
      const posed = isFixed(sighting.state) ? sighting.state : undefined;
      tracks?.push(explainSighting(sighting, { to: posed ? 'posed' : 'outlined' }));
      return report(sighting, { score: score(cuesOf(sighting)), posed });
    });
  }

  function inVideo(scene: Scene, tracks?: TrackReport[]): TrackedObject[] {
    if (!video?.continuesWith(scene)) video = new Video(finder);
    const before = video.sequence.tracks;
    const objects = video.advance(scene, score);
    for (const { id, state, sighting } of tracks ? video.sequence.tracks : []) {
      const from = before.find((track) => track.id === id)?.state.name;
      tracks?.push(explainSighting(sighting, { id, ...(from && { from }), to: state.name }));
    }
    return objects;
  }

  function take(frame: Frame, own: FrameOptions = {}, tracks?: TrackReport[]): TrackedObject[] {
    checkCameraOptions(own);
    const picture = pictureOf(frame);
    const { timeSeconds = 0, focalPixels = options.focalPixels } = own;
    checkFinite('timeSeconds', [timeSeconds]);
    const [x, y] = own.centre ?? options.centre ?? [frame.width / 2, frame.height / 2];
    const scene: Scene = { picture, timeSeconds, focalPixels, centre: [x, y] };
    finder.searches.length = 0;
    return (own.timeSeconds === undefined ? inPhoto : inVideo)(scene, tracks).sort((a, b) => b.score - a.score);
  }

  return {
    track: (frame, own) => take(frame, own),
    explain(frame, own) {
      const tracks: TrackReport[] = [];
      return { objects: take(frame, own, tracks), tracks, searches: [...finder.searches] };
    },
  };
}

/**
 * A tracker for all the objects of a model. Give it photos, or the frames of one video with their times.
 *
 * @example
 * const tracker = createTracker(loadModel(bytes), { focalPixels: 700 });
 * for (const { name, outline, pose } of tracker.track(frame, { timeSeconds })) console.log(name, outline, pose);
 */
export function createTracker(model: InstanceModel, options: TrackerOptions = {}): Tracker {
  return createScoredTracker(model, options, scoreOf);
}
