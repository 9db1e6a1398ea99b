import { type Box, clipBox, type Image, InputError } from '@viewsphere/core';
import { boxArea, checkBox, checkInteger, withDefaults } from '@viewsphere/core/internal';
import { PlaneSampler } from '@viewsphere/kernels';
import type { Detection, ExplainedDetection, Explanation } from '../detection.ts';
import { createGroundTest } from '../fit/ground-contact.ts';
import { createObjectFitter } from '../fit/object-fitter.ts';
import { type CameraOptions, calibrateCamera, type SceneCamera } from '../fit/scene-camera.ts';
import type { ClassModel } from '../model/class-model.ts';
import { AppearanceStages, defaultMinSize } from './appearance-stages.ts';
import type { Candidate } from './candidate.ts';
import { type Conclusion, conclude, type Verdict, withoutEvidence } from './conclusion.ts';
import { GeometryStage } from './geometry-stage.ts';
import { poseCandidate, poseGiven } from './pose-stages.ts';
import { rankCandidates } from './ranking.ts';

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

export interface Detector {
  /** Best first. */
  detect(image: Image, options?: PhotoOptions): Detection[];
  /** A viewpoint for each of the given boxes, in their order, whatever its score. */
  estimate(image: Image, boxes: readonly Box[], options?: PhotoOptions): Detection[];
  /** `detect`, or with `boxes` `estimate`, together with the evidence. */
  explain(image: Image, options?: PhotoOptions & { readonly boxes?: readonly Box[] }): Explanation;
}

const LEAST_MIN_SIZE_PIXELS = 16;

export function createDetector(model: ClassModel, options?: DetectorOptions): Detector {
  const { threshold, minSizePixels, geometry: withGeometry, seed } = withDefaults(DETECTOR_DEFAULTS, options);
  if (!(threshold >= 0 && threshold <= 1)) throw new InputError(`the threshold must be from 0 to 1, not ${threshold}`);
  if (minSizePixels !== undefined && !(minSizePixels >= LEAST_MIN_SIZE_PIXELS && minSizePixels < Infinity)) {
    throw new InputError(`the smallest size must be at least ${LEAST_MIN_SIZE_PIXELS} pixels, not ${minSizePixels}`);
  }
  checkInteger('the seed', seed, 0);
  const sampler = new PlaneSampler();
  const appearance = new AppearanceStages(model);
  const geometry = withGeometry ? new GeometryStage(model, seed) : undefined;
  const fitter = withGeometry ? createObjectFitter(model) : undefined;
  const rank = (candidates: Candidate[]): Verdict[] =>
    rankCandidates(candidates, sampler, model.calibration, withGeometry ? 'geometry' : 'appearance');

  function judgeGiven(box: Box, scene: SceneCamera): Verdict {
    checkBox(box);
    const visible = clipBox(box, sampler);
    if (boxArea(visible) === 0)
      throw new InputError(`the box [${box.join(', ')}] lies outside the ${sampler.width}×${sampler.height} image`);
    const examined = appearance.examine(sampler, box);
    const candidate = geometry ? poseGiven({ appearance, geometry }, sampler, scene, examined) : examined;
    const [ranked] = rank([candidate]);
    return { candidate, box, probability: ranked?.probability ?? 0, isGiven: true };
  }

  function run(
    image: Image,
    photo?: PhotoOptions,
    boxes?: readonly Box[],
  ): Omit<Explanation, 'detections'> & { found: Conclusion[] } {
    if (photo?.ground && !withGeometry) throw new InputError('objects cannot be placed on the ground without geometry');
    sampler.load(image);
    const scene = calibrateCamera(image, photo);
    const refine = (candidate: Candidate): Candidate =>
      geometry && appearance.isLikely(sampler, candidate)
        ? poseCandidate({ appearance, geometry }, sampler, scene, candidate)
        : candidate;
    const accept = createGroundTest(scene, model.sizeMetres);
    const glances = boxes ? [] : appearance.glance(sampler, minSizePixels ?? defaultMinSize(image), { accept });
    const verdicts =
      boxes?.map((box) => judgeGiven(box, scene)) ??
      rank(appearance.gather(sampler, glances).map(refine)).filter(({ probability }) => probability >= threshold);
    return {
      windows: glances.map(({ box, weight }) => ({ box, probability: weight })),
      found: verdicts.map((verdict) => conclude(verdict, { model, scene, fitter })),
    };
  }

  function withEllipses(found: Conclusion): ExplainedDetection {
    return { ...found, ellipses: geometry && found.fit ? geometry.ellipses(found.fit) : [] };
  }

  return {
    detect: (image, photo) => run(image, photo).found.map(withoutEvidence),
    estimate: (image, boxes, photo) => run(image, photo, boxes).found.map(withoutEvidence),
    explain(image, photo) {
      const { windows, found } = run(image, photo, photo?.boxes);
      return { windows, detections: found.map(withEllipses) };
    },
  };
}
