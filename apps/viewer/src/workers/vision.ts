// Every call into the packages runs here, so the page stays responsive.
import type { Box } from '@viewsphere/core';
import { takePixels } from '@viewsphere/web/internal';
import { expose } from 'comlink';
import type { Picture } from '../media/photo.ts';
import type { ClassSearch } from './class-search.ts';
import { readMesh, turnMesh } from './meshes.ts';
import { addModel, searches } from './model-store.ts';
import { buildShelf, listObjects, loadedThumbnail } from './shelf.ts';

const searchOf = (id: number): ClassSearch => searches.get(id) as ClassSearch;

/** The time includes reading the pixels. */
async function timed<Found>(work: () => Found | Promise<Found>): Promise<{ found: Found; milliseconds: number }> {
  const start = performance.now();
  return { found: await work(), milliseconds: performance.now() - start };
}

const vision = {
  addModel,
  readMesh,
  turnMesh,
  buildShelf,
  listObjects,
  loadedThumbnail,
  detect: (id: number, picture: Picture) => timed(() => searchOf(id).find(picture)),
  estimate: (id: number, picture: Picture, boxes: Box[]) =>
    searchOf(id).detector.estimate(takePixels(picture), boxes, picture),
  explain: (id: number, picture: Picture) => searchOf(id).detector.explain(takePixels(picture), picture),
};

export type Vision = typeof vision;
expose(vision);
