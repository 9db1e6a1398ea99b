// The open folder. Every change to its labels goes through `edit`, which also saves it.

import { batch, computed, signal } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import { classKey } from '@viewsphere/io/internal';
import type { OpenedFile } from '../media/files.ts';
import type { Picture } from '../media/photo.ts';
import type { Model } from '../shell/models.ts';
import { tell } from '../shell/status.ts';
import * as edits from './editor.ts';
import type { Export } from './merge.ts';
import { type LabelBox, newKey, type ProjectPhoto } from './project.ts';
import { type OtherWork, toStored } from './saved-work.ts';
import { store } from './storage.ts';

/** The name of boxes that are drawn before any class is. */
export const UNNAMED_CLASS = 'object';

export interface Session {
  readonly editor: edits.Editor;
  /** For each photo: its file, the key of its saved work, and what exports have said about it. */
  readonly files: readonly OpenedFile[];
  readonly keys: readonly string[];
  readonly exports: readonly (readonly Export[])[];
  readonly otherWork?: OtherWork;
  /** Those that the user has named, whether or not a box has them. */
  readonly namedClasses: readonly string[];
  /** The class of the next box that is drawn. */
  readonly className: string;
  readonly proposer?: Model;
  /** Whether the model also proposes directions for boxes of other classes than its own. */
  readonly proposesForAll?: boolean;
}

export const session = signal<Session | undefined>(undefined);
/** The photo that has been decoded, or why it could not be. */
export const loaded = signal<{ photo: ProjectPhoto; picture?: Picture; problem?: string } | undefined>(undefined);
/** The selected box while it is being dragged. */
export const draft = signal<LabelBox | undefined>(undefined);

export const photo = computed(() => session.value?.editor.project.photos[session.value.editor.index]);
export const picture = computed(() => (loaded.value?.photo === photo.value ? loaded.value?.picture : undefined));
export const problem = computed(() => (loaded.value?.photo === photo.value ? loaded.value?.problem : undefined));

const project = computed(() => session.value?.editor.project);
const sheets = computed(() => session.value?.editor.sheets);

/** The number of boxes of each class that the file or a box names. */
const boxCounts = computed(() => {
  const counts = new Map(project.value?.coco.document.categories.map(({ name }) => [name, 0]));
  for (const [i, filed] of project.value?.photos.entries() ?? []) {
    for (const { className } of (sheets.value?.[i] ?? filed).boxes)
      counts.set(className, (counts.get(className) ?? 0) + 1);
  }
  return counts;
});

export const classes = computed(() => {
  const { namedClasses = [], className = UNNAMED_CLASS } = session.value ?? {};
  const filed = project.value?.coco.document.categories.map(({ name }) => name) ?? [];
  const names = new Set([...filed, ...namedClasses, ...boxCounts.value.keys(), className]);
  return [...names].map((name) => ({ name, count: boxCounts.value.get(name) ?? 0 }));
});

/** A class's name as the project already spells it. */
export function spellingOf(name: string): string {
  return classes.peek().find((known) => classKey(known.name) === classKey(name))?.name ?? name;
}

/** Changes the session, and saves each photo that this changed. */
export function update(change: Partial<Session>): void {
  const before = session.peek();
  if (!before) return;
  const next = { ...before, ...change };
  session.value = next;
  const { project, sheets } = next.editor;
  if (sheets === before.editor.sheets && next.exports === before.exports) return;
  const changed = [...sheets.keys()].filter(
    (i) => sheets[i] !== before.editor.sheets[i] || next.exports[i] !== before.exports[i],
  );
  store.write(
    changed.map((i) => [
      next.keys[i],
      toStored({ base: project.photos[i], exports: next.exports[i], sheet: sheets[i] }),
    ]),
  );
}

const hasOpenPhoto = (editor: edits.Editor): boolean =>
  editor.sheets.some((_, i) => edits.statusOf(editor, i) === 'open');

export function edit<Rest extends unknown[]>(
  change: (editor: edits.Editor, ...rest: Rest) => edits.Editor,
  ...rest: Rest
): void {
  const before = session.peek()?.editor;
  if (!before) return;
  const shown = picture.peek();
  const editor = change({ ...before, size: shown && { width: shown.width, height: shown.height } }, ...rest);
  batch(() => {
    if (editor.sheets !== before.sheets || editor.selected !== before.selected) draft.value = undefined;
    update({ editor });
  });
  if (editor.sheets !== before.sheets && !hasOpenPhoto(editor) && hasOpenPhoto(before)) {
    tell('Every photo is done. Export the labels to train.');
  }
}

export function chooseClass(name: string): void {
  const className = spellingOf(name);
  update({ className, namedClasses: [...new Set(session.peek()?.namedClasses).add(className)] });
}

export function drawBox(box: Box): void {
  edit(edits.addBox, newKey(), session.peek()?.className ?? UNNAMED_CLASS, box);
}

/** Changes the selected box. Until `isDone` the change is only shown. */
export function adjustBox(change: Partial<LabelBox>, isDone = true): void {
  const editor = session.peek()?.editor;
  const label = editor && edits.selectedBox(editor);
  draft.value = label && !isDone ? { ...label, ...change } : undefined;
  if (isDone) edit(edits.changeBox, change);
}
