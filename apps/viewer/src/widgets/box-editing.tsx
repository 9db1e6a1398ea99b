// Drawing and adjusting boxes on a stage, by pointer and by keyboard.

import { type Box, boxAround, clipBox, type Point, type Size } from '@viewsphere/core';
import { boxCorners, clamp } from '@viewsphere/core/internal';

/** A drag shorter than this many screen pixels is a click. */
export const CLICK_DOTS = 6;
/** A handle is for fine changes, so it ignores only this much. */
const TREMOR_DOTS = 2;

/**
 * Follows a pointer until it lifts, in the picture's pixels. `move` is told when it has.
 * A second finger or a scroll cancels the drag, which then ends where it began.
 */
export function drag(
  start: PointerEvent,
  move: (from: Point, to: Point, isDone: boolean, isCancelled: boolean) => void,
): void {
  if (start.button !== 0 || !start.isPrimary) return;
  const svg = (start.currentTarget as SVGElement).ownerSVGElement as SVGSVGElement;
  const toPicture = (svg.getScreenCTM() as DOMMatrix).inverse();
  const place = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return [x, y];
  };
  const listening = new AbortController();
  const follow = (event: PointerEvent): void => {
    const isOwn = event.pointerId === start.pointerId;
    const isCancelled = event.type === (isOwn ? 'pointercancel' : 'pointerdown');
    if (!isCancelled && (!isOwn || event.type === 'pointerdown')) return;
    if (event.type !== 'pointermove') listening.abort();
    move(place(start), place(isCancelled ? start : event), listening.signal.aborted, isCancelled);
  };
  for (const name of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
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

/** Moves one corner to the whole pixel nearest `to`, and leaves the opposite corner exactly where it is. */
function moveCorner(box: Box, corner: number, to: Point, size: Size): Box {
  const fixed = boxCorners(box)[(corner + 2) % 4];
  const moved: Point = [clamp(Math.round(to[0]), 0, size.width), clamp(Math.round(to[1]), 0, size.height)];
  // Subtracting decimals leaves a tail, as in 0.30000000000000004.
  const [x, y, width, height] = boxAround([fixed, moved]).map((value) => Number(value.toPrecision(14)));
  return [x, y, Math.max(1, width), Math.max(1, height)];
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

/** A value that does not step stays as it is, even if it is out of range. */
const step = (value: number, by: number, least: number, most: number): number =>
  by === 0 ? value : clamp(Number((value + by).toPrecision(14)), Math.min(least, value), Math.max(most, value));

/** An arrow key moves a box, and with Shift resizes it. Undefined for any other key. */
export function nudgeBox([x, y, width, height]: Box, { key, shiftKey }: KeyboardEvent, size: Size): Box | undefined {
  if (!Object.hasOwn(ARROWS, key)) return undefined;
  const [dx, dy] = ARROWS[key].map((sign) => sign * Math.ceil(Math.max(size.width, size.height) / 200));
  if (shiftKey) return [x, y, step(width, dx, 1, size.width - x), step(height, dy, 1, size.height - y)];
  return [step(x, dx, 0, size.width - width), step(y, dy, 0, size.height - height), width, height];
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
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const isStill = Math.hypot(dx, dy) < TREMOR_DOTS * dot;
      onChange(isStill ? box : moveCorner(box, corner, [x + dx, y + dy], size), isDone);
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
