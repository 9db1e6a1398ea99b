import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../media/photo.ts';
import { Bitmap } from './bitmap.tsx';

/** Shapes from io's drawing functions, which escape every name. */
export function Shapes({ markup }: { markup: string }) {
  return <g class="shapes" dangerouslySetInnerHTML={{ __html: markup }} />;
}

interface StageProps {
  readonly picture: Picture;
  readonly label: string;
  /** SVG in the picture's pixels. `dot` is one screen pixel in those. */
  readonly overlay: (dot: number) => ComponentChildren;
  /** Lies between the picture and the overlay. */
  readonly children?: ComponentChildren;
}

export function Stage({ picture, label, overlay, children }: StageProps) {
  const { width, height } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSignal({ width, height });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0 && contentRect.height > 0) room.value = contentRect;
    });
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="stage" style={{ '--aspect': width / height }}>
      <Bitmap picture={picture} />
      {children}
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} stroke-linejoin="round">
        {overlay(Math.max(width / room.value.width, height / room.value.height))}
      </svg>
    </div>
  );
}
