// Chooses the patches of a view that the tracker will follow.

import { type Box, type Image, type Point, transformPoint } from '@viewsphere/core';
import { invert3, median } from '@viewsphere/core/internal';
import { followPoints } from '@viewsphere/features';
import { PATCH_PIXELS } from '../settings.ts';
import { decodePositions, encodePositions } from './keypoint-coding.ts';
import { type Observations, viewFromRaster } from './model.ts';
import { COARSE_FACTOR, type Thumbnail } from './thumbnail.ts';

export const MAX_PATCHES = 240;
/** In grey levels a pixel, in the patch's weakest direction. */
const MIN_TEXTURE = 1;
/** Patches nearer than this would mostly repeat each other. */
const MIN_SPACING_PIXELS = PATCH_PIXELS / 2 + 1;

/** A thumbnail with fewer pixels has few places to choose from, so they are tried closer together. */
const SMALL_THUMBNAIL_PIXELS = 12_000;

interface Candidate {
  readonly x: number;
  readonly y: number;
  readonly point: number;
}

/**
 * Takes candidates in their order, first far apart and then ever closer, so that any first few cover the view. Faint
 * patches are noisy, so they only fill what is left.
 */
function spreadOut(strong: readonly Candidate[], all: readonly Candidate[], { width, height }: Image): Candidate[] {
  const chosen: Candidate[] = [];
  const covered = new Uint8Array(width * height);
  const passes = [
    ...[4, 2].map((factor) => [strong, factor] as const),
    ...[2, 1].map((factor) => [all, factor] as const),
  ];
  for (const [candidates, factor] of passes) {
    const spacing = factor * MIN_SPACING_PIXELS;
    const cover = ({ x, y }: Candidate): void => {
      const [left, right] = [Math.max(0, (x | 0) - spacing + 1), Math.min(width, (x | 0) + spacing)];
      for (let row = Math.max(0, (y | 0) - spacing + 1); row < Math.min(height, (y | 0) + spacing); row++)
        covered.fill(1, row * width + left, row * width + right);
    };
    covered.fill(0);
    chosen.forEach(cover);
    for (const candidate of candidates) {
      if (chosen.length === MAX_PATCHES) return chosen;
      if (covered[(candidate.y | 0) * width + (candidate.x | 0)]) continue;
      chosen.push(candidate);
      cover(candidate);
    }
  }
  return chosen;
}

function choose(box: Box, grey: Image, candidates: readonly Candidate[]): Observations {
  const places = new Float32Array(2 * candidates.length);
  for (let i = 0; i < candidates.length; i++) {
    places[2 * i] = candidates[i].x;
    places[2 * i + 1] = candidates[i].y;
  }
  const { textures, correlations } = followPoints(grey, grey, places, { octaves: 1, patchPixels: PATCH_PIXELS });
  const hasPoint = (i: number): number => Number(candidates[i].point >= 0);
  const ranked = [...candidates.keys()]
    .filter((i) => textures[i] > MIN_TEXTURE && correlations[i] > 0)
    .sort((a, b) => hasPoint(b) - hasPoint(a) || textures[b] - textures[a]);
  const faint = median(ranked.map((i) => textures[i]));
  const chosen = spreadOut(
    ranked.filter((i) => hasPoint(i) === hasPoint(ranked[0]) && textures[i] > faint).map((i) => candidates[i]),
    ranked.map((i) => candidates[i]),
    grey,
  );
  const viewFromGrey = viewFromRaster(box, grey);
  return {
    positions: encodePositions(
      box,
      chosen.flatMap(({ x, y }) => transformPoint(viewFromGrey, [x, y])),
    ),
    points: Int32Array.from(chosen, ({ point }) => point),
  };
}

/** The best-textured patches that lie wholly on the object. None has a surface point yet. */
export function choosePatches(box: Box, { grey, mask }: Thumbnail): Observations {
  const isOn = (x: number, y: number): boolean =>
    mask.data[Math.floor(y / COARSE_FACTOR) * mask.width + Math.floor(x / COARSE_FACTOR)] > 128;
  const candidates: Candidate[] = [];
  const step = grey.data.length > SMALL_THUMBNAIL_PIXELS ? 4 : 2;
  const margin = PATCH_PIXELS / 2 + 1;
  for (let y = margin; y + margin < grey.height; y += step) {
    for (let x = margin; x + margin < grey.width; x += step) {
      if (isOn(x - 2, y - 2) && isOn(x + 2, y - 2) && isOn(x - 2, y + 2) && isOn(x + 2, y + 2))
        candidates.push({ x, y, point: -1 });
    }
  }
  return choose(box, grey, candidates);
}

/** Chooses again, among the places in view units where surface points are seen and then the patches so far. */
export function observePoints(
  box: Box,
  grey: Image,
  { positions }: Observations,
  seen: readonly { readonly place: Point; readonly point: number }[],
): Observations {
  const greyFromView = invert3(viewFromRaster(box, grey));
  const plain = decodePositions(box, positions);
  const others = Array.from({ length: plain.length / 2 }, (_, i) => ({
    place: [plain[2 * i], plain[2 * i + 1]] as const,
    point: -1,
  }));
  const candidates = [...seen, ...others].flatMap(({ place, point }) => {
    const [x, y] = transformPoint(greyFromView, place);
    return x > 0 && y > 0 && x < grey.width && y < grey.height ? [{ x, y, point }] : [];
  });
  return choose(box, grey, candidates);
}
