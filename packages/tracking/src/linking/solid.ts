// Finds the cameras and points of views that show depth.

import { type Camera, degreesBetween, type JobOptions } from '@viewsphere/core';
import { type Reconstruction, reconstruct } from '@viewsphere/pose';
import { FOCAL_SPREAD, SAFE_MATCHES } from '@viewsphere/pose/internal';
import { usualFocalPixels } from '../measuring/scene.ts';
import { FEW_VIEWS } from '../settings.ts';
import { canvasFromPhoto, moveCamera } from './cameras.ts';
import { groupsOf } from './groups.ts';
import { matchGuided } from './guided-matching.ts';
import type { ViewMatcher } from './view-pairs.ts';

/** An estimated focal length must lie between these multiples of the usual one. */
const FOCAL_RANGE = [0.35, 10];
/** Views that only pairs with fewer matches tie to the rest are searched for more such pairs. */
const STRONG_MATCHES = 2 * SAFE_MATCHES;
/** More views than this stand so close together that they need no thorough search, which would take too long. */
const MAX_HINGED_VIEWS = 48;
/** Guided matching is repeated until no camera turns by more than this. */
const SETTLED_DEGREES = 0.2;
const MAX_ROUNDS = 6;
/** Photos of one size get a focal length each if that lowers the cost to this share. */
const OWN_FOCAL_COST = 0.7;

export interface SolidOptions extends JobOptions {
  readonly focalPixels?: number;
}

const countPlaced = ({ cameras }: Reconstruction): number => cameras.filter(Boolean).length;

function findMoved(before: Reconstruction['cameras'], after: Reconstruction['cameras']): boolean[] {
  return after.map(
    (camera, i) =>
      !!camera && (!before[i] || degreesBetween(camera.pose.rotation, before[i].pose.rotation) > SETTLED_DEGREES),
  );
}

/** Each view's camera on its canvas. Photos of one size with no known focal length are taken to share a lens. */
function startingCameras({ views }: ViewMatcher, focalPixels?: number): { cameras: Camera[]; lenses: number[] } {
  const sizes = views.map(({ studied: { photo } }) => [photo.width, photo.height].sort().join());
  return {
    cameras: views.map(({ studied }) => {
      const { width, height } = studied.photo;
      const focal = studied.focalPixels ?? focalPixels ?? usualFocalPixels(studied.photo);
      return moveCamera<Camera>({ focalPixels: focal, centre: [width / 2, height / 2] }, canvasFromPhoto(studied));
    }),
    lenses: views.map(({ studied }, i) => ((studied.focalPixels ?? focalPixels) ? -1 : sizes.indexOf(sizes[i]))),
  };
}

export function reconstructViews(
  matcher: ViewMatcher,
  { focalPixels, signal, onProgress }: SolidOptions,
): Reconstruction | undefined {
  const { views } = matcher;
  const show = (fraction: number): void => {
    signal?.throwIfAborted();
    onProgress?.({ stage: 'linking views', fraction });
  };
  for (const view of views.keys()) {
    matcher.matchNeighbours(view);
    show((0.5 * (view + 1)) / views.length);
  }
  const groups = groupsOf(
    views.length,
    matcher.pairs.filter(({ matches }) => matches.length >= STRONG_MATCHES).map(({ from, to }) => [from, to]),
  );
  const sizes = groups.map((group) => groups.filter((other) => other === group).length);
  // Two sides that hang on one weak link can swing about it, so another is worth a search from both.
  const isHinged = views.length <= MAX_HINGED_VIEWS && views.length - Math.max(...sizes) > FEW_VIEWS;
  for (const view of views.keys()) {
    if (!isHinged && sizes[view] > views.length / 2) continue;
    matcher.matchStray(view, (other) => groups[other] !== groups[view], isHinged);
    show(0.5);
  }

  const start = startingCameras(matcher, focalPixels);
  let lenses = start.lenses.some((lens) => lens >= 0) ? start.lenses : undefined;
  const masks = views.map(({ studied }) => studied.canvas.mask);
  const solve = (cameras: readonly Camera[]) => reconstruct(cameras, matcher.tracks.flat(), { lenses, signal, masks });
  const zoomsOf = ({ cameras }: Reconstruction): number[] =>
    start.cameras.map((_, i) => {
      const other = cameras.findIndex((camera, j) => camera && start.lenses[j] === start.lenses[i]);
      return (cameras[other]?.focalPixels ?? 1) / (start.cameras[other]?.focalPixels ?? 1);
    });
  const zoomed = (solid: Reconstruction): Camera[] =>
    zoomsOf(solid).map((zoom, i) => ({ ...start.cameras[i], focalPixels: zoom * start.cameras[i].focalPixels }));
  const resume = (solid: Reconstruction): Camera[] => zoomed(solid).map((camera, i) => solid.cameras[i] ?? camera);

  let solid = solve(start.cameras);
  // With a focal length that was far off, the first views were placed badly.
  if (solid && countPlaced(solid) > 2 && zoomsOf(solid).some((zoom) => Math.abs(Math.log(zoom)) > FOCAL_SPREAD / 2))
    solid = solve(zoomed(solid)) ?? solid;
  if (solid && !zoomsOf(solid).every((zoom) => zoom > FOCAL_RANGE[0] && zoom < FOCAL_RANGE[1])) {
    lenses = undefined;
    solid = solve(start.cameras);
  }
  let hasMoved = views.map(() => true);
  for (let round = 0; solid && round < MAX_ROUNDS && hasMoved.includes(true); round++) {
    show(1 - 0.5 / (round + 2));
    const { cameras } = solid;
    matcher.tracks = matchGuided(views, matcher.tracks, solid, hasMoved, signal);
    // If a whole side of the object is left over, one more pair may tie it on, so both sides are searched thoroughly.
    const isSplit = round === 0 && views.length - countPlaced(solid) > FEW_VIEWS;
    for (const view of views.keys())
      if (isSplit || !cameras[view]) matcher.matchStray(view, (other) => !cameras[other] !== !cameras[view], isSplit);
    solid = solve(resume(solid)) ?? solid;
    hasMoved = findMoved(cameras, solid.cameras);
  }
  if (solid && lenses && countPlaced(solid) > 2) {
    lenses = lenses.map((lens, i) => (lens < 0 ? lens : i));
    const apart = solve(resume(solid));
    if (apart && apart.cost < OWN_FOCAL_COST * solid.cost && countPlaced(apart) >= countPlaced(solid)) return apart;
  }
  return solid;
}
