import { useSignal } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../media/photo.ts';
import { Bitmap } from './bitmap.tsx';
import { Button } from './controls.tsx';
import { FITTED, listenForZoom, resetZoom, visibleBox, type Zoom, zoomBy } from './zoom.ts';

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
  /** Lets the user zoom and pan. */
  readonly zoom?: Zoom;
}

function ZoomButtons({ zoom }: { zoom: Zoom }) {
  return (
    <div class="zoom">
      {zoom.value.factor > 1 && (
        <>
          <Button label="Show the whole picture" onClick={() => resetZoom(zoom)}>
            <Maximize />
          </Button>
          <Button label="Zoom out" onClick={() => zoomBy(zoom, -1)}>
            <ZoomOut />
          </Button>
        </>
      )}
      <Button label="Zoom in" onClick={() => zoomBy(zoom, 1)}>
        <ZoomIn />
      </Button>
    </div>
  );
}

export function Stage({ picture, label, overlay, children, zoom }: StageProps) {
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
  useLayoutEffect(() => zoom && listenForZoom(frame.current as HTMLElement, zoom, picture), [zoom, width, height]);
  const { factor } = zoom?.value ?? FITTED;
  const view = visibleBox(zoom?.value ?? FITTED, picture, room.value);
  const dot = view[2] / room.value.width;
  const shift = [width / 2 - view[0] - view[2] / 2, height / 2 - view[1] - view[3] / 2].map(
    (side) => `${side / dot}px`,
  );
  return (
    <div ref={frame} class="stage" style={{ '--aspect': width / height, '--zoom': factor, '--shift': shift.join(' ') }}>
      <Bitmap picture={picture} />
      {children}
      <svg
        viewBox={(factor > 1 ? view : [0, 0, width, height]).join(' ')}
        role="img"
        aria-label={label}
        stroke-linejoin="round"
      >
        {overlay(dot)}
      </svg>
      {zoom && <ZoomButtons zoom={zoom} />}
    </div>
  );
}
