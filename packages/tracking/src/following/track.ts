// One copy of an object through a video: what is measured of it in each frame, and the state that this puts it in.

import { isLocked, SOLID_PATCHES } from '../measuring/patch-fit.ts';
import { predictState, type Scene } from '../measuring/scene.ts';
import { measureSurface } from '../measuring/solid-pose.ts';
import { isFixed, type ShapeSighting, type Sighting } from '../sighting.ts';
import { COASTING, IN_SIGHT } from './settings.ts';
import { firstState, isReported, isSeen, nextState, type Observation, type TrackState } from './states.ts';
import { observeAnywhere, observeNear } from './view-following.ts';
import { coast, remember, startMemory, type ViewMemory } from './view-memory.ts';

export interface Track {
  readonly id: number;
  readonly state: TrackState;
  /** This frame's, or for an unseen object where it should be. */
  readonly sighting: Sighting;
  /** For an object that is followed by its views. */
  readonly memory?: ViewMemory;
}

export function startTrack(id: number, sighting: Sighting, scene: Scene): Track {
  const state = firstState(isFixed(sighting.state), scene.timeSeconds);
  if ('look' in sighting) return { id, state, sighting, memory: startMemory(sighting, scene) };
  sighting.shape.accept(scene.picture, sighting.state);
  return { id, state, sighting };
}

function observationOf(sighting: Sighting, isNear: boolean): Observation {
  const isPinned = sighting.fit !== undefined || ('shape' in sighting && sighting.evidence > 0);
  const { likeness, fineLikeness, recentLikeness } =
    'look' in sighting ? sighting.look : { likeness: 0, fineLikeness: 0, recentLikeness: 0 };
  return { isPinned, isPosed: isFixed(sighting.state), isNear, likeness, fineLikeness, recentLikeness };
}

/** A mesh's contours, together with its patches if it has any, in one update of the predicted pose. */
function followShape(track: Track, last: ShapeSighting, scene: Scene): Track {
  const { picture, timeSeconds } = scene;
  if (!isReported(track.state)) return { ...track, state: nextState(track.state, undefined, timeSeconds) };
  const { object, shape } = last;
  const predicted = predictState(last.state, scene);
  const measured =
    object.solidViews.length > 0
      ? measureSurface(scene, object, predicted, { patches: SOLID_PATCHES, octaves: 2 })
      : undefined;
  const fit = isLocked(measured) ? measured : undefined;
  const refined = shape.refine(picture, predicted, fit ? [fit.measurement] : [], fit?.state);
  const sighting: ShapeSighting = { object, shape, cue: 'contours', fit, ...refined };
  const state = nextState(track.state, observationOf(sighting, true), timeSeconds);
  if (!isSeen(state))
    return {
      ...track,
      state,
      sighting: refined.evidence > COASTING.leastEvidence ? sighting : { ...sighting, state: predicted },
    };
  shape.accept(picture, sighting.state);
  return { ...track, state, sighting };
}

/** Looks near the expected place. `turn` counts the frames. */
export function followTrack(track: Track, scene: Scene, turn: number): Track {
  const { memory } = track;
  if (!memory) return followShape(track, track.sighting as ShapeSighting, scene);
  const sighting = observeNear(memory, scene, turn);
  const state = nextState(track.state, observationOf(sighting, true), scene.timeSeconds);
  const wasReported = isReported(track.state);
  const next = isSeen(state)
    ? remember(memory, sighting, scene, wasReported)
    : coast(memory, wasReported ? sighting : undefined, scene);
  return { id: track.id, state, sighting: next.last, memory: next };
}

/** Looks all over the frame for an object that is lost or in doubt. `turn` counts the scans. */
export function scanForTrack(track: Track, scene: Scene, turn: number): Track {
  const { memory } = track;
  const sighting = memory && observeAnywhere(memory, scene, turn);
  if (!memory || !sighting) return track;
  if (isSeen(track.state) && sighting.look.fineLikeness < memory.last.look.fineLikeness + IN_SIGHT.margin) return track;
  const state = nextState(track.state, observationOf(sighting, false), scene.timeSeconds);
  if (state.confirmedSeconds < scene.timeSeconds) return track;
  return { id: track.id, state, sighting, memory: remember(memory, sighting, scene, false) };
}
