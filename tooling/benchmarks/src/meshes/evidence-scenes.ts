// Photos with known poses, to fit the weights of a mesh's evidence to: rendered parts over real photos, and real clutter.

import { join } from 'node:path';
import { applyPose, type Camera, createRandom, type Frame, type Mesh, type Pose } from '@viewsphere/core';
import { scale3 } from '@viewsphere/core/internal';
import { listFiles, readImage } from '@viewsphere/io';
import { createPartScene, partMesh, renderShelves } from '@viewsphere/scenes';
import { learnMesh } from '@viewsphere/tracking';
import { readShape, type Shape } from '@viewsphere/tracking/internal';
import { framesOf, readSetMesh, readTruth, SCANS, withoutColours } from './pose-sets.ts';

export interface EvidenceScene {
  readonly frame: Frame;
  readonly camera: Camera;
  /** Those that are looked for, each with its pose in radii if it is there. */
  readonly sought: readonly { readonly shape: Shape; readonly pose?: Pose; readonly visible?: number }[];
  readonly isReal: boolean;
  /** It is for the weights of plain meshes alone. Such scenes come last. */
  readonly isForPlain?: boolean;
}

const RENDERED_SCENES = 110;
const SHELF_SCENES = 5;
const FOCAL_PIXELS = 500;

const shapeOf = (mesh: Mesh): Shape => readShape(learnMesh('part', mesh).objects[0].shape as never);
const inRadii = ({ centre, radius }: Shape, pose: Pose): Pose => ({
  rotation: pose.rotation,
  translation: scale3(applyPose(pose, centre), 1 / radius),
});

/** Only the clutter's even photos are used, so that the odd ones can check the result. */
export async function evidenceScenes(
  sets: string,
  backdrops: string,
): Promise<{ shapes: Shape[]; scenes: AsyncGenerator<EvidenceScene> }> {
  const random = createRandom(0);
  const scanned = (mesh: Mesh, colour: number[]): Mesh => ({
    ...mesh,
    colours: Uint8Array.from(mesh.positions, (_, i) => colour[i % 3] * random.between(0.95, 1.05)),
  });
  const scans = await Promise.all(SCANS.map((name) => readSetMesh(sets, name)));
  const meshes = [
    ...scans,
    ...scans.slice(0, 2).map(withoutColours),
    scanned(partMesh('toy', 2), [215, 190, 50]),
    scanned(partMesh('machine', 2), [40, 50, 110]),
    partMesh('bracket'),
    partMesh('toy', 3),
  ];
  const shapes = meshes.map(shapeOf);

  async function* scenes(): AsyncGenerator<EvidenceScene> {
    const truth = readTruth(join(sets, 'clutter'));
    const frames = truth.frames.filter((_, i) => i % 2 === 0);
    for await (const [frame, known] of framesOf(join(sets, 'clutter'), { ...truth, frames })) {
      const sought = shapes.slice(0, frames.indexOf(known) % 4 === 0 ? 5 : 3).map((shape, i) => {
        const pose = known.poses.find(({ name }) => name === SCANS[i % 3]);
        return { shape, pose: pose && inRadii(shape, pose), visible: pose?.visible };
      });
      yield { frame, camera: truth.camera, sought, isReal: true };
    }
    const photos = random.shuffle(listFiles(backdrops));
    for (let seed = 0; seed < RENDERED_SCENES; seed++) {
      const backdrop = await readImage(photos[seed]);
      const [mesh, shape] = [meshes[seed % meshes.length], shapes[seed % meshes.length]];
      const [exposure, grey, saturation] = [random.between(0.55, 1.05), random.between(30, 240), random.next() ** 1.5];
      const cast = [0, 1, 2].map(() => exposure * random.between(0.92, 1.08));
      const colours = mesh.colours?.map((value, i) => Math.min(255, value * cast[i % 3]));
      const colour = [0, 1, 2].map(() => grey + saturation * (random.between(10, 255) - grey));
      const scene = createPartScene(
        { ...mesh, colours },
        { seed, colour, stains: random.between(0.04, 0.2), gloss: random.between(0, 0.35) },
      );
      const pose = scene.poseAt(random.between(0, 100), FOCAL_PIXELS, random.between(32, 85));
      const camera: Camera = { focalPixels: FOCAL_PIXELS, centre: [backdrop.width / 2, backdrop.height / 2] };
      const absent = shapes[(seed + 5) % shapes.length];
      const sought = [{ shape, pose: inRadii(shape, pose) }, { shape: absent }];
      yield { frame: scene.render(backdrop, { ...camera, pose }).image, camera, sought, isReal: false };
    }
    // Straight edges and right angles, which everyday photos have few of, are what a plain part is mistaken for.
    for (let seed = 0; seed < SHELF_SCENES; seed++) {
      const size = { width: 480, height: 360 };
      const camera: Camera = { focalPixels: FOCAL_PIXELS, centre: [size.width / 2, size.height / 2] };
      const sought = shapes.filter(({ isColoured }) => !isColoured).map((shape) => ({ shape }));
      yield { frame: renderShelves(size, 100 + seed), camera, sought, isReal: false, isForPlain: true };
    }
  }
  return { shapes, scenes: scenes() };
}
