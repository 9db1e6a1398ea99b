import { wrapDegrees } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { tell } from '../shell/status.ts';
import { middleBox, nudgeBox } from '../widgets/box-editing.tsx';
import { resetZoom, type Zoom, zoomBy } from '../widgets/zoom.ts';
import * as edits from './editor.ts';
import { needsDirection } from './project.ts';
import { adjustBox, drawBox, edit, picture, problem } from './state.ts';

const TURN_DEGREES = 5;

export const SHORTCUTS = [
  ['1 – 8', 'Set the direction, then the next box'],
  ['Enter', 'Accept as shown, then the next box'],
  ['Q  W', 'Turn by 5°'],
  ['B', 'Add a box'],
  ['S  Esc', 'Select the next box, or none'],
  ['Arrows', 'Move the box; with Shift, resize it'],
  ['Delete', 'Remove the box'],
  ['D  E', 'Mark the photo done, or empty'],
  ['P  N', 'Previous or next photo'],
  ['+  −  0', 'Zoom in, out, or to fit'],
  ['Ctrl Z', 'Undo; with Shift, redo'],
];

type Action = (editor: edits.Editor, zoom: Zoom) => unknown;

function turn(editor: edits.Editor, degrees: number): void {
  const label = edits.selectedBox(editor);
  if (label) adjustBox({ azimuth: wrapDegrees((edits.withProposal(editor, label).azimuth ?? 0) + degrees) });
}

function accept(editor: edits.Editor): void {
  const label = edits.selectedBox(editor);
  if (label && needsDirection(edits.withProposal(editor, label))) tell('That box has no direction yet: press 1 to 8.');
  edit(edits.settleBox);
}

function markDone(editor: edits.Editor): void {
  if (edits.boxesOf(editor).length === 0) tell('This photo has no boxes. If it shows no object, press E.');
  edit(edits.markDone);
}

function markEmpty(editor: edits.Editor): void {
  const count = plural(edits.boxesOf(editor).length, 'object');
  if (!edits.canMarkEmpty(editor)) tell(`This photo has ${count} marked, so it is not empty. Press D if it is done.`);
  edit(edits.markEmpty);
}

/** These may finish a photo, so a key that is held down must not go on to photos that nobody has seen. */
const FINISHING: Readonly<Record<string, Action>> = { enter: accept, d: markDone, e: markEmpty };

const ACTIONS: Readonly<Record<string, Action>> = {
  q: (editor) => turn(editor, TURN_DEGREES),
  w: (editor) => turn(editor, -TURN_DEGREES),
  b: () => picture.value && drawBox(middleBox(picture.value)),
  s: () => edit(edits.selectNext),
  escape: () => edit(edits.select, undefined),
  delete: () => edit(edits.removeBox),
  backspace: () => edit(edits.removeBox),
  p: ({ index }) => edit(edits.goToPhoto, index - 1),
  n: ({ index }) => edit(edits.goToPhoto, index + 1),
  '+': (_, zoom) => zoomBy(zoom, 1),
  '=': (_, zoom) => zoomBy(zoom, 1),
  '-': (_, zoom) => zoomBy(zoom, -1),
  0: (_, zoom) => resetZoom(zoom),
};

/** Returns whether the key did something. */
export function pressKey(event: KeyboardEvent, editor: edits.Editor, zoom: Zoom): boolean {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return false;
    edit(edits.retrace, key === 'y' || event.shiftKey ? 'redo' : 'undo');
    return true;
  }
  if (event.altKey) return false;
  // By position, since some layouts need Shift for digits.
  const digit = /^(?:Digit|Numpad)([1-8])$/.exec(event.code)?.[1];
  const label = edits.selectedBox(editor);
  const box = label && picture.value && nudgeBox(label.box, event, picture.value);
  if (box) adjustBox({ box });
  else if (digit || Object.hasOwn(FINISHING, key)) {
    if (event.repeat) return true;
    if (digit) edit(edits.settleBox, Number(digit) - 1);
    else if (problem.value) edit(edits.skipPhoto);
    else FINISHING[key](editor, zoom);
  } else if (Object.hasOwn(ACTIONS, key)) ACTIONS[key](editor, zoom);
  else return false;
  return true;
}
