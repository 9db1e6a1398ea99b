// Places views one after another: the first two by their relative pose, the rest by the points already triangulated,
// with a bundle adjustment after each.

import type { Camera, Image, Point, PosedCamera, Vector3 } from '@viewsphere/core';
import { countSquares, type ViewPair } from './pair-matching.ts';
import { ViewPlacer } from './view-placer.ts';

const MIN_POINTS = 25;
/** Points that miss any sighting by more than this are dropped: loosely while building, strictly at the end. */
const LOOSE_PIXELS = 6;
const STRICT_PIXELS = 2;
/** Once several views are placed, one that no known point reaches may be a look-alike side, and needs a strong pair. */
const FEW_VIEWS = 4;
const MIN_BRIDGE_PLACES = 45;
const POINTS_PER_VIEW = { building: 120, final: 300 };
/** How many pairs are tried as a start, or as a bridge to a view that no known point reaches. */
const PAIR_TRIES = 4;

export interface Reconstruction {
  /** By view; only those that could be placed. */
  readonly cameras: ReadonlyMap<number, PosedCamera>;
  readonly points: readonly { readonly view: number; readonly keypoint: number; readonly point: Vector3 }[];
}

/** The cameras and points of the views that link up with the best pair; undefined if no pair shows any depth. */
export function reconstruct(
  cameras: readonly Camera[],
  pixels: readonly Point[][],
  pairs: readonly ViewPair[],
  masks: readonly Image[],
  { adjustFocal, signal }: { adjustFocal: boolean; signal?: AbortSignal },
): Reconstruction | undefined {
  const placer = new ViewPlacer(cameras, pixels, pairs);
  const { placed } = placer;
  // Depth shows in the matches that no one plane explains.
  const worth = ({ matches, offPlane }: ViewPair): number => offPlane + matches.size / 20;
  const ranked = pairs.toSorted((a, b) => worth(b) - worth(a));
  const bridge = (isOnTurntable: boolean): boolean =>
    ranked
      .filter(({ from, to }) => placed.size === 0 || placed.has(from) !== placed.has(to))
      .filter(
        ({ matches }) =>
          isOnTurntable || placed.size < FEW_VIEWS || countSquares([...matches.values()]) >= MIN_BRIDGE_PLACES,
      )
      .slice(0, PAIR_TRIES)
      .some((pair) => placer.placeByPair(pair, isOnTurntable));
  // From the surest way to place a view to the least sure.
  while (placer.placeByPoints() || bridge(true) || bridge(false)) {
    signal?.throwIfAborted();
    placer.triangulate(LOOSE_PIXELS);
    // Two views say next to nothing about the focal length.
    placer.adjust(POINTS_PER_VIEW.building, adjustFocal ? 8 : 4, adjustFocal && placed.size > 2);
    placer.triangulate(LOOSE_PIXELS);
  }
  if (placed.size < 2) return undefined;
  // Where a ring of views closes, its two ends may at first disagree by more than any sensible limit.
  for (const limitPixels of placed.size > 2 ? [8 * LOOSE_PIXELS, LOOSE_PIXELS, STRICT_PIXELS] : []) {
    placer.triangulate(limitPixels);
    placer.adjust(POINTS_PER_VIEW.final, 8, adjustFocal);
  }
  placer.triangulate(STRICT_PIXELS);
  // Nothing but the turntable ties these views to the rest, so an adjustment would only let them wander.
  while (bridge(true) || placer.placeByMask(masks)) placer.triangulate(STRICT_PIXELS);
  const points = [...placer.points].map(([{ keypoint, sightings }, point]) => ({
    view: sightings[0].camera,
    keypoint,
    point,
  }));
  if (points.length < MIN_POINTS) return undefined;
  const views = [...placed].sort((a, b) => a - b);
  return {
    cameras: new Map(views.map((view) => [view, placer.cameras[view]])),
    points: points.filter(({ view }) => placed.has(view)),
  };
}
