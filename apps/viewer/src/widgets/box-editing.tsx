// Drawing and adjusting boxes on a stage, by pointer and by keyboard.

import { type Box, boxAround, clipBox, type Point, type Size } from '@viewsphere/core';
import { boxCorners, clamp } from '@viewsphere/core/internal';

/** A drag shorter than this many screen pixels is a click. */
export const CLICK_DOTS = 6;

/** Follows a pointer until it lifts, in the picture's pixels. `move` is told when it has. */
export function drag(start: PointerEvent, move: (from: Point, to: Point, isDone: boolean) => void): void {
  if (start.button !== 0) return;
  const svg = (start.currentTarget as SVGElement).ownerSVGElement as SVGSVGElement;
  const toPicture = (svg.getScreenCTM() as DOMMatrix).inverse();
  const place = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return [x, y];
  };
  const listening = new AbortController();
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== start.pointerId) return;
    if (event.type !== 'pointermove') listening.abort();
    move(place(start), place(event.type === 'pointercancel' ? start : event), listening.signal.aborted);
  };
  for (const name of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(name, follow, { signal: listening.signal });
  }
  // Keys must go to the boxes again, not to the last field that was typed in.
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Whole pixels, inside the picture, and never empty. */
export function boxBetween(a: Point, b: Point, size: Size): Box {
  const [x, y, width, height] = clipBox(boxAround([a, b].map(([x, y]) => [Math.round(x), Math.round(y)])), size);
  return [Math.min(x, size.width - 1), Math.min(y, size.height - 1), Math.max(1, width), Math.max(1, height)];
}

export function middleBox(size: Size): Box {
  return boxBetween([0.3 * size.width, 0.25 * size.height], [0.7 * size.width, 0.75 * size.height], size);
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow key moves a box, and with Shift resizes it. Undefined for any other key. */
export function nudgeBox([x, y, width, height]: Box, { key, shiftKey }: KeyboardEvent, size: Size): Box | undefined {
  if (!Object.hasOwn(ARROWS, key)) return undefined;
  const [dx, dy] = ARROWS[key].map((sign) => sign * Math.ceil(Math.max(size.width, size.height) / 200));
  if (shiftKey) return boxBetween([x, y], [Math.max(x + 1, x + width + dx), Math.max(y + 1, y + height + dy)], size);
  return [clamp(x + dx, 0, size.width - width), clamp(y + dy, 0, size.height - height), width, height];
}

export function BoxOutline({ box: [x, y, width, height], kind }: { box: Box; kind: string }) {
  return <rect class={`outline ${kind}`} {...{ x, y, width, height }} />;
}

interface HandlesProps {
  readonly box: Box;
  readonly size: Size;
  readonly dot: number;
  readonly onChange: (box: Box, isDone: boolean) => void;
}

/** Grips on the corners, each of which drags against the opposite one. */
export function BoxHandles({ box, size, dot, onChange }: HandlesProps) {
  const corners = boxCorners(box);
  const grab = (event: PointerEvent, corner: number): void =>
    drag(event, (from, to, isDone) => {
      const [x, y] = corners[corner];
      onChange(boxBetween(corners[(corner + 2) % 4], [x + to[0] - from[0], y + to[1] - from[1]], size), isDone);
    });
  return (
    <>
      {corners.map(([cx, cy], corner) => (
        <circle
          key={corner}
          class={`handle ${corner % 2 ? 'rising' : 'falling'}`}
          {...{ cx, cy }}
          r={6 * dot}
          onPointerDown={(event) => grab(event, corner)}
        />
      ))}
    </>
  );
}
