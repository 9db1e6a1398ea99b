// What the page may ask of each worker.
import type { Picture } from '../media/picture.ts';
import type { Found, KnownObject } from './found.ts';

export interface ClassWorker {
  addModel(bytes: Uint8Array): KnownObject[];
  find(picture: Picture): Found[] | Promise<Found[]>;
}

export interface TrackingWorker extends ClassWorker {
  addPicture(name: string, picture: Picture, size?: number): KnownObject[];
}
