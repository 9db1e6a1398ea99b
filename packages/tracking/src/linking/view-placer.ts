// The cameras placed so far with their points, and each way to place one more.
import {
  applyPose,
  boxAround,
  type Camera,
  composePoses,
  type Image,
  type Point,
  type Pose,
  type PosedCamera,
  projectPoint,
  rayThrough,
  type Vector3,
} from '@viewsphere/core';
import { boxCentre, IDENTITY_POSE, median, zoomPose } from '@viewsphere/core/internal';
import type { Sighting } from '@viewsphere/pose';
import { adjustBundle, estimateCameraPose, estimateRelativePose, triangulate } from '@viewsphere/pose';
import { countSquares, type ViewPair } from './pair-matching.ts';
import { parallaxDegrees } from './parallax.ts';
import { findTurntable, type Turntable, turnByMask, turnsFrom } from './turntable.ts';

/** Depth needs views at least this far apart. */
const MIN_TURN_DEGREES = 6;
const MIN_POSE_PLACES = 15;
const TURNTABLE_PIXELS = 0.6;

/** One keypoint of one view, and where other views see it. The first sighting is its own. */
interface Track {
  readonly keypoint: number;
  readonly sightings: Sighting[];
}

function worstMiss(
  cameras: readonly PosedCamera[],
  sightings: readonly Sighting[],
  point: Vector3 | undefined,
): number {
  if (!point) return Number.MAX_VALUE;
  let worst = 0;
  for (const { camera, pixel } of sightings) {
    const landed = projectPoint(cameras[camera], cameras[camera].pose, point);
    worst = Math.max(worst, (landed[0] - pixel[0]) ** 2 + (landed[1] - pixel[1]) ** 2);
  }
  return Math.sqrt(worst);
}

export class ViewPlacer {
  readonly cameras: PosedCamera[];
  readonly placed = new Set<number>();
  points = new Map<Track, Vector3>();
  readonly #tracks: Track[];
  readonly #pixels: readonly Point[][];

  constructor(cameras: readonly Camera[], pixels: readonly Point[][], pairs: readonly ViewPair[]) {
    this.cameras = cameras.map((camera) => ({ ...camera, pose: IDENTITY_POSE }));
    this.#pixels = pixels;
    const tracks = pixels.map((own, camera) =>
      own.map((pixel, keypoint) => ({ keypoint, sightings: [{ camera, pixel }] })),
    );
    for (const { from, to, matches } of pairs) {
      for (const [keypoint, pixel] of matches) tracks[from][keypoint].sightings.push({ camera: to, pixel });
    }
    this.#tracks = tracks.flat().filter(({ sightings }) => sightings.length > 1);
  }

  #placedSightings({ sightings }: Track): Sighting[] {
    return sightings.filter(({ camera }) => this.placed.has(camera));
  }

  triangulate(limitPixels: number): void {
    this.points = new Map();
    for (const track of this.#tracks) {
      const sightings = this.#placedSightings(track);
      const point = triangulate(this.cameras, sightings);
      if (point && worstMiss(this.cameras, sightings, point) < limitPixels && this.#hasParallax(point, sightings))
        this.points.set(track, point);
    }
  }

  #hasParallax(point: Vector3, [first, ...others]: readonly Sighting[]): boolean {
    const { pose } = this.cameras[first.camera];
    return others.some(({ camera }) => parallaxDegrees(point, pose, this.cameras[camera].pose) > MIN_TURN_DEGREES / 2);
  }

  adjust(pointsPerView: number, maxIterations: number, adjustFocal: boolean): void {
    const all = [...this.points].map(([track, point]) => ({ point, sightings: this.#placedSightings(track) }));
    // Points seen three times tie the scales of pairs together, so they are taken twice as readily.
    const step = Math.ceil(all.length / (pointsPerView * this.placed.size));
    const landmarks = all.filter(({ sightings }, i) => i % (sightings.length > 2 ? step : 2 * step - 1) === 0);
    const { cameras } = adjustBundle({ cameras: this.cameras, landmarks }, { maxIterations, adjustFocal });
    this.cameras.splice(0, cameras.length, ...cameras);
  }

  #place(view: number, pose: Pose): void {
    this.cameras[view] = { ...this.cameras[view], pose };
    this.placed.add(view);
  }

  /** Places the view that sees most of the known points, of those that agree with them. */
  placeByPoints(): boolean {
    const seen = this.cameras.map((_, view) => ({ view, points: [] as Vector3[], pixels: [] as Point[] }));
    for (const [{ sightings }, point] of this.points) {
      for (const { camera, pixel } of sightings) {
        if (this.placed.has(camera)) continue;
        seen[camera].points.push(point);
        seen[camera].pixels.push(pixel);
      }
    }
    let best: { view: number; pose: Pose; places: number } | undefined;
    for (const { view, points, pixels } of seen.sort((a, b) => b.points.length - a.points.length)) {
      if (points.length <= (best?.places ?? MIN_POSE_PLACES)) break;
      const fit = estimateCameraPose(points, pixels, this.cameras[view], { thresholdPixels: 2.5, maxIterations: 100 });
      const places = countSquares(fit?.inliers.map((i) => pixels[i]) ?? []);
      if (fit && places > (best?.places ?? MIN_POSE_PLACES)) best = { view, pose: fit.model, places };
    }
    if (best) this.#place(best.view, best.pose);
    return best !== undefined;
  }

  #turntable(): Turntable | undefined {
    return findTurntable([...this.placed].map((view) => this.cameras[view].pose));
  }

  /** The place on the turntable at which a pair's rays meet, if there is one. */
  #turnByMatches(known: number, added: number, [from, to]: Point[][]): Pose | undefined {
    const turntable = this.#turntable();
    if (!turntable) return undefined;
    const tracks = from.flatMap((pixel, i) =>
      i % 4 === 0 ? [[pixel, to[i]].map((each, camera) => ({ camera, pixel: each }))] : [],
    );
    const trials = turnsFrom(turntable, this.cameras[known].pose).map((pose) => {
      const cameras = [this.cameras[known], { ...this.cameras[added], pose }];
      return {
        pose,
        error: median(tracks.map((sightings) => worstMiss(cameras, sightings, triangulate(cameras, sightings)))),
      };
    });
    const [best] = trials.sort((a, b) => a.error - b.error);
    return best.error < TURNTABLE_PIXELS ? best.pose : undefined;
  }

  /** Places a view that lies on the same circle as the others, beyond the reach of matches. */
  placeByMask(masks: readonly Image[]): boolean {
    const turntable = this.#turntable();
    const found = this.cameras.flatMap((camera, view) => {
      const turn =
        turntable && !this.placed.has(view) && turnByMask(turntable, [...this.points.values()], camera, masks[view]);
      return turn ? [{ view, ...turn }] : [];
    });
    const [best] = found.sort((a, b) => a.spanDegrees - b.spanDegrees);
    if (best) this.#place(best.view, best.pose);
    return best !== undefined;
  }

  /** Places a pair's other view, taking the matches to be as deep as the points that the placed one already has. */
  placeByPair({ from, to, matches }: ViewPair, isOnTurntable: boolean): boolean {
    const pixels = [[...matches.keys()].map((keypoint) => this.#pixels[from][keypoint]), [...matches.values()]];
    const [known, added] = this.placed.has(to) ? [to, from] : [from, to];
    if (known === to) pixels.reverse();
    if (isOnTurntable) {
      const turned = this.#turnByMatches(known, added, pixels);
      if (turned) this.#place(added, turned);
      return turned !== undefined;
    }
    const relative = estimateRelativePose(pixels[0], pixels[1], [this.cameras[known], this.cameras[added]])?.pose;
    if (!relative) return false;
    const middle = rayThrough(this.cameras[known], boxCentre(boxAround(pixels[0])));
    if (!(parallaxDegrees(middle, IDENTITY_POSE, relative) >= MIN_TURN_DEGREES)) return false;
    const { pose } = this.cameras[known];
    const own = [...this.points].filter(([{ sightings }]) => sightings[0].camera === known);
    const depth = median((own.length > 0 ? own : [...this.points]).map(([, point]) => applyPose(pose, point)[2])) || 1;
    this.placed.add(known);
    this.#place(added, composePoses(zoomPose(relative, depth), pose));
    return true;
  }
}
