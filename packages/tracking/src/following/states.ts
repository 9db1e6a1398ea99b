// The states of a followed object, and the pure transitions between them.
//
//   posed ⇄ outlined      seen in this frame, with or without a pose that the evidence fixes
//        ⇅
//    coasting → lost → gone

import { meanLikeness } from '../measuring/correlation.ts';
import { COASTING, IN_SIGHT, LOST } from './settings.ts';

export type StateName = 'posed' | 'outlined' | 'coasting' | 'lost' | 'gone';

export interface TrackState {
  readonly name: StateName;
  readonly seenSeconds: number;
  /** When something learnt last confirmed it. Its recent look alone could drift onto the background. */
  readonly confirmedSeconds: number;
}

/** What one frame shows at the best place for an object. */
export interface Observation {
  /** Patches or contours fit. */
  readonly isPinned: boolean;
  readonly isPosed: boolean;
  /** The place is near the expected one, and not the best of a whole frame. */
  readonly isNear: boolean;
  readonly likeness: number;
  readonly fineLikeness: number;
  readonly recentLikeness: number;
}

export function firstState(isPosed: boolean, seconds: number): TrackState {
  return { name: isPosed ? 'posed' : 'outlined', seenSeconds: seconds, confirmedSeconds: seconds };
}

function unseen(state: TrackState, seconds: number): TrackState {
  const elapsed = seconds - state.seenSeconds - 1e-6;
  return {
    ...state,
    name: elapsed < COASTING.seconds ? 'coasting' : elapsed < LOST.seconds ? 'lost' : 'gone',
  };
}

export function nextState(state: TrackState, observed: Observation | undefined, seconds: number): TrackState {
  if (state.name === 'gone' || !observed) return unseen(state, seconds);
  const { isPinned, isPosed, fineLikeness } = observed;
  const looksAsBefore = meanLikeness(observed) >= IN_SIGHT.holdLikeness;
  // A lost object has the look that it had in clear sight to agree with, which tells as much as the place does.
  const isLikely = isReported(state) ? observed.isNear : looksAsBefore;
  const needed = isLikely ? IN_SIGHT.confirmLikeness : LOST.refindLikeness;
  if (isPinned || fineLikeness >= needed) return firstState(isPosed, seconds);
  const isHeld =
    isLikely && isReported(state) && looksAsBefore && seconds - state.confirmedSeconds < IN_SIGHT.holdSeconds;
  return isHeld
    ? { ...firstState(isPosed, seconds), confirmedSeconds: state.confirmedSeconds }
    : unseen(state, seconds);
}

export function isSeen({ name }: TrackState): boolean {
  return name === 'posed' || name === 'outlined';
}

export function isReported(state: TrackState): boolean {
  return isSeen(state) || state.name === 'coasting';
}

/** Whether the object may well be somewhere else. */
export function isDoubtful(state: TrackState, seconds: number): boolean {
  return !isSeen(state) || seconds - state.confirmedSeconds > COASTING.seconds;
}
