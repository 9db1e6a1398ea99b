import { wrapDegrees } from '@viewsphere/core';
import { middleBox, nudgeBox } from '../widgets/box-editing.tsx';
import { set } from '../widgets/set-signal.ts';
import {
  addBox,
  boxes,
  changeBox,
  finishPhoto,
  goToPhoto,
  index,
  picture,
  removeBox,
  retrace,
  selected,
  settleBox,
  withProposal,
} from './state.ts';

const TURN_DEGREES = 5;

export const SHORTCUTS = [
  ['1 – 8', 'Set the direction, then the next box'],
  ['Enter', 'Accept as shown, then the next box'],
  ['Q  W', 'Turn by 5°'],
  ['B', 'Add a box'],
  ['S', 'Select the next box'],
  ['Arrows', 'Move the box; with Shift, resize it'],
  ['Delete', 'Remove the box'],
  ['D  E', 'Mark the photo done, or empty'],
  ['P  N', 'Previous or next photo'],
  ['Ctrl Z', 'Undo; with Shift, redo'],
];

function turn(degrees: number): void {
  const label = boxes.value[selected.value];
  if (label) changeBox({ azimuth: wrapDegrees((withProposal(label).azimuth ?? 0) + degrees) });
}

const ACTIONS: Readonly<Record<string, () => unknown>> = {
  enter: () => settleBox(),
  q: () => turn(TURN_DEGREES),
  w: () => turn(-TURN_DEGREES),
  b: () => picture.value && addBox(middleBox(picture.value)),
  s: () => set(selected, (selected.value + 1) % (boxes.value.length || 1)),
  delete: removeBox,
  backspace: removeBox,
  d: () => finishPhoto(),
  e: () => finishPhoto([]),
  p: () => goToPhoto(index.value - 1),
  n: () => goToPhoto(index.value + 1),
};

/** Returns whether the key did something. */
export function pressKey(event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return false;
    retrace(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    return true;
  }
  if (event.altKey) return false;
  // By position, since some layouts need Shift for digits.
  const digit = /^(?:Digit|Numpad)([1-8])$/.exec(event.code)?.[1];
  const label = boxes.value[selected.value];
  const box = label && picture.value && nudgeBox(label.box, event, picture.value);
  if (box) changeBox({ box });
  else if (digit) settleBox(Number(digit) - 1);
  else if (Object.hasOwn(ACTIONS, key)) ACTIONS[key]();
  else return false;
  return true;
}
