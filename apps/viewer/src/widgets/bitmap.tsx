import { useLayoutEffect, useRef } from 'preact/hooks';

/** A canvas that shows a bitmap, fitted inside its CSS box. */
export function Bitmap({ bitmap }: { bitmap: ImageBitmap }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, bitmap.width, bitmap.height);
    // A frame may have been closed by the time that it is drawn, if a newer one is on its way.
    if (bitmap.width > 0) context?.drawImage(bitmap, 0, 0);
  }, [bitmap]);
  return <canvas ref={canvas} class="bitmap" width={bitmap.width} height={bitmap.height} />;
}
