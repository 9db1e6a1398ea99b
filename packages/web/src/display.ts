import type { Size } from '@viewsphere/core';
import type { Sighting } from './sightings.ts';

/** A frame of the video, together with what was found in that very frame. */
export interface SessionFrame extends Size {
  /** Upright and not mirrored. It is open until the next frame comes, and the session closes it. */
  readonly image: ImageBitmap | VideoFrame;
  readonly timeSeconds: number;
  /** Whether it should be shown mirrored, as for the front camera. */
  readonly isMirrored: boolean;
  /** Ordered by how long each has been in sight, the longest first. */
  readonly sightings: readonly Sighting[];
}

/** Gives a canvas the frame's size and picture, or clears it. */
export function drawFrame(canvas: HTMLCanvasElement, frame: SessionFrame | undefined): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  if (!frame) return;
  const { image, width, height, isMirrored } = frame;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // The transform stays, so that what a listener draws at a sighting's positions is mirrored with the picture.
  if (isMirrored) context.setTransform(-1, 0, 0, 1, width, 0);
  context.drawImage(image, 0, 0, width, height);
}
