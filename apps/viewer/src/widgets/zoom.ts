// Zooming and panning a stage: by wheel, by the middle or right button, and by two fingers.

import { type Signal, signal } from '@preact/signals';
import type { Box, Point, Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';

export interface ZoomState {
  /** At 1 the whole picture fits. */
  readonly factor: number;
  /** The point in the middle of the stage, in shares of the picture's width and height. */
  readonly centre: Point;
}

export type Zoom = Signal<ZoomState>;

export const FITTED: ZoomState = { factor: 1, centre: [0.5, 0.5] };
const MAX_FACTOR = 32;
const STEP = 1.6;
/** Wheel movement that doubles the size. A touchpad's pinch arrives as much smaller turns, with Ctrl. */
const WHEEL_PIXELS = 300;
const PINCH_PIXELS = 70;

export const createZoom = (): Zoom => signal(FITTED);

export function resetZoom(zoom: Zoom): void {
  zoom.value = FITTED;
}

export function zoomBy(zoom: Zoom, steps: number): void {
  zoom.value = { ...zoom.value, factor: clamp(zoom.value.factor * STEP ** steps, 1, MAX_FACTOR) };
}

/** The part of the picture's plane that fills the stage. The picture is never pushed out of sight. */
export function visibleBox({ factor, centre }: ZoomState, picture: Size, room: Size): Box {
  const dot = Math.max(picture.width / room.width, picture.height / room.height) / factor;
  const [width, height] = [room.width * dot, room.height * dot];
  const start = (share: number, whole: number, shown: number): number =>
    shown >= whole ? (whole - shown) / 2 : clamp(share * whole - shown / 2, 0, whole - shown);
  return [start(centre[0], picture.width, width), start(centre[1], picture.height, height), width, height];
}

/** Scales by `gain`, and brings what lay under `from` to `to`. Both are in the stage's own pixels. */
export function moveZoom(state: ZoomState, picture: Size, room: Size, from: Point, to: Point, gain: number): ZoomState {
  const [left, top, width] = visibleBox(state, picture, room);
  const factor = clamp(state.factor * gain, 1, MAX_FACTOR);
  const dot = width / room.width;
  const nextDot = (dot * state.factor) / factor;
  const x = left + from[0] * dot + (room.width / 2 - to[0]) * nextDot;
  const y = top + from[1] * dot + (room.height / 2 - to[1]) * nextDot;
  return { factor, centre: [x / picture.width, y / picture.height] };
}

const middleOf = (points: readonly Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];
const spanOf = ([a, b]: readonly Point[]): number => (b ? Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 : 1);

/** Lets gestures on `stage` change the zoom, and gives the function that ends this. */
export function listenForZoom(stage: HTMLElement, zoom: Zoom, picture: Size): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const pointers = new Map<number, Point>();
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const move = (from: Point, to: Point, gain: number): void => {
    zoom.value = moveZoom(zoom.value, picture, stage.getBoundingClientRect(), from, to, gain);
  };
  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = clamp(event.deltaY, -WHEEL_PIXELS / 2, WHEEL_PIXELS / 2);
    move(placeOf(event), placeOf(event), 2 ** (-pixels / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS)));
  };
  const press = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' || event.button > 0) pointers.set(event.pointerId, placeOf(event));
  };
  const follow = (event: PointerEvent): void => {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, placeOf(event)).values()];
    // One finger draws.
    if (event.pointerType === 'touch' && after.length < 2) return;
    move(middleOf(before), middleOf(after), spanOf(after) / spanOf(before));
  };
  const lift = ({ pointerId }: PointerEvent): boolean => pointers.delete(pointerId);
  stage.addEventListener('wheel', turnWheel, options);
  stage.addEventListener('pointerdown', press, options);
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', lift, options);
  addEventListener('pointercancel', lift, options);
  return () => listening.abort();
}
