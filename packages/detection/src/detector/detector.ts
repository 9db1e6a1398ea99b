import { type Box, clipBox, type Frame, InputError } from '@viewsphere/core';
import { boxArea, checkBox, checkInteger, quote, withDefaults } from '@viewsphere/core/internal';
import { PlaneSampler } from '@viewsphere/kernels';
import type { Detection, ExplainedDetection, Explanation } from '../detection.ts';
import { createNetworkExtractors } from '../extractors/network-extractor.ts';
import { createGroundTest } from '../fit/ground-contact.ts';
import { createObjectFitter, type ObjectFitter } from '../fit/object-fitter.ts';
import { type CameraOptions, calibrateCamera, type SceneCamera } from '../fit/scene-camera.ts';
import { type ClassModel, listModels } from '../model/class-model.ts';
import { ClassStages, type StageOptions } from './class-stages.ts';
import { conclude, withoutEvidence } from './conclusion.ts';
import { proposeFor } from './proposals.ts';
import { type Ranked, rankCandidates } from './ranking.ts';
import { listReasons } from './reasons.ts';
import { settleRivals } from './rival-classes.ts';

export interface DetectorOptions {
  /** The least score to report. It only filters: the work is the same. */
  readonly threshold?: number;
  /** The height of the smallest object sought. By default 40, or a twentieth of the shorter side if that is more. */
  readonly minSizePixels?: number;
  /** False leaves out the mixtures and the swarm, and so the 3D box and the distance. */
  readonly geometry?: boolean;
  readonly seed?: number;
}

export const DETECTOR_DEFAULTS: Required<Omit<DetectorOptions, 'minSizePixels'>> = {
  threshold: 0.5,
  geometry: true,
  seed: 0,
};

export type PhotoOptions = CameraOptions;

export interface EstimateOptions extends PhotoOptions {
  /** With several models, each box's class. A box with none goes to the model that is surest of it. */
  readonly classes?: readonly (string | undefined)[];
}

export interface Detector {
  /** Best first. */
  detect(image: Frame, options?: PhotoOptions): Detection[];
  /** A viewpoint for each of the given boxes, in their order, whatever its score. */
  estimate(image: Frame, boxes: readonly Box[], options?: EstimateOptions): Detection[];
  /** `detect`, or with `boxes` `estimate`, together with the evidence. */
  explain(image: Frame, options?: EstimateOptions & { readonly boxes?: readonly Box[] }): Explanation;
}

interface Searcher {
  readonly model: ClassModel;
  readonly stages: ClassStages;
  readonly fitter?: ObjectFitter;
}

interface Claim extends Ranked {
  readonly owner: Searcher;
  readonly isGiven?: boolean;
}

const LEAST_MIN_SIZE_PIXELS = 16;

function checkBoxes(boxes: unknown): void {
  if (!Array.isArray(boxes) || !boxes.every((box) => typeof box === 'object' && box?.length === 4))
    throw new InputError('the boxes must be a list, each of [x, y, width, height]');
}

/**
 * Finds the objects of one class, or of several in one pass, and says which way they face.
 *
 * @example
 * const detector = createDetector([car, bus].map(loadModel), { threshold: 0.5 });
 * for (const found of detector.detect(image, { focalPixels: 720 })) console.log(found.class, found.box, found.viewpoint);
 */
export function createDetector(models: ClassModel | readonly ClassModel[], options?: DetectorOptions): Detector {
  return createStagedDetector(models, options);
}

/** `createDetector`, with the switches that only the benchmarks need. */
export function createStagedDetector(
  models: ClassModel | readonly ClassModel[],
  options?: DetectorOptions & Partial<StageOptions>,
): Detector {
  const { threshold, minSizePixels, ...staging } = withDefaults(DETECTOR_DEFAULTS, options);
  if (!(threshold >= 0 && threshold <= 1)) throw new InputError(`the threshold must be from 0 to 1, not ${threshold}`);
  if (minSizePixels !== undefined && !(minSizePixels >= LEAST_MIN_SIZE_PIXELS && minSizePixels < Infinity)) {
    throw new InputError(`the smallest size must be at least ${LEAST_MIN_SIZE_PIXELS} pixels, not ${minSizePixels}`);
  }
  checkInteger('the seed', staging.seed, 0);
  const list = listModels(models);
  const sampler = new PlaneSampler();
  const networks = createNetworkExtractors(list.map(({ network }) => network));
  const searchers = list.map(
    (model, i): Searcher => ({
      model,
      stages: new ClassStages(model, networks.extractors[i], staging),
      fitter: staging.geometry ? createObjectFitter(model) : undefined,
    }),
  );
  const variant = staging.geometry ? 'geometry' : 'appearance';

  function search(scene: SceneCamera): { windows: Explanation['windows']; claims: Claim[] } {
    const tests = list.map(({ sizeMetres }) => createGroundTest(scene, sizeMetres));
    const accept = (box: Box, set: number): boolean => tests[set](box);
    const proposals = proposeFor(sampler, list, { minHeightPixels: minSizePixels, accept });
    networks.forget();
    const screened = searchers.map(({ stages }, i) => stages.appearance.screen(sampler, proposals[i]));
    const claims = searchers.flatMap((owner, i) => {
      const { model, stages } = owner;
      const candidates = stages.appearance
        .gather(sampler, screened[i])
        .map((each) => stages.pose(sampler, scene, each));
      return rankCandidates(candidates, sampler, model.calibration, variant).map((ranked) => ({ ...ranked, owner }));
    });
    return {
      windows: screened.flat().map(({ box, weight }) => ({ box, probability: weight })),
      claims: (searchers.length > 1 ? settleRivals(claims) : claims).filter(
        ({ probability }) => probability >= threshold,
      ),
    };
  }

  function judgeGiven(scene: SceneCamera, box: Box, className?: string): Claim {
    checkBox(box);
    if (boxArea(clipBox(box, sampler)) === 0)
      throw new InputError(`the box [${box.join(', ')}] lies outside the ${sampler.width}×${sampler.height} image`);
    const owners = searchers.filter(({ model }) => (className ?? model.className) === model.className);
    if (owners.length === 0) {
      const names = list.map((model) => quote(model.className)).join(' or ');
      throw new InputError(`a box's class must be ${names}, not ${quote(className)}`);
    }
    const claims = owners.map((owner): Claim => {
      const candidate = owner.stages.examineGiven(sampler, scene, box);
      const [ranked] = rankCandidates([candidate], sampler, owner.model.calibration, variant);
      return {
        ...(ranked ?? { logOdds: -Infinity, rivalry: {}, probability: 0 }),
        candidate,
        box,
        owner,
        isGiven: true,
      };
    });
    return claims.reduce((best, claim) => (claim.probability > best.probability ? claim : best));
  }

  function explainClaim(claim: Claim, scene: SceneCamera): ExplainedDetection {
    const { model, stages, fitter } = claim.owner;
    const found = conclude(claim, { model, scene, fitter });
    const ellipses = (found.fit && stages.geometry?.ellipses(found.fit)) ?? [];
    const reasons = claim.candidate.isExamined && listReasons(claim, scene.image, model.calibration, variant);
    return { ...found, ellipses, ...(reasons && { reasons }) };
  }

  function run(image: Frame, photo?: EstimateOptions, boxes?: readonly Box[]) {
    if (photo?.ground && !staging.geometry)
      throw new InputError('objects cannot be placed on the ground without geometry');
    sampler.load(image);
    const scene = calibrateCamera(image, photo);
    const given = boxes?.map((box, i) => judgeGiven(scene, box, photo?.classes?.[i]));
    return { scene, ...(given ? { windows: [], claims: given } : search(scene)) };
  }

  function report({ scene, claims }: ReturnType<typeof run>): Detection[] {
    return claims.map((claim) => withoutEvidence(conclude(claim, { ...claim.owner, scene })));
  }

  return {
    detect: (image, photo) => report(run(image, photo)),
    estimate(image, boxes, photo) {
      checkBoxes(boxes);
      return report(run(image, photo, boxes));
    },
    explain(image, photo) {
      if (photo?.boxes !== undefined) checkBoxes(photo.boxes);
      const { scene, windows, claims } = run(image, photo, photo?.boxes);
      return { windows, detections: claims.map((claim) => explainClaim(claim, scene)) };
    },
  };
}
