// Every call into the packages runs here, so the page stays responsive.
import type { Box } from '@viewsphere/core';
import type { Detection, Detector } from '@viewsphere/detection';
import { expose } from 'comlink';
import type { Picture } from '../media/photo.ts';
import { readMesh, turnMesh } from './meshes.ts';
import { addModel, detectors } from './model-store.ts';
import { takePixels } from './pixels.ts';
import { arrangeShelf, keepView, saveShelf, trackShelf } from './shelf.ts';

const detectorOf = (id: number): Detector => detectors.get(id)?.detector as Detector;

/** Frames are filtered over time, as in the command. */
function detect(id: number, picture: Picture): Detection[] {
  const { timeSeconds } = picture;
  if (timeSeconds === undefined) return detectorOf(id).detect(takePixels(picture), picture);
  const { detections } = detectorOf(id).explain(takePixels(picture));
  return detectors.get(id)?.filter.update(detections, { ...picture, timeSeconds }) ?? [];
}

/** The time includes reading the pixels. */
function timed<Found>(work: () => Found): { found: Found; milliseconds: number } {
  const start = performance.now();
  return { found: work(), milliseconds: performance.now() - start };
}

const vision = {
  addModel,
  readMesh,
  turnMesh,
  keepView,
  arrangeShelf,
  saveShelf,
  detect: (id: number, picture: Picture) => timed(() => detect(id, picture)),
  estimate: (id: number, picture: Picture, boxes: Box[]) =>
    detectorOf(id).estimate(takePixels(picture), boxes, picture),
  explain: (id: number, picture: Picture) => detectorOf(id).explain(takePixels(picture), picture),
  track: (picture: Picture) => timed(() => trackShelf(takePixels(picture), picture)),
};

export type Vision = typeof vision;
expose(vision);
