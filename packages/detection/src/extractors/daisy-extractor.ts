import {
  createWindowReader,
  detectParts,
  type PartCalibration,
  type WindowModel,
} from '@viewsphere/appearance/internal';
import type { Extractor } from './extractor.ts';

/** Dense DAISY words, under the pre-detector, the residuals' read-outs and the part detectors. */
export function createDaisyExtractor(model: WindowModel, calibration: PartCalibration): Extractor {
  const read = createWindowReader(model);
  return (image, window, { mirrored, withParts }) => {
    const { preDetector, whole, any, overlap, box, elevationDegrees, harmonics, ends, partMargins } = read(
      image,
      window,
      mirrored,
      withParts,
    );
    // How clearly the window shows some viewpoint; background shows none.
    const viewStrength = Math.hypot(...harmonics.slice(0, 8));
    return {
      extractor: 'daisy',
      window,
      box,
      rollDegrees: 0,
      cues: { preDetector, whole, any, overlap, viewStrength },
      azimuth: [...harmonics, ...ends],
      elevationDegrees,
      parts: partMargins && detectParts(partMargins, { shape: model.shape, window, image, mirrored }, calibration),
    };
  };
}
