import type { PartEvidence, Proposal, Reading } from '@viewsphere/appearance/internal';
import type { Box, ObjectView } from '@viewsphere/core';
import { clamp, mean } from '@viewsphere/core/internal';

/** A proposal, read once. `box` is the corrected box and `weight` the probability that it is an object. */
export interface Glance {
  readonly proposal: Proposal;
  readonly reading: Reading;
  readonly box: Box;
  readonly weight: number;
}

export interface PoseHypothesis {
  readonly direction: number;
  readonly view: ObjectView;
  readonly box: Box;
  readonly likelihood: number;
  readonly coverage: number;
}

/** All that is known of one possible object. Its boxes are the whole object's, and may reach past the image. */
export interface Candidate {
  readonly box: Box;
  /** The glances that mean shift merged, best first. */
  readonly glances: readonly Glance[];
  /** Of windows on the box. A candidate too unlikely for a closer look has only its best glance's. */
  readonly readings: readonly Reading[];
  /** Only after a closer look. */
  readonly parts?: PartEvidence;
  /** Only for likely candidates, with geometry. The best-voted base viewpoint comes first. */
  readonly poses: readonly PoseHypothesis[];
}

/** The elevation that appearance suggests, if it can. */
export function readElevation({ readings }: Candidate): number | undefined {
  const read = readings.flatMap(({ elevationDegrees }) => elevationDegrees ?? []);
  return read.length > 0 ? clamp(mean(read), -90, 90) : undefined;
}

export function meanBox(boxes: readonly Box[]): Box {
  const along = (i: number): number => mean(boxes.map((box) => box[i]));
  return [along(0), along(1), along(2), along(3)];
}
