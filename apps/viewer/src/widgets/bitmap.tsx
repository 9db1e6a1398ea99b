import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../media/photo.ts';

/** A canvas that shows a picture, fitted inside its CSS box. */
export function Bitmap({ picture: { bitmap, width, height } }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // A frame may have been closed by the time that it is drawn, if a newer one is on its way.
    if (('width' in bitmap ? bitmap.width : bitmap.displayWidth) === 0) return;
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, width, height);
    context?.drawImage(bitmap, 0, 0);
  }, [bitmap]);
  return <canvas ref={canvas} class="bitmap" width={width} height={height} />;
}
