import {
  type Box,
  DIRECTIONS,
  directionOf,
  type ObjectView,
  projectCuboid,
  type Size,
  turnDegrees,
} from '@viewsphere/core';
import { azimuthSector, dot, mean, sigmoid, sum, USUAL_DISTANCE_RADII } from '@viewsphere/core/internal';
import { confidenceCues } from '../cues/azimuth-cues.ts';
import type { Detection, ExplainedDetection } from '../detection.ts';
import type { ClassModel } from '../model/class-model.ts';
import { azimuthProbabilities, likeliestAzimuth } from './azimuth.ts';
import { type Candidate, readElevation } from './candidate.ts';
import { frameShape } from './framing.ts';

export interface Circumstances {
  readonly model: Pick<ClassModel, 'className' | 'calibration' | 'geometry'>;
  readonly withGeometry: boolean;
  readonly image: Size;
  readonly focalPixels?: number;
}

export interface Verdict {
  readonly candidate: Candidate;
  readonly box: Box;
  readonly probability: number;
}

export type Conclusion = Omit<ExplainedDetection, 'ellipses'>;

function viewOf(
  candidate: Candidate,
  azimuthDegrees: number,
  elevationDegrees: number,
  { model, image, focalPixels }: Circumstances,
): ObjectView {
  const apart = ({ view }: Candidate['poses'][number]): number =>
    Math.abs(turnDegrees(view.azimuthDegrees, azimuthDegrees));
  const nearest = candidate.poses.toSorted((a, b) => apart(a) - apart(b)).at(0);
  const viewing = {
    azimuthDegrees,
    elevationDegrees,
    distanceRadii: nearest?.view.distanceRadii ?? USUAL_DISTANCE_RADII,
  };
  return frameShape(model.geometry.hull, viewing, candidate.box, image, focalPixels);
}

/** Turns all the evidence on one object into its viewpoint and its 3D box. */
export function conclude({ candidate, box, probability }: Verdict, circumstances: Circumstances): Conclusion {
  const { model, withGeometry, focalPixels } = circumstances;
  const fusion = withGeometry ? model.calibration.geometry : model.calibration.appearance;
  const probabilities = azimuthProbabilities(candidate, fusion.azimuth, withGeometry);
  const { degrees: azimuth, mass } = likeliestAzimuth(probabilities);
  const opinions = [readElevation(candidate), candidate.poses[0]?.view.elevationDegrees].flatMap(
    (degrees) => degrees ?? [],
  );
  const elevation = mean(opinions.length > 0 ? opinions : model.geometry.elevationRangeDegrees);
  const confidence = sigmoid(dot(fusion.confidence, confidenceCues(mass)));
  const view = withGeometry ? viewOf(candidate, azimuth, elevation, circumstances) : undefined;
  const distance = view && focalPixels !== undefined ? { distance: view.distanceRadii } : {};
  const { parts } = candidate;
  const votes = parts?.votes ?? [];
  return {
    class: model.className,
    score: probability,
    box,
    viewpoint: { azimuth, elevation, ...distance, name: directionOf(azimuth), confidence },
    ...(view && { cuboid: projectCuboid(view, model.geometry.halfSize), view }),
    azimuthProbabilities: probabilities,
    parts: parts?.byDirection[azimuthSector(azimuth)] ?? [],
    votes: DIRECTIONS.map((_, direction) => (votes[direction] ?? 0) / (sum(votes) || 1)),
  };
}

export function withoutEvidence({ class: className, score, box, id, viewpoint, cuboid }: Detection): Detection {
  return { class: className, score, box, ...(id !== undefined && { id }), viewpoint, ...(cuboid && { cuboid }) };
}
