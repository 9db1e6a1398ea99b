// The stages of Liebelt and Schmid alone, to measure what they do by themselves. No network, no residuals, no correction
// of boxes and no fusion take part. Only the windows are still the templates', in place of a sliding search.

import { meanShift } from '@viewsphere/appearance';
import { withMirrorVotes } from '@viewsphere/appearance/internal';
import { type Box, clipBox, type Frame } from '@viewsphere/core';
import { argMax, SECTOR_DEGREES, sigmoid, softmax } from '@viewsphere/core/internal';
import { PlaneSampler } from '@viewsphere/kernels';
import { voteCue } from '../cues/azimuth-cues.ts';
import { GeometryStage } from '../detector/geometry-stage.ts';
import { propose } from '../detector/proposals.ts';
import { createDaisyExtractor } from '../extractors/daisy-extractor.ts';
import type { ClassModel } from '../model/class-model.ts';

export interface PaperDetection {
  readonly score: number;
  readonly box: Box;
  /** The base viewpoint that the parts vote for, in degrees. */
  readonly votedAzimuth: number;
  /** The swarm's. */
  readonly viewpoint: { readonly azimuth: number; readonly elevation: number };
}

/** Turns the pre-detector's margin into log-odds. */
const MARGIN_SLOPE = 3;
const LEAST_WEIGHT = 0.04;

/** The function detects in an image or, given boxes, starts from those instead of the pre-detector's. */
export function createPaperDetector(model: ClassModel): (frame: Frame, boxes?: readonly Box[]) => PaperDetection[] {
  const read = createDaisyExtractor(model.windows, model.calibration.parts);
  const geometry = new GeometryStage(model, 0);
  const image = new PlaneSampler();
  const weigh = (box: Box) => ({ box, weight: sigmoid(MARGIN_SLOPE * read(image, box, {}).cues.preDetector) });

  function preDetect(): { box: Box; weight: number }[] {
    const [proposals] = propose(image, [model.templates]);
    return meanShift(proposals.map(({ box }) => weigh(box)))
      .map(({ box, members }) => ({ box, weight: members[0].weight }))
      .filter(({ weight }) => weight >= LEAST_WEIGHT);
  }

  return (frame, boxes) => {
    image.load(frame);
    return (boxes?.map(weigh) ?? preDetect()).map(({ box, weight }) => {
      const parts = (model.settings.mirror ? [false, true] : [false])
        .flatMap((mirrored) => read(image, box, { mirrored, withParts: true }).parts ?? [])
        .reduce(withMirrorVotes);
      const [pose] = geometry.fitPoses(parts, { box, azimuthProbabilities: softmax(voteCue(parts.votes)) }, { image });
      return {
        score: weight,
        box: clipBox(pose.box, image),
        votedAzimuth: argMax(parts.votes) * SECTOR_DEGREES,
        viewpoint: { azimuth: pose.view.azimuthDegrees, elevation: pose.view.elevationDegrees },
      };
    });
  };
}
