// Sub-pixel refinement. The frame is warped onto the view's thumbnail, patches of the thumbnail are followed into it
// by optical flow, and a homography is fitted to them. It always measures against the learnt view, so it cannot drift.

import { type Image, type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid, followPoints, type Pyramid } from '@viewsphere/features';
import { warpImage } from '@viewsphere/kernels';
import { estimateHomography } from '@viewsphere/pose';
import { VIEW_RADIUS } from '../model/model.ts';

const PATCH = 8;
/** Room for the patches to move in. */
const MARGIN = 8;
const MAX_PATCHES = 100;
/** In grey levels a pixel. */
const MIN_TEXTURE = 1;
const LANDMARK_BONUS = 8;
const MIN_CORRELATION = 0.75;
const FIT_PIXELS = 1;
const MIN_PATCHES = 6;
/** An alignment is believed from this many patches and this share of those in the frame. */
const LOCK_PATCHES = 10;
const LOCK_SHARE = 0.3;

/** A thumbnail at one size, with a margin, and the places on it that are worth following. */
export interface Sheet {
  readonly pyramid: Pyramid;
  readonly viewFromSheet: Matrix3;
  readonly points: Float32Array;
  /** For each, the position of the landmark that it lies on, or −1. */
  readonly landmarks: readonly number[];
}

/** The best-textured place in each square of a grid, where the whole patch lies on the object. */
function choosePoints(pyramid: Pyramid, mask: Image, landmarks: readonly Point[]): Pick<Sheet, 'points' | 'landmarks'> {
  const candidates = landmarks.flat();
  const onObject = (x: number, y: number): boolean => mask.data[y * mask.width + x] > 128;
  const step = mask.data.length > 8000 ? 4 : 2;
  for (let y = 0; y + PATCH <= mask.height; y += step) {
    for (let x = 0; x + PATCH <= mask.width; x += step) {
      const whole =
        onObject(x + 1, y + 1) && onObject(x + 6, y + 1) && onObject(x + 1, y + 6) && onObject(x + 6, y + 6);
      if (whole) candidates.push(MARGIN + x + PATCH / 2, MARGIN + y + PATCH / 2);
    }
  }
  const { textures } = followPoints(pyramid, pyramid, candidates, { octaves: 1, patchPixels: PATCH });
  // Landmarks give the 3D pose as well, so they are preferred.
  for (let i = 0; i < landmarks.length; i++) if (textures[i] > MIN_TEXTURE) textures[i] *= LANDMARK_BONUS;
  const side = Math.max(6, step * Math.sqrt((textures.length - landmarks.length) / (1.5 * MAX_PATCHES)));
  const best = new Map<number, number>();
  for (let i = 0; i < textures.length; i++) {
    const square = Math.floor(candidates[2 * i + 1] / side) * pyramid.width + Math.floor(candidates[2 * i] / side);
    if (textures[i] > (textures[best.get(square) ?? -1] ?? MIN_TEXTURE)) best.set(square, i);
  }
  const chosen = [...best.values()].sort((a, b) => textures[b] - textures[a]).slice(0, MAX_PATCHES);
  return {
    points: Float32Array.from(chosen.flatMap((i) => [candidates[2 * i], candidates[2 * i + 1]])),
    landmarks: chosen.map((i) => (i < landmarks.length ? i : -1)),
  };
}

/** `landmarks` are places, in view units, whose depth is known. */
export function createSheet(grey: Image, mask: Image, viewFromGrey: Matrix3, landmarks: readonly Point[]): Sheet {
  const inset = similarity(1, -MARGIN, -MARGIN);
  const pyramid = createPyramid(
    warpImage(grey, inset, { width: grey.width + 2 * MARGIN, height: grey.height + 2 * MARGIN }),
  );
  const viewFromSheet = multiply3(viewFromGrey, inset);
  const onSheet = landmarks.map((point) => transformPoint(invert3(viewFromSheet), point));
  return {
    pyramid,
    viewFromSheet,
    ...choosePoints(pyramid, warpImage(mask, similarity(mask.width / grey.width), grey), onSheet),
  };
}

export interface FollowedPatches {
  /** For each patch that was found, its landmark or −1. */
  readonly landmarks: number[];
  /** Where they lie on the sheet, and where in the frame as warped onto it. */
  readonly from: number[];
  readonly to: number[];
  /** How many of the sheet's patches fall inside the frame. */
  readonly inFrame: number;
  readonly frameFromSheet: Matrix3;
}

export function followPatches(sheet: Sheet, frame: Pyramid, frameFromView: Matrix3, octaves: number): FollowedPatches {
  const { pyramid, points } = sheet;
  const frameFromSheet = multiply3(frameFromView, sheet.viewFromSheet);
  const flow = followPoints(pyramid, frame.warp(frameFromSheet, pyramid), points, { octaves, patchPixels: PATCH });
  const [landmarks, from, to]: number[][] = [[], [], []];
  let inFrame = 0;
  for (let i = 0; i < flow.correlations.length; i++) {
    const place = transformPoint(frameFromSheet, [points[2 * i], points[2 * i + 1]]);
    if (!(place[0] > 0 && place[1] > 0 && place[0] < frame.width && place[1] < frame.height)) continue;
    inFrame++;
    if (flow.correlations[i] < MIN_CORRELATION) continue;
    landmarks.push(sheet.landmarks[i]);
    from.push(points[2 * i], points[2 * i + 1]);
    to.push(flow.points[2 * i], flow.points[2 * i + 1]);
  }
  return { landmarks, from, to, inFrame, frameFromSheet };
}

export interface Alignment {
  readonly homography: Matrix3;
  /** How many patches fit it, and their share of those in the frame. */
  readonly patches: number;
  readonly share: number;
  /** How far it moved the view, in pixels of the sheet. */
  readonly moved: number;
  /** The patches' error, in view units. */
  readonly errorUnits: number;
  /** All that were found, those that parallax keeps off the homography included. */
  readonly followed: FollowedPatches;
}

export function isLocked(alignment: Alignment | undefined): alignment is Alignment {
  return alignment !== undefined && alignment.patches >= LOCK_PATCHES && alignment.share >= LOCK_SHARE;
}

export function alignSheet(
  sheet: Sheet,
  frame: Pyramid,
  frameFromView: Matrix3,
  octaves: number,
): Alignment | undefined {
  const followed = followPatches(sheet, frame, frameFromView, octaves);
  const { from, to, inFrame, frameFromSheet } = followed;
  if (from.length < 2 * MIN_PATCHES) return undefined;
  const fit = estimateHomography(from, to, {
    thresholdPixels: FIT_PIXELS,
    maxIterations: 20,
    confidence: 0.95,
    guess: similarity(1),
    reachPixels: VIEW_RADIUS / sheet.viewFromSheet[0],
  });
  if (!fit || fit.inliers.length < MIN_PATCHES) return undefined;
  let moved = 0;
  for (const i of fit.inliers) moved += Math.abs(to[2 * i] - from[2 * i]) + Math.abs(to[2 * i + 1] - from[2 * i + 1]);
  const patches = fit.inliers.length;
  return {
    homography: multiply3(multiply3(frameFromSheet, fit.model), invert3(sheet.viewFromSheet)),
    patches,
    share: patches / inFrame,
    moved: moved / patches,
    followed,
    errorUnits: fit.errorPixels * sheet.viewFromSheet[0],
  };
}
