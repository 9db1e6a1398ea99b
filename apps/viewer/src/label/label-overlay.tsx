import { useSignal } from '@preact/signals';
import {
  type Box,
  boxAround,
  directionOf,
  type Point,
  projectCuboid,
  type Size,
  type Vector3,
  wrapDegrees,
} from '@viewsphere/core';
import { boxArea, clamp } from '@viewsphere/core/internal';
import { drawCuboid, drawLabels, type Tag } from '@viewsphere/io/internal';
import { BoxHandles, BoxOutline, boxBetween, CLICK_DOTS, drag } from '../widgets/box-editing.tsx';
import { Shapes } from '../widgets/stage.tsx';
import { boxesOf, type Editor, select, withProposal } from './editor.ts';
import type { LabelBox } from './project.ts';
import { adjustBox, draft, drawBox, edit } from './state.ts';

export const USUAL_ELEVATION = 10;
const USUAL_HALF_SIZE: Vector3 = [0.42, 0.36, 0.83];
const DEGREES_PER_DOT = 0.5;

/** The 3D box at the label's angles, stretched to fill its 2D box. */
function cuboidIn({ box, azimuth = 0, elevation = USUAL_ELEVATION }: LabelBox, halfSize: Vector3): Point[] {
  const view = { azimuthDegrees: azimuth, elevationDegrees: elevation, distanceRadii: 5, centre: [0, 0] as const };
  const corners = projectCuboid({ ...view, radiusPixels: 1 }, halfSize);
  const [left, top, width, height] = boxAround(corners);
  return corners.map(([x, y]) => [box[0] + ((x - left) / width) * box[2], box[1] + ((y - top) / height) * box[3]]);
}

function markBox(
  label: LabelBox,
  isSelected: boolean,
  { editor, dot, halfSize = USUAL_HALF_SIZE }: OverlayProps,
): Tag & { cuboid: string } {
  const shown = withProposal(editor, label);
  const pen = { colour: isSelected ? '#00d5ff' : '#e4e8f0', lineWidth: (isSelected ? 1.8 : 1.5) * dot };
  const state =
    shown.azimuth === undefined ? 'no direction' : `${directionOf(shown.azimuth)}${shown === label ? '' : '?'}`;
  const [x, y, width, height] = label.box;
  return {
    texts: [`${label.className} · ${label.ignored ? 'ignored' : state}`, label.className],
    // The area is made taller, so that the label keeps clear of the corner handles.
    area: [x, y - 7 * dot, width, height + 14 * dot],
    pen,
    cuboid: shown.azimuth === undefined || label.ignored ? '' : drawCuboid(cuboidIn(shown, halfSize), pen),
  };
}

const holds = ([x, y, width, height]: Box, [px, py]: Point): boolean =>
  px >= x && py >= y && px <= x + width && py <= y + height;

interface OverlayProps {
  readonly editor: Editor;
  readonly size: Size;
  readonly dot: number;
  readonly halfSize?: Vector3;
}

/**
 * A click selects the smallest box under it, then the next larger, then none.
 * A drag inside the selected box turns it; elsewhere, or with Shift, it draws a new one.
 */
export function LabelOverlay(props: OverlayProps) {
  const { editor, size, dot } = props;
  const drawing = useSignal<Box | undefined>(undefined);
  const labels = boxesOf(editor).map((label) => (label.key === draft.value?.key ? draft.value : label));
  const chosen = labels.find(({ key }) => key === editor.selected);
  // The selected box's tag has the first choice of place.
  const marks = labels
    .toSorted((a, b) => Number(b === chosen) - Number(a === chosen))
    .map((label) => markBox(label, label === chosen, props));

  const press = (event: PointerEvent): void => {
    const { azimuth = 0, elevation } = chosen ? withProposal(editor, chosen) : {};
    drag(event, (from, to, isDone, isCancelled) => {
      const [dx, dy] = [(to[0] - from[0]) / dot, (to[1] - from[1]) / dot];
      [drawing.value, draft.value] = [undefined, undefined];
      if (isCancelled) return;
      if (Math.hypot(dx, dy) < CLICK_DOTS) {
        const under = labels.filter(({ box }) => holds(box, from)).sort((a, b) => boxArea(a.box) - boxArea(b.box));
        if (isDone) edit(select, under[under.indexOf(chosen as LabelBox) + 1]?.key);
      } else if (chosen && holds(chosen.box, from) && !event.shiftKey) {
        const tilted = clamp(Math.round((elevation ?? USUAL_ELEVATION) + dy * DEGREES_PER_DOT), -30, 80);
        const turned = wrapDegrees(Math.round(azimuth - dx * DEGREES_PER_DOT));
        adjustBox({ azimuth: turned, elevation: Math.abs(dy) < CLICK_DOTS ? elevation : tilted }, isDone);
      } else {
        const box = boxBetween(from, to, size);
        if (!isDone) drawing.value = box;
        else if (Math.min(box[2], box[3]) >= CLICK_DOTS * dot) drawBox(box);
      }
    });
  };

  return (
    <>
      <g onPointerDown={press}>
        <rect class="drawing-area" width={size.width} height={size.height} />
        {labels.map((label) => (
          <BoxOutline key={label.key} box={label.box} kind={label === chosen ? 'turnable' : 'other'} />
        ))}
      </g>
      <Shapes markup={marks.map(({ cuboid }) => cuboid).join('') + drawLabels(marks, size)} />
      {drawing.value && <BoxOutline box={drawing.value} kind="new" />}
      {chosen && (
        <BoxHandles box={chosen.box} size={size} dot={dot} onChange={(box, isDone) => adjustBox({ box }, isDone)} />
      )}
    </>
  );
}
