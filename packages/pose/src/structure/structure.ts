// The cameras placed so far and the points that they triangulate.

import {
  applyPose,
  type Camera,
  createRandom,
  invertPose,
  type Pose,
  type PosedCamera,
  type Vector3,
} from '@viewsphere/core';
import { dot3, IDENTITY_POSE, median, multiply3 } from '@viewsphere/core/internal';
import type { BundleOptions, Landmark } from '../cameras/bundle.ts';
import { adjustBundle } from '../cameras/bundle-adjustment.ts';
import { type Sighting, triangulate } from '../cameras/triangulation.ts';
import { parallaxDegrees } from './parallax.ts';
import { AMPLE_MATCHES } from './settings.ts';

/** A point's depth needs rays that meet at this angle. */
export const MIN_PARALLAX_DEGREES = 3;

/** A camera shares points with about this many others. */
const USUAL_PAIRS = 20;

/** One point of the scene, as the pixels where cameras see it. The first is where it was picked, and is exact. */
export type Track = readonly Sighting[];

export function missPixels(cameras: readonly PosedCamera[], { camera, pixel }: Sighting, point: Vector3): number {
  const { pose, focalPixels, centre } = cameras[camera];
  const { rotation: r, translation: t } = pose;
  const zoom = focalPixels / (r[6] * point[0] + r[7] * point[1] + r[8] * point[2] + t[2]);
  const dx = centre[0] + zoom * (r[0] * point[0] + r[1] * point[1] + r[2] * point[2] + t[0]) - pixel[0];
  const dy = centre[1] + zoom * (r[3] * point[0] + r[4] * point[1] + r[5] * point[2] + t[1]) - pixel[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export class Structure {
  readonly tracks: readonly Track[];
  /** For each camera, the tracks that it is in. */
  readonly tracksOf: number[][];
  cameras: PosedCamera[];
  readonly placed = new Set<number>();
  /** By track: its point, and the sightings that agree with it. */
  points: ({ point: Vector3; sightings: Sighting[] } | undefined)[];

  constructor(cameras: readonly Camera[], tracks: readonly Track[], tracksOf?: number[][]) {
    this.tracks = tracks;
    this.cameras = cameras.map((camera) => ({
      pose: (camera as PosedCamera).pose ?? IDENTITY_POSE,
      focalPixels: camera.focalPixels,
      centre: camera.centre,
    }));
    this.tracksOf = tracksOf ?? cameras.map(() => []);
    for (const [index, track] of tracksOf ? [] : tracks.entries())
      for (const { camera } of track) this.tracksOf[camera].push(index);
    this.points = tracks.map(() => undefined);
  }

  /** How many sightings agree with the points. */
  get support(): number {
    return this.points.reduce((total, landmark) => total + (landmark?.sightings.length ?? 0), 0);
  }

  /** The points' median along each axis. */
  get middle(): Vector3 {
    const along = (axis: number): number => median(this.points.flatMap((landmark) => landmark?.point[axis] ?? []));
    return [along(0), along(1), along(2)];
  }

  /** The median depth of the points that a camera sees, or if it sees none, of all. */
  depthFrom(camera: number): number {
    const own = this.tracksOf[camera].flatMap((index) => this.points[index] ?? []);
    const seen = own.length > 0 ? own : this.points.flatMap((landmark) => landmark ?? []);
    return median(seen.map(({ point }) => applyPose(this.cameras[camera].pose, point)[2])) || 1;
  }

  place(camera: number, pose: Pose): void {
    this.cameras[camera] = { ...this.cameras[camera], pose };
    this.placed.add(camera);
  }

  /** Drops a track's worst sighting until the rest agree to within the limit. */
  #triangulate(track: Track, limitPixels: number, eyes: readonly (Vector3 | undefined)[]): Structure['points'][number] {
    const { cameras } = this;
    if (track.length < 2) return undefined;
    const sightings: Sighting[] = [];
    for (let i = 0; i < track.length; i++) if (eyes[track[i].camera]) sightings.push(track[i]);
    for (const least = Math.max(2, sightings.length / 2); sightings.length >= least; ) {
      const point = triangulate(cameras, sightings);
      if (!point) return undefined;
      let worst = 0;
      let worstMiss = 0;
      for (let i = 0; i < sightings.length; i++) {
        const miss = missPixels(cameras, sightings[i], point);
        if (miss <= worstMiss) continue;
        worst = i;
        worstMiss = miss;
      }
      if (worstMiss > limitPixels) {
        sightings.splice(worst, 1);
        continue;
      }
      const first = eyes[sightings[0].camera] as Vector3;
      for (let i = 1; i < sightings.length; i++)
        if (parallaxDegrees(point, first, eyes[sightings[i].camera] as Vector3) > MIN_PARALLAX_DEGREES)
          return { point, sightings };
      return undefined;
    }
    return undefined;
  }

  /** All tracks, or those of one camera. */
  triangulate(limitPixels: number, camera?: number): void {
    const eyes = this.cameras.map(({ pose }, i) => (this.placed.has(i) ? invertPose(pose).translation : undefined));
    for (const index of camera === undefined ? this.tracks.keys() : this.tracksOf[camera])
      this.points[index] = this.#triangulate(this.tracks[index], limitPixels, eyes);
  }

  /**
   * Adjusts the cameras by about `sightingsPerCamera` sightings each, long tracks first, and gives their mean
   * cost. The points must then be triangulated again.
   */
  adjust(sightingsPerCamera: number, options: BundleOptions): number {
    // Cameras that face alike share points. In this order the equations form a band, which is far quicker to solve.
    const [first] = this.placed;
    const axisOf = (camera: number): Vector3 => {
      const { rotation: r } = this.cameras[camera].pose;
      return [r[6], r[7], r[8]];
    };
    const order = [...this.placed].sort((a, b) => dot3(axisOf(first), axisOf(b)) - dot3(axisOf(first), axisOf(a)));
    const positions = new Map(order.map((camera, position) => [camera, position]));
    const counts = this.cameras.map(() => 0);
    const pairCounts = new Uint32Array(counts.length ** 2);
    const landmarks: Landmark[] = [];
    const isFull = ({ camera }: Sighting): boolean => counts[camera] >= sightingsPerCamera;
    // In a random order, each camera's share is spread over all its tracks.
    const shuffled = createRandom(0).shuffle(this.points.filter((landmark) => landmark !== undefined));
    for (const isLong of [true, false]) {
      for (const { point, sightings } of shuffled) {
        if (sightings.length > 2 !== isLong) continue;
        // The few sightings that two cameras alone share may be all that holds two sides of an object together.
        const pairs = counts.length * sightings[0].camera;
        const isRare = sightings.some(({ camera }) => pairCounts[pairs + camera] < sightingsPerCamera / USUAL_PAIRS);
        if (!isRare && sightings.every(isFull)) continue;
        for (const { camera } of sightings) {
          counts[camera]++;
          pairCounts[pairs + camera]++;
        }
        landmarks.push({
          point,
          sightings: sightings.map(({ camera, pixel }) => ({ camera: positions.get(camera) ?? 0, pixel })),
        });
      }
    }
    const lenses = options.lenses && order.map((camera) => options.lenses?.[camera] ?? -1);
    const { cameras, cost } = adjustBundle(
      { cameras: order.map((i) => this.cameras[i]), landmarks },
      { ...options, lenses },
    );
    // A camera that is not placed yet shares what was found of its lens.
    const zooms = new Map(
      order.map((i, at) => [options.lenses?.[i], cameras[at].focalPixels / this.cameras[i].focalPixels]),
    );
    this.cameras = this.cameras.map((camera, i) => {
      const zoom = zooms.get(options.lenses?.[i]) ?? 1;
      return cameras[positions.get(i) ?? -1] ?? { ...camera, focalPixels: zoom * camera.focalPixels };
    });
    return cost;
  }

  /** The share of the points that other cameras agree on which this one sees there too. Undefined if they are few. */
  agreementOf(camera: number): number | undefined {
    let [tested, agreeing] = [0, 0];
    for (const index of this.tracksOf[camera]) {
      const sightings = this.points[index]?.sightings ?? [];
      const own = Number(sightings.some((sighting) => sighting.camera === camera));
      if (sightings.length - own < 2) continue;
      tested++;
      agreeing += own;
    }
    return tested >= AMPLE_MATCHES ? agreeing / tested : undefined;
  }

  /** A structure with the same cameras, and no points yet. */
  copy(): Structure {
    const other = new Structure(this.cameras, this.tracks, this.tracksOf);
    for (const camera of this.placed) other.placed.add(camera);
    return other;
  }

  /** The cameras that would see the points' mirror image almost as these see the points (the Necker reversal). */
  mirrored(): Structure {
    const other = this.copy();
    const { middle } = this;
    for (const camera of this.placed) {
      const { pose } = this.cameras[camera];
      const seen = applyPose(pose, middle);
      // The mirror stands across the line of sight, and the world's z is turned over to keep a rotation.
      const squared = seen[0] ** 2 + seen[1] ** 2 + seen[2] ** 2;
      const mirror = IDENTITY_POSE.rotation.map(
        (value, i) => value - (2 * seen[Math.floor(i / 3)] * seen[i % 3]) / squared,
      );
      const rotation = multiply3(mirror, multiply3(pose.rotation, [1, 0, 0, 0, 1, 0, 0, 0, -1]));
      other.place(camera, { rotation, translation: seen });
    }
    return other;
  }
}
