// Opening, closing and exporting a folder.

import { batch, signal } from '@preact/signals';
import { plural } from '@viewsphere/core/internal';
import { type Arrival, download, type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { loadModels, type Model } from '../shell/models.ts';
import { attempt, tell } from '../shell/status.ts';
import { readCocoFiles } from './coco-files.ts';
import { createEditor, discardAll } from './editor.ts';
import { exportCoco } from './export-coco.ts';
import { type MergedPhoto, withExport } from './merge.ts';
import { type CocoFile, createProject, NO_FILE, type Project } from './project.ts';
import { findOtherWork, keysOf, type OtherWork, restoreWork } from './saved-work.ts';
import { draft, edit, session, UNNAMED_CLASS, update } from './state.ts';
import { loadFolder, saveFolder, store } from './storage.ts';

/** What the screen asks in place of showing a folder. */
export type Question =
  | { readonly kind: 'which file'; readonly photos: readonly OpenedFile[]; readonly choices: readonly CocoFile[] }
  | { readonly kind: 'in another tab' }
  | { readonly kind: 'open again' };

export const question = signal<Question | undefined>(undefined);

/** Only one tab edits a photo's work. The tab that opens it last says so here, and any other lets go. */
const tabs = new BroadcastChannel('viewsphere-labels');
tabs.onmessage = ({ data: taken }: MessageEvent<Set<string>>) => {
  const open = session.peek();
  if (!open?.keys.some((key) => taken.has(key))) return;
  batch(() => {
    question.value = { kind: 'in another tab' };
    session.value = undefined;
  });
};

function reportOpening({ coco, photos }: Project, merged: readonly (MergedPhoto | undefined)[]): void {
  const count = (test: (photo: MergedPhoto) => unknown): number => merged.filter((one) => one && test(one)).length;
  const [restored, corrected] = [count(({ sheet }) => sheet), count(({ unmerged }) => unmerged)];
  const absent =
    coco.document.images.length + coco.unlabelledImages.length - photos.filter(({ image }) => image).length;
  const conflicts = photos.filter((_, i) => merged[i]?.hasConflict);
  if (restored > 0) tell(`Your work on ${plural(restored, 'photo')} is back.`);
  if (conflicts.length > 0) {
    const where = conflicts.length > 1 ? `${conflicts[0].path} and ${conflicts.length - 1} more` : conflicts[0].path;
    tell(`You and ${coco.path} both changed ${where}. The file's values were taken; Undo brings yours back.`, 'error');
  } else if (corrected > 0) {
    tell(`${coco.path} has changed ${plural(corrected, 'photo')} that you worked on. Its changes were taken.`);
  }
  if (absent > 0) tell(`${plural(absent, 'photo')} in ${coco.path} could not be found. Their labels are kept.`);
}

interface StartOptions {
  readonly proposer?: Model;
  readonly copyFrom?: OtherWork;
  /** The files are the browser's own copies, so they need not be kept again. */
  readonly areKept?: boolean;
}

export async function startProject(
  files: readonly OpenedFile[],
  coco = NO_FILE,
  { proposer, copyFrom, areKept }: StartOptions = {},
): Promise<void> {
  const paths = files.map(({ path }) => path);
  const opened = createProject(paths, coco, files[0].folderName);
  const keys = keysOf(opened, files);
  // The open project is closed first, since it may be the very work that is about to be read.
  session.value = undefined;
  tabs.postMessage(new Set(keys));
  const merged = await restoreWork(store, opened, files, copyFrom);
  const project = { ...opened, photos: opened.photos.map((photo, i) => ({ ...photo, ...merged[i]?.base })) };
  const sheets = merged.map((one) => one?.sheet);
  const unmerged = new Map(merged.flatMap((one, i) => (one?.unmerged ? [[i, one.unmerged] as const] : [])));
  const firstBox = project.photos.flatMap((photo, i) => (sheets[i] ?? photo).boxes)[0];
  const otherWork = merged.some(Boolean) ? undefined : await findOtherWork(store, project, files);
  batch(() => {
    [question.value, draft.value] = [undefined, undefined];
    session.value = {
      editor: createEditor(project, sheets, unmerged),
      files,
      keys,
      exports: merged.map((one) => one?.exports ?? []),
      otherWork,
      namedClasses: [],
      className: firstBox?.className ?? coco.document.categories[0]?.name ?? UNNAMED_CLASS,
      proposer,
    };
  });
  reportOpening(project, merged);
  // The tab remembers its own folder, since another tab may be the last to open one.
  history.replaceState({ firstKey: keys[0] }, '');
  if (areKept) return;
  const labels = coco === NO_FILE ? [] : [{ path: coco.path, file: new File([coco.text], coco.path) }];
  await saveFolder([...files, ...labels]);
}

export function openProject(...given: Parameters<typeof startProject>): Promise<void> {
  return attempt('Opening the photos', () => startProject(...given));
}

const nameOf = (path: string): string => path.split('/').at(-1) as string;

export async function openForLabelling(files: readonly OpenedFile[], arrival?: Arrival): Promise<void> {
  const { models, others } = await loadModels(files);
  const proposer = models.findLast(({ kind }) => kind === 'class');
  if (proposer) update({ proposer });
  const [open, given] = [session.peek(), ofKind(others, 'image')];
  if (open && given.length > 0 && arrival === 'pasted') {
    return tell('Labels name a photo by its file. Save the pasted picture in the folder, and open the folder again.');
  }
  await attempt('Opening the photos', async () => {
    const { found, problems } = await readCocoFiles(others);
    if (problems.length > 0) tell(`These labels were not loaded. ${problems[0]}`, 'error');
    // A COCO file on its own is meant for the photos that are open, and may be a newer copy of theirs.
    const openPath = given.length === 0 ? open?.editor.project.coco.path : undefined;
    const choices = found.map((one) => (openPath && nameOf(openPath) === one.path ? { ...one, path: openPath } : one));
    const photos = given.length === 0 && choices.length > 0 ? (open?.files ?? []) : given;
    if (photos.length > 0 && choices.length > 1) question.value = { kind: 'which file', photos, choices };
    else if (photos.length > 0) await startProject(photos, choices[0], { proposer });
    else if (problems.length === 0) refuse(others, 'a photo. Open the folder that holds the photos');
  });
}

export async function reopenLastFolder(): Promise<void> {
  const isIdle = (): boolean => !session.peek() && !question.peek();
  const files = isIdle() ? await loadFolder() : undefined;
  if (!files) return;
  const [photos, [coco = NO_FILE]] = [ofKind(files, 'image'), (await readCocoFiles(files)).found];
  if (!isIdle()) return;
  const [firstKey] = keysOf({ folderName: photos[0]?.folderName ?? '', coco, photos: [] }, photos.slice(0, 1));
  if (!firstKey || (history.state?.firstKey ?? firstKey) !== firstKey) {
    question.value = { kind: 'open again' };
    return;
  }
  await openProject(photos, coco, { areKept: true });
  if (coco !== NO_FILE)
    tell(`This is the browser's copy of ${coco.path}. If the file has changed, open the folder again.`);
}

/** The other tab may have opened a newer COCO file, so this starts from what that tab kept. */
export function continueHere(): Promise<void> {
  question.value = undefined;
  return reopenLastFolder();
}

export function closeFolder(): Promise<void> {
  session.value = undefined;
  history.replaceState(null, '');
  return saveFolder(undefined);
}

export function copyOtherWork(): void {
  const open = session.peek();
  if (open) openProject(open.files, open.editor.project.coco, { copyFrom: open.otherWork, areKept: true });
}

export function discardWork(): void {
  const open = session.peek();
  if (!open || !confirm('Discard every change that you made to these photos?')) return;
  edit(discardAll);
  // Earlier exports are forgotten too, so one that is opened later counts as an ordinary COCO file.
  update({ exports: open.exports.map((list) => (list.length > 0 ? [] : list)) });
}

export function exportLabels(): void {
  const open = session.peek();
  if (!open) return;
  const { project, sheets } = open.editor;
  const { text, filed } = exportCoco(project, sheets);
  download(nameOf(project.coco.path), text);
  const time = Date.now();
  update({
    exports: open.exports.map((exports, i) => withExport({ base: project.photos[i], exports }, { ...filed[i], time })),
  });
  const left = filed.filter(({ isLabelled }) => !isLabelled).length;
  if (left > 0) tell(`Left out of the export: ${plural(left, 'photo')} not marked done or empty.`);
}
