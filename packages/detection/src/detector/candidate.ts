import type { PartEvidence, Proposal, Reading } from '@viewsphere/appearance/stages';
import type { Box, ObjectView } from '@viewsphere/core';

/** A proposal, read once. `box` is the corrected box and `weight` the probability that it is an object. */
export interface Glance {
  readonly proposal: Proposal;
  readonly reading: Reading;
  readonly box: Box;
  readonly weight: number;
}

/** A box, read closely. Boxes here are the whole object's, and may reach past the image. */
export interface Look {
  readonly window: Box;
  readonly reading: Reading;
  readonly parts: PartEvidence;
}

export interface PoseHypothesis {
  readonly direction: number;
  readonly view: ObjectView;
  readonly box: Box;
  readonly likelihood: number;
  readonly coverage: number;
}

/** All that is known of one possible object. */
export interface Candidate {
  readonly box: Box;
  /** The glances that mean shift merged, best first. */
  readonly glances: readonly Glance[];
  /** The last is the most exact. None for a candidate too unlikely to be worth it. */
  readonly looks: readonly Look[];
  /** Best first. None without geometry. */
  readonly poses: readonly PoseHypothesis[];
}

export function readingsOf({ glances, looks }: Candidate): Reading[] {
  return looks.length > 0 ? looks.map(({ reading }) => reading) : [glances[0].reading];
}
