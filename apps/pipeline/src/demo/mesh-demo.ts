import { join } from 'node:path';
import { degreesBetween } from '@viewsphere/core';
import { median } from '@viewsphere/core/internal';
import { drawObjects, paintShapes } from '@viewsphere/io';
import { writeFileAtomically } from '@viewsphere/io/internal/node';
import { createPartScene, partMesh, renderShelves } from '@viewsphere/scenes';
import { createTracker, learnMesh, saveModel } from '@viewsphere/tracking';
import { createSilhouetter } from '../batch/mesh-outlines.ts';
import { writeDrawing } from '../outputs/drawings.ts';
import { print, say } from '../shell/messages.ts';
import type { DemoOptions } from './class-demo.ts';

const [FRAMES, FRAMES_PER_SECOND, DRAWN_EVERY] = [48, 20, 12];
const FRAME = { width: 480, height: 360 };
const CAMERA = { focalPixels: 450, centre: [240, 180] } as const;
const RADIUS_PIXELS = 65;
const RIGHT_DEGREES = 5;

/** Learns a plain bracket from its mesh alone, then finds it and follows it as it tumbles. */
export async function runMeshDemo({ out, seed }: DemoOptions): Promise<void> {
  say(`Learning a plain part from its mesh, and tracking it through ${FRAMES} frames`);
  const mesh = partMesh('bracket');
  const model = learnMesh('bracket', mesh);
  writeFileAtomically(join(out, 'bracket.vsm'), saveModel(model));

  const [scene, backdrop] = [createPartScene(mesh, { seed }), renderShelves(FRAME, seed)];
  const tracker = createTracker(model, CAMERA);
  const withSilhouettes = createSilhouetter(model);
  const errors: number[] = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    const timeSeconds = frame / FRAMES_PER_SECOND;
    const pose = scene.poseAt(timeSeconds, CAMERA.focalPixels, RADIUS_PIXELS);
    const { image } = scene.render(backdrop, { ...CAMERA, pose });
    const objects = tracker.track(image, { timeSeconds });
    errors.push(objects[0]?.pose ? degreesBetween(objects[0].pose.rotation, pose.rotation) : 180);
    if (frame % DRAWN_EVERY > 0) continue;
    const picture = await paintShapes(image, drawObjects(withSilhouettes(objects, image), image));
    await writeDrawing(join(out, `part-${frame / DRAWN_EVERY}.jpg`), picture);
  }
  const right = errors.filter((degrees) => degrees <= RIGHT_DEGREES).length;
  print(
    `From a mesh: within ${RIGHT_DEGREES}° in ${right} of ${FRAMES} frames, median error ${median(errors).toFixed(1)}°`,
  );
}
