// Every edit of the Label screen, as a function from one state to the next.

import type { Box, Size } from '@viewsphere/core';
import { azimuthSector, clamp, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { changedFields, type LabelBox, needsDirection, type Project, type Sheet, sheetOf } from './project.ts';

interface Step {
  readonly index: number;
  readonly selected: string | undefined;
  /** The sheets to put back, by photo. */
  readonly sheets: ReadonlyMap<number, Sheet | undefined>;
}

export interface Editor {
  readonly project: Project;
  /** For each photo, once it has been touched. */
  readonly sheets: readonly (Sheet | undefined)[];
  readonly index: number;
  /** A box's key. */
  readonly selected: string | undefined;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
  /** Set once the photo is on the screen. Until then it cannot be edited. */
  readonly size?: Size;
  /** The model's boxes, for a photo that nothing is known about. They are not saved until the photo is edited. */
  readonly proposedBoxes: readonly LabelBox[];
  /** The model's angles, by the place of the box. */
  readonly proposedAngles: ReadonlyMap<string, Pick<LabelBox, 'azimuth' | 'elevation'>>;
}

const NO_PROPOSALS = { proposedBoxes: [], proposedAngles: new Map() };

export function statusOf({ project, sheets }: Editor, index: number): Sheet['status'] {
  return sheetOf(project.photos[index], sheets[index]).status;
}

export function isBlank({ project, sheets, index }: Editor): boolean {
  return !sheets[index] && !project.photos[index].isLabelled;
}

export function boxesOf(editor: Editor): readonly LabelBox[] {
  const { project, sheets, index } = editor;
  return isBlank(editor) ? editor.proposedBoxes : (sheets[index] ?? project.photos[index]).boxes;
}

export function selectedBox(editor: Editor): LabelBox | undefined {
  return boxesOf(editor).find(({ key }) => key === editor.selected);
}

/** A box with the model's angles, if it has none of its own. */
export function withProposal({ proposedAngles }: Editor, label: LabelBox): LabelBox {
  const proposal = proposedAngles.get(String(label.box));
  if (!proposal || !needsDirection(label)) return label;
  return { ...label, azimuth: proposal.azimuth, elevation: label.elevation ?? proposal.elevation };
}

function selectFirst(editor: Editor): Editor {
  const boxes = boxesOf(editor);
  return { ...editor, selected: (boxes.find(needsDirection) ?? boxes[0])?.key };
}

export function goToPhoto(editor: Editor, to: number): Editor {
  const index = clamp(to, 0, editor.sheets.length - 1);
  return index === editor.index ? editor : selectFirst({ ...editor, ...NO_PROPOSALS, index, size: undefined });
}

/** Opens at the first photo that is left to do. `earlier` are sheets that one undo brings back. */
export function createEditor(project: Project, sheets: Editor['sheets'], earlier: Step['sheets'] = new Map()): Editor {
  const editor = { project, sheets, index: 0, selected: undefined, undo: [], redo: [], ...NO_PROPOSALS };
  const index = sheets.findIndex((_, i) => statusOf(editor, i) === 'open');
  const undo = earlier.size > 0 ? [{ index: [...earlier.keys()][0], selected: undefined, sheets: earlier }] : [];
  return selectFirst({ ...editor, index: Math.max(0, index), undo });
}

/** `found` are boxes with the model's angles. On a blank photo the boxes themselves are proposed too. */
export function propose(editor: Editor, found: readonly LabelBox[]): Editor {
  const proposedAngles = new Map(found.map((label) => [String(label.box), label]));
  if (!isBlank(editor)) return { ...editor, proposedAngles };
  const proposedBoxes = found.map(({ key, className, box }) => ({ key, className, box }));
  return selectFirst({ ...editor, proposedAngles, proposedBoxes });
}

/** Puts sheets in place, and gives the step that takes them out again. */
function replaceSheets(editor: Editor, changes: Step['sheets']): [Editor['sheets'], Step] {
  const { index, selected } = editor;
  const sheets = [...editor.sheets];
  for (const [at, sheet] of changes) sheets[at] = sheet;
  return [sheets, { index, selected, sheets: new Map([...changes.keys()].map((at) => [at, editor.sheets[at]])) }];
}

function record(editor: Editor, changes: Step['sheets']): Editor {
  const [sheets, step] = replaceSheets(editor, changes);
  return { ...editor, sheets, undo: [...editor.undo, step], redo: [] };
}

function commit(editor: Editor, boxes: readonly LabelBox[], status?: Sheet['status']): Editor {
  const { index, size } = editor;
  if (!size) return editor;
  const kept = statusOf(editor, index) === 'done' ? 'done' : 'open';
  return record(editor, new Map([[index, { boxes, status: status ?? kept, size }]]));
}

export function retrace(editor: Editor, way: 'undo' | 'redo'): Editor {
  const step = editor[way].at(-1);
  if (!step) return editor;
  const back = way === 'undo' ? 'redo' : 'undo';
  const there = { ...goToPhoto(editor, step.index), selected: step.selected };
  const [sheets, reverse] = replaceSheets(there, step.sheets);
  return { ...there, sheets, [way]: editor[way].slice(0, -1), [back]: [...editor[back], reverse] };
}

export function discardAll(editor: Editor): Editor {
  const changes = new Map(editor.sheets.flatMap((sheet, i) => (sheet ? [[i, undefined] as const] : [])));
  return changes.size > 0 ? selectFirst(record(editor, changes)) : editor;
}

export function select(editor: Editor, key: string | undefined): Editor {
  return { ...editor, selected: key };
}

export function selectNext(editor: Editor): Editor {
  const boxes = boxesOf(editor);
  return select(editor, boxes[(boxes.findIndex(({ key }) => key === editor.selected) + 1) % boxes.length]?.key);
}

export function addBox(editor: Editor, key: string, className: string, box: Box): Editor {
  return editor.size ? select(commit(editor, [...boxesOf(editor), { key, className, box }]), key) : editor;
}

export function removeBox(editor: Editor): Editor {
  const boxes = boxesOf(editor);
  const at = boxes.findIndex(({ key }) => key === editor.selected);
  if (at < 0 || !editor.size) return editor;
  const left = boxes.toSpliced(at, 1);
  // Losing its last box must not quietly turn a photo into background.
  return select(commit(editor, left, left.length > 0 ? undefined : 'open'), left[Math.max(0, at - 1)]?.key);
}

const replacing = (editor: Editor, next: LabelBox): LabelBox[] =>
  boxesOf(editor).map((label) => (label.key === next.key ? next : label));

export function changeBox(editor: Editor, change: Partial<LabelBox>): Editor {
  const label = selectedBox(editor);
  const next = label && { ...label, ...change };
  return next && changedFields(label, next).length > 0 ? commit(editor, replacing(editor, next)) : editor;
}

/** Goes to the next photo that is left to do, or if none is, simply to the next. */
function moveOn(editor: Editor): Editor {
  const left = editor.sheets.flatMap((_, i) => (statusOf(editor, i) === 'open' ? i : []));
  return goToPhoto(editor, left.find((at) => at > editor.index) ?? left[0] ?? editor.index + 1);
}

function finish(editor: Editor, boxes: readonly LabelBox[]): Editor {
  return editor.size ? moveOn(commit(editor, boxes, 'done')) : editor;
}

/** Accepts all that is shown. A photo without boxes has to be marked empty instead. */
export function markDone(editor: Editor): Editor {
  const boxes = boxesOf(editor).map((label) => withProposal(editor, label));
  return boxes.length > 0 ? finish(editor, boxes) : editor;
}

/** Marking a photo empty turns down proposals, but never removes a box. */
export const canMarkEmpty = (editor: Editor): boolean => isBlank(editor) || boxesOf(editor).length === 0;

export function markEmpty(editor: Editor): Editor {
  return canMarkEmpty(editor) ? finish(editor, []) : editor;
}

/** Passes over a photo that cannot be shown, and leaves its labels as they are. */
export function skipPhoto(editor: Editor): Editor {
  const { project, sheets, index } = editor;
  if (statusOf(editor, index) !== 'open') return moveOn(editor);
  const sheet: Sheet = { ...sheetOf(project.photos[index], sheets[index]), status: 'skipped' };
  return moveOn(record(editor, new Map([[index, sheet]])));
}

/**
 * Gives the selected box one of the eight directions, or accepts the one that it shows, and selects the next box that
 * has none. The last direction that was missing finishes the photo. Boxes that all had one are gone through in order.
 */
export function settleBox(editor: Editor, direction?: number): Editor {
  const label = selectedBox(editor);
  if (!label || !editor.size) return editor;
  const shown = withProposal(editor, label);
  // An angle that is already in that sector is finer than the sector's middle.
  const stands = direction === undefined || (shown.azimuth !== undefined && azimuthSector(shown.azimuth) === direction);
  const settled = stands ? shown : { ...label, azimuth: direction * SECTOR_DEGREES };
  const boxes = replacing(editor, settled);
  const later = boxes.slice(boxes.indexOf(settled) + 1);
  const next = [...later, ...boxes].find(needsDirection) ?? (needsDirection(label) ? undefined : later[0]);
  return next ? select(changeBox(editor, settled), next.key) : finish(editor, boxes);
}
