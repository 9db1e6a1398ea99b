// What the page may ask of each worker.
import type { Picture } from '../media/picture.ts';
import type { Found, KnownObject } from './found.ts';
import type { MeshFile } from './targets.ts';

export interface ClassWorker {
  addModel(bytes: Uint8Array): KnownObject[];
  find(picture: Picture): Found[] | Promise<Found[]>;
}

export interface MeshWorker {
  /** Gives a model's file. */
  learn(mesh: MeshFile): Promise<Uint8Array>;
}

export interface TrackingWorker extends ClassWorker {
  addPicture(name: string, picture: Picture, size?: number): KnownObject[];
}
