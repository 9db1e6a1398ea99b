/** Frames further apart than this were not played one after the other, however slow the search. */
export const MAX_STEP_SECONDS = 1;

/** Whether a video must have been sought between two frames, or has shown one twice. */
export const isJump = (fromSeconds: number, toSeconds: number): boolean =>
  !(toSeconds > fromSeconds && toSeconds - fromSeconds <= MAX_STEP_SECONDS);
