import { type Box, clipBox, type Frame, type Size } from '@viewsphere/core';
import { boxArea, naming } from '@viewsphere/core/internal';
import {
  type ClassModel,
  createDetector,
  type Detection,
  type Detector,
  type DetectorOptions,
  type Explanation,
  type Ground,
  type PhotoOptions,
} from '@viewsphere/detection';
import { reduceFrame, withoutEvidence } from '@viewsphere/detection/internal';
import { drawExplanation } from '@viewsphere/io';
import { type GivenBox, searchWith } from '../batch/search.ts';
import { openUserNetwork } from './user-network.ts';

/** The user's own detector. */
export interface NetworkSetup {
  readonly path: string;
  /** Its name for each model's class, in the models' order. */
  readonly classes: readonly string[];
  /** For photos. */
  readonly threshold: number;
}

export interface DetectSetup extends DetectorOptions {
  readonly models: readonly ClassModel[];
  readonly network?: NetworkSetup;
  readonly ground?: Ground;
  /** Asks for the panels that explain the detections with at least this score. */
  readonly explainFrom?: number;
}

/** Weak boxes keep an object's id while it is half hidden, whatever the threshold. */
const WEAKEST_FOLLOWED = 0.05;

function inPixels({ box, isNormalised }: GivenBox, { width, height }: Size): Box {
  const scale = (i: number): number => Math.round(box[i] * (i % 2 ? height : width) * 1e6) / 1e6;
  return isNormalised ? [scale(0), scale(1), scale(2), scale(3)] : box;
}

async function startNetwork({ path, classes, threshold }: NetworkSetup, models: readonly ClassModel[]) {
  const network = await openUserNetwork(path, classes);
  return async (image: Frame, isFrame: boolean): Promise<GivenBox[]> => {
    const found = await naming(path, () =>
      network.detect(image, { classes, threshold: isFrame ? WEAKEST_FOLLOWED : threshold }),
    );
    return found.map((each) => ({ ...each, class: models[classes.indexOf(each.class)].className }));
  };
}

export async function start({ models, network, ground, explainFrom, ...options }: DetectSetup) {
  // A frame gives every candidate, since the threshold comes after the following of a sequence.
  const detectors: Partial<Record<number, Detector>> = {};
  const detectorFor = (isFrame: boolean): Detector => {
    const threshold = isFrame ? 0 : (options.threshold ?? 0);
    detectors[threshold] ??= createDetector(models, { ...options, threshold });
    return detectors[threshold];
  };
  const propose = network && (await startNetwork(network, models));

  function estimate(detector: Detector, image: Frame, given: readonly GivenBox[], photo: PhotoOptions): Explanation {
    const [boxes, classes] = [given.map(({ box }) => box), given.map((each) => each.class)];
    const { windows, detections } = detector.explain(image, { ...photo, boxes, classes });
    return {
      windows,
      detections: detections.map((found, at) => ({
        ...found,
        id: given[at].id,
        score: given[at].score ?? found.score,
      })),
    };
  }

  return searchWith<Detection>('rgb', async (image, { boxes, timeSeconds, focalPixels, centre, isFromFile }) => {
    const photo = { focalPixels, centre, ground };
    const isFrame = timeSeconds !== undefined;
    const given = (boxes ?? (await propose?.(image, isFrame)))?.map((each) => ({
      ...each,
      box: inPixels(each, image),
    }));
    // A box outside the frame is no fault in video: trackers report an object for a moment after it has left.
    const inView = isFrame ? given?.filter(({ box }) => boxArea(clipBox(box, image)) > 0) : given;
    const notes =
      inView?.length === given?.length
        ? undefined
        : [`Boxes outside the ${image.width}×${image.height} frame are left out`];
    const detector = detectorFor(isFrame);
    const { windows, detections } = inView ? estimate(detector, image, inView, photo) : detector.explain(image, photo);
    // A frame keeps each detection's evidence, which the sequence needs to follow it. A photo has no use for it.
    const found = isFrame ? detections : detections.map(withoutEvidence);
    const pixels = isFrame && isFromFile ? reduceFrame(image) : undefined;
    if (explainFrom === undefined) return { found, notes, pixels };
    const shown = detections.filter(({ score }) => score >= explainFrom);
    return { found, notes, pixels, panels: drawExplanation({ windows, detections: shown }, image) };
  });
}
