// Follows detections through a sequence. Each track has a Kalman filter for its box and one for its azimuth. Front
// and rear look alike, which no linear filter can resolve, so a track also keeps a belief over the whole circle.

import {
  type Box,
  boxOverlap,
  clipBox,
  directionOf,
  InputError,
  type Size,
  turnDegrees,
  wrapDegrees,
} from '@viewsphere/core';
import { boxCentre, centredBox, checkFinite } from '@viewsphere/core/internal';
import { createKalmanFilter, type KalmanFilter } from '@viewsphere/tracking';
import type { Detection, ExplainedDetection } from '../detection.ts';
import { likeliestAzimuth, massNear } from '../detector/azimuth.ts';
import { withoutEvidence } from '../detector/conclusion.ts';
import { describeFit, type FitDescription, type ObjectFit } from '../fit/object-fit.ts';
import { createObjectFitter } from '../fit/object-fitter.ts';
import type { ClassModel } from '../model/class-model.ts';
import { updateBelief } from './azimuth-belief.ts';

export interface SequenceFilter {
  /** Takes the detections of `Detector.explain` for each frame in turn, and gives them ids and steady values. */
  update(detections: readonly ExplainedDetection[], frame: Size & { readonly timeSeconds: number }): Detection[];
}

interface Track {
  readonly id: number;
  /** The box's height when it was found: the unit of its filter. */
  readonly unitPixels: number;
  readonly place: KalmanFilter;
  turning: KalmanFilter;
  box: Box;
  /** Not wrapped, so that the filter sees no jump at 360°. */
  azimuthDegrees: number;
  belief: readonly number[];
  seenSeconds: number;
  /** The sum of its recent scores. An object stays with its established track rather than with a stray one beside it. */
  strength: number;
}

const SAME_OBJECT_OVERLAP = 0.3;
/** A track that the last frame did not show ends once it has been unseen this long. */
const LOST_AFTER_SECONDS = 1;
const BOX_FILTER = { measurementNoise: 0.03, velocityNoise: 1, manoeuvreSigmas: 3 };
const AZIMUTH_FILTER = { measurementNoise: 3, velocityNoise: 150, manoeuvreSigmas: 3 };
/** The share of its strength that a track keeps from one frame to the next. */
const STRENGTH_KEPT = 0.7;
/** A larger jump is a change of mind, not a turn to be smoothed. */
const LARGEST_TURN_DEGREES = 60;

export function createSequenceFilter(model: Pick<ClassModel, 'geometry' | 'sizeMetres'>): SequenceFilter {
  let tracks: Track[] = [];
  let nextId = 1;
  let lastSeconds = -Infinity;

  function start({ box, viewpoint }: Detection): Track {
    const filters = { place: createKalmanFilter(BOX_FILTER), turning: createKalmanFilter(AZIMUTH_FILTER) };
    return {
      id: nextId++,
      unitPixels: box[3],
      ...filters,
      box,
      azimuthDegrees: viewpoint.azimuth,
      belief: [],
      seenSeconds: 0,
      strength: 0,
    };
  }

  function follow(track: Track, found: ExplainedDetection, frame: Size & { timeSeconds: number }): Detection {
    const { unitPixels } = track;
    const measured = [
      ...boxCentre(found.box).map((value) => value / unitPixels),
      Math.log(found.box[2]),
      Math.log(found.box[3]),
    ];
    const [x, y, logWidth, logHeight] = track.place.update(measured, frame.timeSeconds);
    track.box = centredBox(x * unitPixels, y * unitPixels, Math.exp(logWidth), Math.exp(logHeight));
    track.seenSeconds = frame.timeSeconds;
    track.strength += found.score;

    const isNew = track.belief.length === 0;
    track.belief = isNew ? found.azimuthProbabilities : updateBelief(track.belief, found);
    // The belief picks the peak and this frame says where in it, since the belief trails a turning object.
    const peak = likeliestAzimuth(track.belief);
    const agrees = Math.abs(turnDegrees(peak.degrees, found.viewpoint.azimuth)) < LARGEST_TURN_DEGREES / 2;
    const degrees = agrees
      ? found.viewpoint.azimuth
      : peak.degrees + massNear(found.azimuthProbabilities, peak.degrees).turn;
    const turn = turnDegrees(track.azimuthDegrees, degrees);
    if (Math.abs(turn) > LARGEST_TURN_DEGREES) track.turning = createKalmanFilter(AZIMUTH_FILTER);
    [track.azimuthDegrees] = track.turning.update([track.azimuthDegrees + turn], frame.timeSeconds);

    const azimuth = wrapDegrees(track.azimuthDegrees);
    const confidence = agrees ? found.viewpoint.confidence : Math.min(peak.mass, 1 - found.viewpoint.confidence);
    const viewpoint = { ...found.viewpoint, azimuth, name: directionOf(azimuth), confidence };
    const box = clipBox(track.box, frame);
    return withoutEvidence({
      ...found,
      ...(found.fit && refit(found, found.fit, azimuth, track.box, frame)),
      id: track.id,
      box,
      viewpoint,
    });
  }

  /** The 3D box for the steadied box and azimuth. */
  function refit({ viewpoint }: Detection, fit: ObjectFit, azimuth: number, box: Box, image: Size): FitDescription {
    const scene = { image, camera: viewpoint.distance === undefined ? undefined : fit.camera };
    const prior = {
      box,
      azimuth: { degrees: azimuth, spreadDegrees: 0.01 },
      elevation: { degrees: viewpoint.elevation, spreadDegrees: 0.01 },
      distanceRadii: Math.hypot(...fit.pose.translation) / fit.radius,
    };
    return describeFit(createObjectFitter(model).fit(prior, scene), scene);
  }

  return {
    update(detections, frame) {
      const { timeSeconds } = frame;
      checkFinite('the time', [timeSeconds]);
      if (timeSeconds < lastSeconds)
        throw new InputError(`time went back from ${lastSeconds} to ${timeSeconds} seconds`);
      const free = new Set(
        tracks.filter(
          ({ seenSeconds }) => seenSeconds === lastSeconds || timeSeconds - seenSeconds <= LOST_AFTER_SECONDS,
        ),
      );
      lastSeconds = timeSeconds;
      for (const track of free) track.strength *= STRENGTH_KEPT;
      const taken: Track[] = [];
      // The surest detection chooses first, so that a stray one cannot take an object's id.
      const followed = detections
        .toSorted((a, b) => b.score - a.score)
        .map((found) => {
          const overlapOf = (track: Track): number => boxOverlap(track.box, found.box);
          const [nearest] = [...free]
            .filter((track) => overlapOf(track) >= SAME_OBJECT_OVERLAP)
            .sort((a, b) => overlapOf(b) * b.strength - overlapOf(a) * a.strength);
          const track = nearest ?? start(found);
          free.delete(track);
          taken.push(track);
          return follow(track, found, frame);
        });
      tracks = [...taken, ...free];
      return followed;
    },
  };
}
