// The states of a followed object, and the pure transitions between them.
//
//   posed ⇄ outlined      seen in this frame, with or without a pose that the evidence fixes
//        ⇅
//    coasting → lost → gone

import { meanLikeness } from '../measuring/correlation.ts';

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
  readonly recentLikeness: number;
}

export const SETTINGS = {
  /** The mean of the two likenesses that keeps an object. */
  holdLikeness: 0.35,
  /** Below this likeness to the learnt view, the recent look has drifted onto something else. */
  leastLikeness: 0.22,
  /** A learnt view confirms it from this likeness, and must do so this often. */
  confirmLikeness: 0.4,
  confirmSeconds: 1,
  /** A lost object is taken up again from this likeness, or from the second if it also looks as it did. */
  refindLikeness: 0.45,
  returnLikeness: 0.3,
  /** An unseen object is still reported for this long, and sought by its look for this long. */
  coastSeconds: 0.2,
  lostSeconds: 5,
};

export function firstState(isPosed: boolean, seconds: number): TrackState {
  return { name: isPosed ? 'posed' : 'outlined', seenSeconds: seconds, confirmedSeconds: seconds };
}

function seen(state: TrackState, { isPinned, isPosed, likeness }: Observation, seconds: number): TrackState {
  const isConfirmed = isPinned || likeness >= SETTINGS.confirmLikeness;
  return { ...firstState(isPosed, seconds), confirmedSeconds: isConfirmed ? seconds : state.confirmedSeconds };
}

function unseen(state: TrackState, seconds: number): TrackState {
  const elapsed = seconds - state.seenSeconds - 1e-6;
  return {
    ...state,
    name: elapsed < SETTINGS.coastSeconds ? 'coasting' : elapsed < SETTINGS.lostSeconds ? 'lost' : 'gone',
  };
}

function fromInSight(state: TrackState, observed: Observation, seconds: number): TrackState {
  if (observed.isPinned || observed.likeness >= SETTINGS.refindLikeness) return seen(state, observed, seconds);
  const isTrusted =
    observed.likeness >= SETTINGS.confirmLikeness || seconds - state.confirmedSeconds < SETTINGS.confirmSeconds;
  const isHeld =
    observed.isNear &&
    isTrusted &&
    observed.likeness >= SETTINGS.leastLikeness &&
    meanLikeness(observed) >= SETTINGS.holdLikeness;
  return isHeld ? seen(state, observed, seconds) : unseen(state, seconds);
}

function fromLost(state: TrackState, observed: Observation, seconds: number): TrackState {
  const looksAsBefore = observed.likeness >= SETTINGS.returnLikeness && meanLikeness(observed) >= SETTINGS.holdLikeness;
  const isBack = observed.isPinned || observed.likeness >= SETTINGS.refindLikeness || looksAsBefore;
  return isBack ? firstState(observed.isPosed, seconds) : unseen(state, seconds);
}

export function nextState(state: TrackState, observed: Observation | undefined, seconds: number): TrackState {
  if (state.name === 'gone' || !observed) return unseen(state, seconds);
  return (isReported(state) ? fromInSight : fromLost)(state, observed, seconds);
}

export function isSeen({ name }: TrackState): boolean {
  return name === 'posed' || name === 'outlined';
}

export function isReported(state: TrackState): boolean {
  return isSeen(state) || state.name === 'coasting';
}

/** Whether the object may well be somewhere else. */
export function isDoubtful(state: TrackState, seconds: number): boolean {
  return !isSeen(state) || seconds - state.confirmedSeconds > SETTINGS.coastSeconds;
}
