// Section 5 of the poster: warp the view, project each warp's keypoints back, and keep those found most often.

import { type Image, type Matrix3, type Random, transformPoint } from '@viewsphere/core';
import { invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { detectKeypoints, KEYPOINT_DEFAULTS, type Keypoints } from '@viewsphere/features';
import { DESCRIPTOR_BYTES, warpImage } from '@viewsphere/kernels';
import type { KeypointClasses } from '../model/keypoint-coding.ts';
import { KEYPOINTS_PER_VIEW } from '../model/model.ts';
import { trainClasses } from '../recognition/keypoint-classifier.ts';
import { tilt, warpedExtent } from '../recognition/probes.ts';
import { MILD_SQUEEZE, PATCH_PIXELS } from '../settings.ts';
import { type Canvas, withNewBackground } from './canvas.ts';
import { type Cluster, ClusterGrid } from './cluster-grid.ts';

const WARPS = 16;
/** Steps of this angle spread the directions of any first few warps evenly. */
const GOLDEN_RADIANS = (Math.PI * (3 - Math.sqrt(5))) / 2;
const BACKGROUNDS = 3;
const MIN_REPEATS = 3;
/** A level starts to give way to the others once it has about this many keypoints. */
const FREE_PLACES = 8;

/** Warps keep the area, give or take half a level, so a keypoint keeps its level. */
function warpAt(index: number, random: Random): Matrix3 {
  if (index === 0) return similarity(1);
  const zoom = 2 ** (random.between(-0.5, 0.5) / KEYPOINT_DEFAULTS.levelsPerOctave);
  const squeeze = MILD_SQUEEZE ** Math.sqrt(index / (WARPS - 1));
  return multiply3(similarity(zoom * Math.sqrt(squeeze)), tilt(squeeze, index * GOLDEN_RADIANS));
}

function detectInWarp(image: Image, warp: Matrix3, count: number): { found: Keypoints; back: Matrix3 } {
  const [left, top, width, height] = warpedExtent(image, warp);
  const back = multiply3(invert3(warp), similarity(1, left, top));
  const warped = warpImage(image, back, { width: Math.ceil(width), height: Math.ceil(height) });
  return { found: detectKeypoints(warped, { count }), back };
}

/** A corner between the object and one random background repeats too, in every warp of that background. */
function isOnManyBackgrounds(backgrounds: number): boolean {
  return (backgrounds > 1 && backgrounds % 2 === 1) || backgrounds === 2 ** (BACKGROUNDS + 1) - 2;
}

/** Orders clusters so that any first few are well repeated, spread over all scales, and not copies of each other. */
function rankClusters(grid: ClusterGrid, limit: number): Cluster[] {
  const stability = (cluster: Cluster): number => cluster.repeats + Math.log(cluster.strength / cluster.repeats);
  const taken = new Map<number, number>();
  const queue = grid.all
    .filter(({ repeats, backgrounds }) => repeats >= MIN_REPEATS && isOnManyBackgrounds(backgrounds))
    .map((cluster) => ({ cluster, turn: -stability(cluster) }))
    .sort((a, b) => a.turn - b.turn);
  const step = 2 ** (1 / KEYPOINT_DEFAULTS.levelsPerOctave);
  for (const entry of queue) {
    const { x, y, scale, repeats } = entry.cluster;
    const isTaken = (other: Cluster): boolean => other.rank === 0;
    const copies = [1 / step, 1, step].filter((zoom) =>
      grid.find(x / repeats, y / repeats, Math.fround(scale * zoom), isTaken),
    ).length;
    if (copies === 0) entry.cluster.rank = 0;
    const ahead = taken.get(scale) ?? 0;
    taken.set(scale, ahead + 1);
    entry.turn += 4 * copies + 2 * Math.log(FREE_PLACES + ahead * scale);
  }
  for (const { cluster } of queue) cluster.rank = -1;
  return queue
    .sort((a, b) => a.turn - b.turn)
    .slice(0, limit)
    .map(({ cluster }) => cluster);
}

/** Up to `limit` keypoint classes, the best first. */
export function learnStableKeypoints(
  canvas: Canvas,
  limit: number,
  random: Random,
): KeypointClasses & { strengths: Float32Array } {
  const { image, mask, viewFromCanvas } = canvas;
  const sources = [image, ...Array.from({ length: BACKGROUNDS }, () => withNewBackground(canvas, random))];
  const perWarp = Math.min(4 * KEYPOINTS_PER_VIEW, Math.ceil((2 * image.data.length) / PATCH_PIXELS ** 2));
  const grid = new ClusterGrid(image);
  const owners: (Cluster | undefined)[] = [];
  const descriptors = new Uint8Array(WARPS * perWarp * DESCRIPTOR_BYTES);
  for (let index = 0; index < WARPS; index++) {
    const warp = warpAt(index, random);
    const { found, back } = detectInWarp(sources[index % sources.length], warp, perWarp);
    descriptors.set(found.descriptors, owners.length * DESCRIPTOR_BYTES);
    for (let i = 0; i < found.count; i++) {
      const x = back[0] * found.points[2 * i] + back[1] * found.points[2 * i + 1] + back[2];
      const y = back[3] * found.points[2 * i] + back[4] * found.points[2 * i + 1] + back[5];
      if (!(x >= 0 && x < mask.width && mask.data[Math.floor(y) * mask.width + Math.floor(x)] > 128)) {
        owners.push(undefined);
        continue;
      }
      // A keypoint's direction is a gradient, so it goes back by the transpose.
      const along = Math.cos(found.angles[i]);
      const across = Math.sin(found.angles[i]);
      const cos = warp[0] * along + warp[3] * across;
      const sin = warp[1] * along + warp[4] * across;
      const length = Math.sqrt(cos * cos + sin * sin);
      const cluster = grid.add(x, y, found.scales[i], cos / length, sin / length, found.strengths[i]);
      cluster.backgrounds |= 1 << (index % sources.length);
      owners.push(cluster);
    }
  }
  const kept = rankClusters(grid, limit);
  for (const [rank, cluster] of kept.entries()) cluster.rank = rank;
  const ranks = new Int32Array(owners.length).map((_, i) => owners[i]?.rank ?? -1);
  return {
    count: kept.length,
    points: Float32Array.from(
      kept.flatMap(({ x, y, repeats }) => transformPoint(viewFromCanvas, [x / repeats, y / repeats])),
    ),
    scales: Float32Array.from(kept, ({ scale }) => scale * viewFromCanvas[0]),
    angles: Float32Array.from(kept, ({ cos, sin }) => Math.atan2(sin, cos)),
    strengths: Float32Array.from(kept, ({ strength, repeats }) => strength / repeats),
    classes: trainClasses(descriptors.subarray(0, owners.length * DESCRIPTOR_BYTES), ranks, kept.length),
  };
}
