// What a track keeps of an object's place and look from one frame to the next.

import { clamp } from '@viewsphere/core/internal';
import { blendCells, type CellMap } from '@viewsphere/kernels';
import type { PoseState } from '@viewsphere/pose';
import { cellsAt, type Look, meanLikeness } from '../measuring/correlation.ts';
import type { Scene } from '../measuring/scene.ts';
import { COARSE, type Template } from '../measuring/template.ts';
import type { ViewSighting } from '../sighting.ts';
import { atRest, expectedAt, type Motion, movedTo } from './motion.ts';
import { IN_SIGHT, LOST } from './settings.ts';

/** While patches hold firmly, the look is measured only this often. */
export const REFRESH_SECONDS = IN_SIGHT.memorySeconds;

export interface ViewMemory {
  readonly last: ViewSighting;
  readonly motion: Motion;
  /** The last pose that was measured. */
  readonly state?: PoseState;
  /** The recent look, and when it was last renewed. */
  readonly recent: CellMap;
  readonly lookedSeconds: number;
  /** For scans: the coarse look, and the placement, when it was last seen clearly. */
  readonly clear: { readonly look: Look; readonly coarse: Template; readonly seconds: number };
}

function keepClear(look: Look, { picture, timeSeconds: seconds }: Scene): ViewMemory['clear'] {
  return { look, seconds, coarse: { ...look.view.template(COARSE, picture), ...cellsAt(look, picture, COARSE, 0) } };
}

export function startMemory(last: ViewSighting, scene: Scene): ViewMemory {
  const { look, state } = last;
  const motion = atRest(look.homography, scene.timeSeconds);
  return { last, motion, state, recent: look.cells, lookedSeconds: scene.timeSeconds, clear: keepClear(look, scene) };
}

/** The memory once a sighting is believed. `isContinuous` says that the object moved there from its last place. */
export function remember(memory: ViewMemory, sighting: ViewSighting, scene: Scene, isContinuous: boolean): ViewMemory {
  const { timeSeconds } = scene;
  const { look, state = memory.state } = sighting;
  const { view, homography, cells } = look;
  const isSameView = view === memory.last.look.view;
  const motion = !isContinuous
    ? atRest(homography, timeSeconds)
    : isSameView
      ? movedTo(memory.motion, homography, timeSeconds)
      : { ...memory.motion, homography, timeSeconds };
  if (cells === memory.last.look.cells) return { ...memory, last: sighting, motion, state };
  // The recent look is not learnt at all where the object is only just held.
  const clarity = clamp(
    (meanLikeness(look) - IN_SIGHT.holdLikeness) / (IN_SIGHT.clearLikeness - IN_SIGHT.holdLikeness),
    0,
    1,
  );
  const elapsed = Math.min(timeSeconds - memory.lookedSeconds, REFRESH_SECONDS);
  // The grids of two views differ, so the recent look starts afresh with each.
  const recent = isSameView
    ? blendCells(cells, memory.recent, Math.exp((-clarity * elapsed) / IN_SIGHT.memorySeconds))
    : cells;
  const isClear = clarity === 1 && look.fineLikeness >= LOST.refindLikeness;
  const clear = isClear && timeSeconds - memory.clear.seconds > REFRESH_SECONDS ? keepClear(look, scene) : memory.clear;
  return { last: sighting, motion, state, recent, lookedSeconds: timeSeconds, clear };
}

/** The memory after a frame that did not show the object. `faint` is the best near it, until it is lost. */
export function coast(memory: ViewMemory, faint: ViewSighting | undefined, { timeSeconds }: Scene): ViewMemory {
  const { last } = memory;
  const isFaint = faint?.look.view === last.look.view && faint.look.recentLikeness >= IN_SIGHT.holdLikeness;
  const motion = isFaint ? movedTo(memory.motion, faint.look.homography, timeSeconds) : memory.motion;
  // What was seen last may be whatever hid the object, so a lost one is sought as it looked before.
  const [before, recent] = faint ? [last.look, memory.recent] : [memory.clear.look, memory.clear.look.cells];
  const look = { ...before, homography: expectedAt(motion, timeSeconds) };
  return { ...memory, motion, recent, last: { object: last.object, cue: 'look', evidence: 0, look } };
}
