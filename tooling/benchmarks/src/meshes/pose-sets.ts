// The sets under pose/: meshes, and photos or video of them with true poses.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Camera, Frame, Mesh, Point, Pose } from '@viewsphere/core';
import { readImage, readMesh, readVideo } from '@viewsphere/io';

export const SCANS = ['ape', 'can', 'drill'];

export interface TruePose extends Pose {
  readonly name: string;
  /** The share of it that is in sight. */
  readonly visible?: number;
}

export interface TrueFrame {
  readonly image?: string;
  readonly frame?: number;
  readonly poses: readonly TruePose[];
}

export interface Truth {
  readonly focalLength: number;
  readonly centre: Point;
  /** For each mesh: x, y and z of some of its points. */
  readonly points: Readonly<Record<string, readonly number[]>>;
  readonly frames: readonly TrueFrame[];
}

export const meshPath = (sets: string, name: string): string =>
  join(sets, 'meshes', `${name}.${SCANS.includes(name) ? 'ply' : 'obj'}`);

export const readSetMesh = (sets: string, name: string): Promise<Mesh> =>
  readMesh(meshPath(sets, name), { appearance: true });

export const withoutColours = ({ positions, triangles }: Mesh): Mesh => ({ positions, triangles });

export function readTruth(folder: string): Truth & { camera: Camera } {
  const truth: Truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  return { ...truth, camera: { focalPixels: truth.focalLength, centre: truth.centre } };
}

/** The pixels of each frame that the truth lists. Those of a video have their times. */
export async function* framesOf(
  folder: string,
  { frames }: Truth,
): AsyncGenerator<[Frame & { timeSeconds?: number }, TrueFrame]> {
  if (frames[0].image === undefined) {
    for await (const frame of readVideo(join(folder, 'video.mp4'), { pixels: 'yuv', reuse: true }))
      yield [frame, frames[frame.index]];
  } else for (const known of frames) yield [await readImage(join(folder, 'queries', String(known.image))), known];
}
