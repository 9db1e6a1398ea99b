import type { Size } from '@viewsphere/core';

/** A photo or one frame, as the browser holds it. Whoever has it last must close its `bitmap`. */
export interface Picture extends Size {
  readonly bitmap: ImageBitmap | VideoFrame;
  readonly focalPixels?: number;
  /** Only for a frame. */
  readonly timeSeconds?: number;
}

/** Whether a frame's stored pixels are shown as they are. A browser that does not tell its rotation may have one. */
export function isUpright(frame: VideoFrame & { rotation?: number; flip?: boolean }, { width, height }: Size): boolean {
  const { rotation, flip, visibleRect } = frame;
  return rotation === 0 && !flip && visibleRect?.width === width && visibleRect.height === height;
}

let context: OffscreenCanvasRenderingContext2D | undefined;

/** A video's present frame, upright. Where it needs no turning or stretching it stays as decoded, which saves two copies. */
export function grabFrame(video: HTMLVideoElement, timeSeconds: number): Picture {
  const size = { width: video.videoWidth, height: video.videoHeight };
  if ('VideoFrame' in globalThis && 'rotation' in VideoFrame.prototype) {
    const frame = new VideoFrame(video, { timestamp: 1e6 * timeSeconds });
    if (isUpright(frame, size)) return { bitmap: frame, ...size, timeSeconds };
    frame.close();
  }
  // Firefox's createImageBitmap ignores a video's rotation. Drawing honours it in every browser.
  context ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  if (context.canvas.width !== size.width || context.canvas.height !== size.height) Object.assign(context.canvas, size);
  context.drawImage(video, 0, 0, size.width, size.height);
  return { bitmap: context.canvas.transferToImageBitmap(), ...size, timeSeconds };
}
