// Places views one after another: the first two by their relative pose, the rest by the points already triangulated,
// with a bundle adjustment after each.
import { median, type Point, type Pose, type Vector3 } from '@viewsphere/core';
import {
  adjustBundle,
  applyPose,
  type Camera,
  composePoses,
  degreesBetween,
  estimateCameraPose,
  estimateRelativePose,
  type PosedCamera,
  projectPoint,
  type Sighting,
  triangulate,
} from '@viewsphere/pose';
import { countSquares, type ViewPair } from './view-pairs.ts';

const IDENTITY: Pose = { rotation: [1, 0, 0, 0, 1, 0, 0, 0, 1], translation: [0, 0, 0] };
/** Depth needs views at least this far apart. */
const MIN_TURN_DEGREES = 6;
const MIN_POSE_PLACES = 15;
const MIN_POINTS = 25;
/** Points that miss any sighting by more than this are dropped: loosely while building, strictly at the end. */
const LOOSE_PIXELS = 6;
const STRICT_PIXELS = 2;
const POINTS_PER_VIEW = { building: 120, final: 300 };
/** How many pairs are tried as a start, or as a bridge to a view that no known point reaches. */
const PAIR_TRIES = 4;

/** One keypoint of one view, and where other views see it. The first sighting is its own. */
interface Track {
  readonly keypoint: number;
  readonly sightings: Sighting[];
}

export interface Reconstruction {
  /** By view; only those that could be placed. */
  readonly cameras: ReadonlyMap<number, PosedCamera>;
  readonly points: readonly { readonly view: number; readonly keypoint: number; readonly point: Vector3 }[];
}

class Builder {
  readonly cameras: PosedCamera[];
  readonly placed = new Set<number>();
  points = new Map<Track, Vector3>();
  readonly #tracks: Track[];
  readonly #pixels: readonly Point[][];

  constructor(cameras: readonly Camera[], pixels: readonly Point[][], pairs: readonly ViewPair[]) {
    this.cameras = cameras.map((camera) => ({ ...camera, pose: IDENTITY }));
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
      if (!point) continue;
      const fits = ({ camera, pixel }: Sighting): boolean => {
        const [x, y] = projectPoint(this.cameras[camera], this.cameras[camera].pose, point);
        return (x - pixel[0]) ** 2 + (y - pixel[1]) ** 2 < limitPixels ** 2;
      };
      if (sightings.every(fits) && this.#hasParallax(point, sightings)) this.points.set(track, point);
    }
  }

  #hasParallax(point: Vector3, sightings: readonly Sighting[]): boolean {
    const directions = sightings.map(({ camera }) => {
      const { pose } = this.cameras[camera];
      const [r, [x, y, z]] = [pose.rotation, applyPose(pose, point)];
      return [0, 1, 2].map((k) => (r[k] * x + r[3 + k] * y + r[6 + k] * z) / Math.sqrt(x * x + y * y + z * z));
    });
    const [a] = directions;
    return directions.some(
      (b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] < Math.cos((MIN_TURN_DEGREES / 2) * (Math.PI / 180)),
    );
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

  /** Places a pair's other view, taking the matches to be as deep as the points that the placed one already has. */
  placeByPair({ from, to, matches }: ViewPair): boolean {
    const pixels = [[...matches.keys()].map((keypoint) => this.#pixels[from][keypoint]), [...matches.values()]];
    const [known, added] = this.placed.has(to) ? [to, from] : [from, to];
    if (known === to) pixels.reverse();
    const relative = estimateRelativePose(pixels[0], pixels[1], [this.cameras[known], this.cameras[added]])?.pose;
    if (!relative || !(degreesBetween(relative.rotation, IDENTITY.rotation) >= MIN_TURN_DEGREES)) return false;
    const { pose } = this.cameras[known];
    const own = [...this.points].filter(([{ sightings }]) => sightings[0].camera === known);
    const depth = median(own.map(([, point]) => applyPose(pose, point)[2])) || 1;
    const [x, y, z] = relative.translation;
    this.placed.add(known);
    this.#place(
      added,
      composePoses({ rotation: relative.rotation, translation: [x * depth, y * depth, z * depth] }, pose),
    );
    return true;
  }
}

/** The cameras and points of the views that link up with the best pair; undefined if no pair shows any depth. */
export function reconstruct(
  cameras: readonly Camera[],
  pixels: readonly Point[][],
  pairs: readonly ViewPair[],
  { adjustFocal, signal }: { adjustFocal: boolean; signal?: AbortSignal },
): Reconstruction | undefined {
  const builder = new Builder(cameras, pixels, pairs);
  const { placed } = builder;
  const worth = ({ matches, homography }: ViewPair): number => matches.size * (homography ? 0.1 : 1);
  const ranked = pairs.toSorted((a, b) => worth(b) - worth(a));
  const bridge = (): boolean =>
    ranked
      .filter(({ from, to }) => placed.size === 0 || placed.has(from) !== placed.has(to))
      .slice(0, PAIR_TRIES)
      .some((pair) => builder.placeByPair(pair));
  while (builder.placeByPoints() || bridge()) {
    signal?.throwIfAborted();
    builder.triangulate(LOOSE_PIXELS);
    // Two views say next to nothing about the focal length.
    builder.adjust(POINTS_PER_VIEW.building, adjustFocal ? 8 : 4, adjustFocal && placed.size > 2);
    builder.triangulate(LOOSE_PIXELS);
  }
  if (placed.size < 2) return undefined;
  // Where a ring of views closes, its two ends may at first disagree by more than any sensible limit.
  for (const limitPixels of placed.size > 2 ? [8 * LOOSE_PIXELS, LOOSE_PIXELS, STRICT_PIXELS] : []) {
    builder.triangulate(limitPixels);
    builder.adjust(POINTS_PER_VIEW.final, 8, adjustFocal);
  }
  builder.triangulate(STRICT_PIXELS);
  const points = [...builder.points].map(([{ keypoint, sightings }, point]) => ({
    view: sightings[0].camera,
    keypoint,
    point,
  }));
  if (points.length < MIN_POINTS) return undefined;
  const views = [...placed].sort((a, b) => a - b);
  return {
    cameras: new Map(views.map((view) => [view, builder.cameras[view]])),
    points: points.filter(({ view }) => placed.has(view)),
  };
}
