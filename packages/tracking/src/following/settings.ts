// The numbers that decide how an object is followed, by the state that uses them. `Look` says what a likeness is.

import { CLEAR_LIKENESS, NEAR_CHANCE_LIKENESS, scanChanceLikeness } from '../measuring/correlation.ts';

/** An object's motion and look are taken to last about this long. */
const MOMENT_SECONDS = 0.2;

/** Posed or outlined: the object is in sight. */
export const IN_SIGHT = {
  /** A learnt view confirms the object from this fine likeness. */
  confirmLikeness: NEAR_CHANCE_LIKENESS,
  /** While no view confirms it, it is held for this long, if the mean of its two plain likenesses is this high. */
  holdSeconds: 1,
  holdLikeness: 0.3,
  /** From this likeness patches are worth a try, and its look is learnt at the full rate. */
  clearLikeness: CLEAR_LIKENESS,
  /** Another view or another place must be this much more like it to take over. */
  margin: 0.025,
  /** Its recent look, and any shear or perspective that is no longer measured, fade over this long. */
  memorySeconds: MOMENT_SECONDS,
};

/** Not seen, but still reported. */
export const COASTING = {
  seconds: MOMENT_SECONDS,
  /** A mesh's fit may be of a half-hidden object down to this evidence, and is then better than the prediction. */
  leastEvidence: -2.5,
};

/** Not reported, but sought. */
export const LOST = {
  seconds: 5,
  /** It is taken up anywhere in the frame from this fine likeness. */
  refindLikeness: scanChanceLikeness(1),
};

/** How often the whole frame's keypoints are searched. */
export const SEARCH_SECONDS = {
  /** An object is not seen, or nothing is followed. */
  searching: MOMENT_SECONDS / 2,
  /** All that has appeared is followed, but a track is in doubt or the model has more objects. */
  newcomers: MOMENT_SECONDS,
  /** Only further copies could be found, or a better fit for an object that is followed by its look. */
  copies: 1,
};
