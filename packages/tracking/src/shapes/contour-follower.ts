// Follows one copy of a shape from frame to frame, by the colours on either side of its contour, its edges and its
// shading. The colours and the shading are learnt as it goes.

import type { Box, Frame, Pose } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { type ColourModel, createColourModel, type ShapeFitter, type ShapeScene } from '@viewsphere/kernels';
import { type Measurement, type PoseState, poseSpread, updatePose } from '@viewsphere/pose';
import { weighCues } from './evidence.ts';
import { measureFit } from './fit-measurement.ts';
import { packPose, unpackPose } from './packed-pose.ts';
import type { Shape } from './shape.ts';
import { nearestAlike } from './symmetric-pose.ts';

/** From coarse to fine. `steps` is the number of a search line's steps to a radius. */
const PASSES = [
  { steps: 20, contourPoints: 48, creasePoints: 0, surfels: 0, reach: 3, judged: 0 },
  { steps: 40, contourPoints: 96, creasePoints: 48, surfels: 128, reach: 3, judged: 0 },
  { steps: 80, contourPoints: 96, creasePoints: 48, surfels: 160, reach: 2, judged: 200 },
];
const BELIEF = 0.8;
/**
 * A lookalike, once taken up, would be followed as well as the object. So a new track must go on meeting the standard of a
 * search, until its evidence adds up to this.
 */
const PROVEN = 8;
/** A fit that a search would rate below this counts against itself, however well it holds. */
export const IMPLAUSIBLE = -4;
/** The fit may turn about each axis by this share of the prediction's whole spread, but within these radians. */
const SPREAD_SHARE = 0.7;
const TURN_SPREADS = [0.02, 0.15] as const;
/** Colours are forgotten by this much a frame. */
const FADING = 0.08;

export class ContourFollower {
  readonly colours: ColourModel = createColourModel();
  /** The evidence gathered so far that this is the object. */
  proof: number;
  /** The last fit's evidence, as a search would judge it. */
  asFound = 0;
  readonly #scene: ShapeScene;
  readonly #fitter: ShapeFitter;
  readonly #shape: Shape;
  /** The last rotation that was accepted. */
  #rotation: Pose['rotation'] | undefined;
  /** What this follower last put in the scene, which others share. */
  #loaded: { readonly frame: Frame; readonly levels: unknown } | undefined;

  constructor(scene: ShapeScene, fitter: ShapeFitter, shape: Shape, proof = 0) {
    this.proof = proof;
    this.#scene = scene;
    this.#fitter = fitter;
    this.#shape = shape;
  }

  /** Loads the part of the frame round a pose, and returns the shape's radius in pixels. */
  #load(frame: Frame, { pose, camera }: PoseState): number {
    const [x, y, z] = pose.translation;
    const radius = camera.focalPixels / Math.max(z, 1);
    const reach = radius * (1.45 + Math.hypot(x, y) / z / 4) + 12;
    const region: Box = [
      camera.centre[0] + radius * x - reach,
      camera.centre[1] + radius * y - reach,
      2 * reach,
      2 * reach,
    ];
    this.#scene.load(frame, region, radius / 16);
    this.#loaded = { frame, levels: this.#scene.levels };
    this.#fitter.select(this.#shape, camera);
    return radius;
  }

  /** Updates a prediction by this frame's contour, creases and shading, together with `others`. */
  refine(
    frame: Frame,
    predicted: PoseState,
    others: readonly Measurement[],
    start = predicted,
  ): { state: PoseState; evidence: number } {
    const [fitter, shape] = [this.#fitter, this.#shape];
    const radius = this.#load(frame, start);
    const turn = clamp(SPREAD_SHARE * poseSpread(predicted).radians, ...TURN_SPREADS);
    const spreads = [turn, 2 * turn, turn / 2] as const;
    const [anchor, pose] = [packPose(start.pose), packPose(start.pose)];
    fitter.usePalette(this.colours.palette);
    for (const { steps, contourPoints, creasePoints, surfels, reach, judged } of PASSES) {
      const pass = { contourPoints, creasePoints, surfels, reach, spreads, belief: BELIEF };
      fitter.fit(pose, anchor, Math.max(1, radius / steps), pass, judged);
    }
    const cues = fitter.cues();
    const asFound = weighCues('final', cues);
    if (this.proof < PROVEN) this.proof += asFound;
    this.asFound = Number.isFinite(asFound) ? asFound : -Infinity;
    const asFollowed = weighCues('followed', cues) + Math.min(0, asFound - IMPLAUSIBLE) / 2;
    const evidence = this.proof < PROVEN && others.length === 0 ? asFound : asFollowed;
    if (!pose.every(Number.isFinite)) return { state: predicted, evidence: -Infinity };
    const fitted = nearestAlike(shape.symmetry, unpackPose(pose), this.#rotation ?? start.pose.rotation);
    const state = updatePose(predicted, [measureFit(shape, fitted, start.camera, fitter.information()), ...others], {
      start: { pose: fitted, camera: start.camera },
      maxIterations: others.length > 0 ? 3 : 1,
    });
    return { state, evidence };
  }

  /** Learns the colours round a state that the tracker believes. */
  accept(frame: Frame, state: PoseState): void {
    if (this.#loaded?.frame !== frame || this.#loaded.levels !== this.#scene.levels) this.#load(frame, state);
    this.#loaded = undefined;
    const step = Math.max(1, state.camera.focalPixels / state.pose.translation[2] / 64);
    this.#fitter.learnColours(packPose(state.pose), step, this.colours, this.#rotation ? FADING : 1, FADING);
    this.#rotation = state.pose.rotation;
  }
}
