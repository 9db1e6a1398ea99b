// Distances on real streets, against KITTI's laser-measured 3D boxes.

import { readFileSync } from 'node:fs';
import { boxOverlap, type Label } from '@viewsphere/core';
import { quantile } from '@viewsphere/core/internal';
import { createDetector, type Detection, loadModel, type PhotoOptions } from '@viewsphere/detection';
import { readAnnotations, readImage, selectClass } from '@viewsphere/io';
import type { Bench } from '../bench.ts';
import { findModel, KITTI } from '../class/trials.ts';
import { printTable } from '../table.ts';

const FOCAL: PhotoOptions = { focalPixels: 720 };
const GROUND: PhotoOptions = { ...FOCAL, centre: [609.6, 172.9], ground: { cameraHeightMetres: 1.65 } };
const RUNS = [
  { title: 'The focal length', options: FOCAL, given: false },
  { title: "… and the camera's height", options: GROUND, given: false },
  { title: 'The focal length and the true boxes', options: FOCAL, given: true },
];

function rangeError({ box, centreMetres }: Label, found: readonly Detection[]): number[] {
  const pose = found.find((detection) => boxOverlap(detection.box, box) >= 0.5)?.pose;
  return pose && centreMetres
    ? [100 * Math.abs(Math.hypot(...pose.translation) / Math.hypot(...centreMetres) - 1)]
    : [];
}

export async function run(bench: Bench): Promise<void> {
  const set = bench.data(KITTI.set);
  if (!set) return;
  const detector = createDetector(loadModel(readFileSync(findModel(bench, 'car') as string)), { threshold: 0 });
  const errors = RUNS.map(() => ({ clear: [] as number[], 'cut off': [] as number[] }));
  for (const { source, labels } of selectClass(await readAnnotations(set), 'car')) {
    const image = await readImage(source);
    const cars = labels.filter(({ ignored }) => !ignored);
    for (const [i, { options, given }] of RUNS.entries()) {
      const all = given ? [] : detector.detect(image, options);
      for (const car of cars) {
        const isCut = car.box[0] <= 1 || car.box[0] + car.box[2] >= image.width - 2;
        const group = car.clear !== false ? errors[i].clear : isCut ? errors[i]['cut off'] : undefined;
        group?.push(...rangeError(car, given ? detector.estimate(image, [car.box], options) : all));
      }
    }
  }
  printTable(
    RUNS.map(({ title }, i) => ({
      'Range error on KITTI, %, given': title,
      ...Object.fromEntries(
        Object.entries(errors[i]).flatMap(([group, values]) => [
          [`Found, ${group}`, values.length],
          [`Median, ${group}`, quantile(values, 0.5).toFixed(1)],
          [`90th percentile, ${group}`, quantile(values, 0.9).toFixed(1)],
        ]),
      ),
    })),
  );
}
