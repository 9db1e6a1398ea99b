import { type ClassModel, createDetector, type Detection, type DetectorOptions } from '@viewsphere/detection';
import { withoutEvidence } from '@viewsphere/detection/internal';
import { drawExplanation } from '@viewsphere/io';
import { searchWith } from './search.ts';

export interface DetectSetup extends Omit<DetectorOptions, 'threshold'> {
  readonly model: ClassModel;
  /** Asks for the panels that explain the detections with at least this score. */
  readonly explainFrom?: number;
}

/** Gives every candidate. The threshold comes after the smoothing of a sequence, so that it only filters. */
export function start({ model, explainFrom, ...options }: DetectSetup) {
  const detector = createDetector(model, { ...options, threshold: 0 });
  return searchWith<Detection>('rgb', (image, { boxes, focalPixels, timeSeconds }) => {
    const isFrame = timeSeconds !== undefined;
    if (!isFrame && explainFrom === undefined) {
      return {
        found: boxes ? detector.estimate(image, boxes, { focalPixels }) : detector.detect(image, { focalPixels }),
      };
    }
    const { windows, detections } = detector.explain(image, { boxes, focalPixels });
    // The filter of a sequence works on the evidence, and then drops it.
    const found = isFrame ? detections : detections.map(withoutEvidence);
    if (explainFrom === undefined) return { found };
    const shown = detections.filter(({ score }) => score >= explainFrom);
    return { found, panels: drawExplanation({ windows, detections: shown }, image) };
  });
}
