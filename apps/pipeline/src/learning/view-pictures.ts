import { join } from 'node:path';
import type { Image } from '@viewsphere/core';
import { boxCorners } from '@viewsphere/core/internal';
import { paintShapes, readImage, readVideo } from '@viewsphere/io';
import { drawDot, drawLabel, drawPolygon, fileKindOf, lineWidthFor } from '@viewsphere/io/internal';
import type { ViewReport } from '@viewsphere/tracking';
import { uniqueNames } from '../batch/unique-names.ts';
import { DRAWING, writeDrawing } from '../outputs/drawings.ts';
import { guardOutput, type Protection } from '../outputs/guard.ts';
import type { Origin } from './learn-job.ts';

const COLOURS = { good: '#7dff4d', fair: '#ffe14d', poor: '#ff8a80' };

export interface TracedView {
  readonly report: ViewReport;
  readonly origin: Origin;
}

async function drawView(
  target: string,
  image: Image,
  { name, view, box, keypoints, rating }: ViewReport,
): Promise<void> {
  const pen = { colour: COLOURS[rating], lineWidth: lineWidthFor(image) };
  const dots = keypoints.map((point) => drawDot(point, pen.lineWidth, pen.colour)).join('');
  const shapes =
    drawPolygon(boxCorners(box), pen) + dots + drawLabel(`${name} ${view}: ${rating}`, [box[0], box[1]], image, pen);
  await writeDrawing(target, await paintShapes(image, shapes));
}

/** Draws each view's box and keypoints into a folder. Given a picture's name, it numbers further views after that. */
export async function drawViews(path: string, views: readonly TracedView[], protection: Protection): Promise<void> {
  // An object's name may hold anything, and must not reach outside the folder.
  const stems = views.map(
    ({ report }) => `${report.name.replace(/[^\p{L}\p{N}_ -]/gu, '_').slice(0, 60)}-${report.view}`,
  );
  const targets =
    fileKindOf(path) === 'image'
      ? views.map((_, i) => (i === 0 ? path : path.replace(/\.\w+$/, `-${i}$&`)))
      : uniqueNames(stems, () => '.jpg').map((name) => join(path, name));
  guardOutput(targets, DRAWING, protection);
  const videos = new Set<string>();
  for (const [i, { report, origin }] of views.entries()) {
    if (origin.frame === undefined) await drawView(targets[i], await readImage(origin.path), report);
    else videos.add(origin.path);
  }
  for (const video of videos) {
    for await (const frame of readVideo(video, { reuse: true })) {
      const i = views.findIndex(({ origin }) => origin.path === video && origin.frame === frame.index);
      if (i >= 0) await drawView(targets[i], frame, views[i].report);
    }
  }
}
