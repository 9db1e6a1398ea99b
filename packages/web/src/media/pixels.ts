import type { Picture } from './picture.ts';

let context: OffscreenCanvasRenderingContext2D | undefined;

/** Reads a picture's pixels, and frees this thread's copy of it. As in the command, the backing is white. */
export function takePixels({ bitmap, width, height }: Picture, backing: 'white' | 'transparent' = 'white'): ImageData {
  context ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);
  context.fillStyle = backing;
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
