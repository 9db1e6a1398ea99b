// The numbers that decide how an object is followed, by the state that uses them. `Look` says what a likeness is.

/** Posed or outlined: the object is in sight. */
export const IN_SIGHT = {
  /** A learnt view confirms the object from this fine likeness, which clutter near one place seldom reaches. */
  confirmLikeness: 0.2,
  /** While no view confirms it, it is held for this long, if the mean of its two plain likenesses is this high. */
  holdSeconds: 1,
  holdLikeness: 0.3,
  /** From this likeness it is in clear sight: patches are worth a try, and its look is learnt at the full rate. */
  clearLikeness: 0.55,
  /** Another view or another place must be this much more like it to take over. */
  margin: 0.025,
  /** Its recent look, and any shear or perspective that is no longer measured, fade over this long. */
  memorySeconds: 0.3,
};

/** Not seen, but still reported. */
export const COASTING = {
  seconds: 0.2,
  /** A mesh's fit may be of a half-hidden object down to this evidence, and is then better than the prediction. */
  leastEvidence: -2.5,
};

/** Not reported, but sought. */
export const LOST = {
  seconds: 5,
  /** It is taken up anywhere in the frame from this fine likeness. */
  refindLikeness: 0.28,
};

/** How often the whole frame's keypoints are searched. */
export const SEARCH_SECONDS = {
  /** An object is not seen, or nothing is followed. */
  searching: 0.1,
  /** All that has appeared is followed, but a track is in doubt or the model has more objects. */
  newcomers: 0.2,
  /** Only further copies could be found, or a better fit for an object that is followed by its look. */
  copies: 1,
};
