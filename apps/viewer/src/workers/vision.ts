// Every call into the packages runs here, so the page stays responsive.
import { expose } from 'comlink';
import { readMesh, turnMesh } from './meshes.ts';
import { addModel } from './model-store.ts';
import * as searches from './searches.ts';
import { buildShelf, listObjects, loadedThumbnail } from './shelf.ts';

const vision = { addModel, readMesh, turnMesh, buildShelf, listObjects, loadedThumbnail, ...searches };

export type Vision = typeof vision;
expose(vision);
