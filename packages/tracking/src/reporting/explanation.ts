import { RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { poseSpread } from '@viewsphere/pose';
import type { StateName } from '../following/states.ts';
import type { SearchReport } from '../recognition/finder.ts';
import type { Cue, Sighting } from '../sighting.ts';
import type { TrackedObject } from './report.ts';

/** What became of one copy of an object in a frame. */
export interface TrackReport {
  readonly name: string;
  readonly id?: number;
  /** Its state before the frame, unless it is new, and after. */
  readonly from?: StateName;
  readonly to: StateName;
  /** What placed it. */
  readonly cue: Cue;
  /** The log-odds that it is this object. */
  readonly evidence: number;
  /** The correlation of its look with the learnt view, from −1 to 1. */
  readonly likeness?: number;
  /** The same for the fine detail of what is not hidden. This one decides whether a look is the object's. */
  readonly fineLikeness?: number;
  /** How many patches fit, of those tried, and their error. */
  readonly patches?: { readonly fitted: number; readonly tried: number; readonly noisePixels: number };
  /** The standard deviation of the rotation that was measured. */
  readonly spreadDegrees?: number;
}

export interface Explanation {
  /** What `track` would have given. */
  readonly objects: TrackedObject[];
  readonly tracks: TrackReport[];
  /** The searches that this frame paid for. */
  readonly searches: SearchReport[];
}

export function explainSighting(sighting: Sighting, states: Pick<TrackReport, 'id' | 'from' | 'to'>): TrackReport {
  const { object, cue, evidence, fit, state } = sighting;
  return {
    name: object.name,
    ...states,
    cue,
    evidence,
    ...('look' in sighting && { likeness: sighting.look.likeness, fineLikeness: sighting.look.fineLikeness }),
    ...(fit && { patches: { fitted: fit.patches, tried: fit.tried, noisePixels: fit.noisePixels } }),
    ...(state && { spreadDegrees: poseSpread(state).radians / RADIANS_PER_DEGREE }),
  };
}
