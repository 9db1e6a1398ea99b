import { join } from 'node:path';
import { boxOverlap } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { drawObjects, paintShapes } from '@viewsphere/io';
import { writeFileAtomically } from '@viewsphere/io/internal/node';
import { createTarget, renderClipFrame, renderTargetView } from '@viewsphere/scenes';
import { createTracker, learnObject, saveModel } from '@viewsphere/tracking';
import { writeDrawing } from '../outputs/drawings.ts';
import { print, say } from '../shell/messages.ts';
import type { DemoOptions } from './class-demo.ts';

const VIEW_AZIMUTHS_DEGREES = [0, 25, -25];
const [FRAMES, FRAMES_PER_SECOND, DRAWN_EVERY] = [48, 20, 12];
const FRAME = { width: 480, height: 360 };
const MIN_OVERLAP = 0.5;

/** Learns a rendered box from three photos, and tracks it through a clip with another background. */
export async function runInstanceDemo({ out, seed }: DemoOptions): Promise<void> {
  say(`Learning a box from ${VIEW_AZIMUTHS_DEGREES.length} photos, and tracking it through ${FRAMES} frames`);
  const target = createTarget('box', seed);
  const views = VIEW_AZIMUTHS_DEGREES.map((azimuthDegrees) => renderTargetView(target, { ...FRAME, azimuthDegrees }));
  const { focalPixels } = views[0];
  const model = learnObject(
    'box',
    views.map(({ image, box }) => ({ image, box })),
    { focalPixels, seed },
  );
  writeFileAtomically(join(out, 'box.vsm'), saveModel(model));

  const tracker = createTracker(model, { focalPixels });
  const overlaps: number[] = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    const timeSeconds = frame / FRAMES_PER_SECOND;
    const { image, box } = renderClipFrame(target, timeSeconds, { ...FRAME, seed });
    const objects = tracker.track(image, { timeSeconds });
    overlaps.push(objects.length > 0 ? boxOverlap(objects[0].box, box) : 0);
    if (frame % DRAWN_EVERY > 0) continue;
    const picture = await paintShapes(image, drawObjects(objects, image));
    await writeDrawing(join(out, `track-${frame / DRAWN_EVERY}.jpg`), picture);
  }
  const held = overlaps.filter((overlap) => overlap >= MIN_OVERLAP).length;
  print(
    `One object:  tracked in ${held} of ${FRAMES} frames, mean overlap with the truth ${mean(overlaps).toFixed(2)}`,
  );
}
