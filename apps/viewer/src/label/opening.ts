import { batch, signal } from '@preact/signals';
import { InputError } from '@viewsphere/core';
import { naming, plural } from '@viewsphere/core/internal';
import { classKey } from '@viewsphere/io/internal';
import { type CocoDocument, parseCoco } from '@viewsphere/io/portable';
import { download, type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { classModel, classModels, takeModels } from '../shell/models.ts';
import { attempt, messageOf, tell } from '../shell/status.ts';
import { exportCoco, isExported } from './export-coco.ts';
import { createProject, reconcile } from './project.ts';
import { className, folder, goToPhoto, history, isFinished, proposer, sheets } from './state.ts';
import { forgetSheets, loadFolder, loadSheets, saveFolder, storageKeys } from './storage.ts';

interface Annotations extends OpenedFile {
  readonly coco: CocoDocument;
}

/** Set when a folder has several COCO files, until one is chosen. */
export const undecided = signal<{ photos: readonly OpenedFile[]; choices: readonly Annotations[] } | undefined>(
  undefined,
);
/** The last folder was too large to keep, so it must be opened again. */
export const mustReopen = signal(false);

async function readAnnotations(files: readonly OpenedFile[]): Promise<Annotations[]> {
  const found: Annotations[] = [];
  const problems: string[] = [];
  for (const opened of ofKind(files, 'annotations')) {
    try {
      const coco = await naming(opened.path, async () => {
        if (/\.json$/i.test(opened.path)) return parseCoco(new Uint8Array(await opened.file.arrayBuffer()));
        throw new InputError('only COCO is read here. Convert other labels with: viewsphere inspect FOLDER --json');
      });
      found.push({ ...opened, coco });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  if (found.length === 0 && problems.length > 0) tell(`No labels were loaded. ${problems[0]}`, 'error');
  return found;
}

export async function startProject(photos: readonly OpenedFile[], annotations?: Annotations): Promise<void> {
  const project = createProject(
    photos.map(({ path }) => path),
    annotations?.coco,
    annotations?.path,
  );
  const keys = storageKeys(photos);
  const saved = (await loadSheets(keys)).map((sheet, i) => sheet && reconcile(sheet, project.photos[i]));
  const firstBox = project.photos.flatMap((photo, i) => (saved[i] ?? photo).boxes)[0];
  batch(() => {
    folder.value = { ...project, keys, files: photos.map(({ file }) => file) };
    sheets.value = keys.map((_, i) => saved[i]);
    history.value = { undo: [], redo: [] };
    undecided.value = undefined;
    className.value = firstBox?.className ?? project.coco.categories[0]?.name ?? className.value;
    proposer.value ??= classModels.value.find(({ name }) => name === classKey(className.value));
    goToPhoto(project.photos.findIndex((photo, i) => !isFinished(photo, saved[i])));
  });
  const restored = saved.filter(Boolean).length;
  const absent = project.coco.images.length - project.photos.filter(({ image }) => image).length;
  if (restored > 0) tell(`Your work on ${plural(restored, 'photo')} is back.`);
  if (absent > 0) tell(`${plural(absent, 'photo')} in ${project.cocoPath} could not be found. Their labels are kept.`);
  const kept = annotations ? [...photos, { path: annotations.path, file: annotations.file }] : photos;
  await saveFolder(kept);
}

export async function openForLabelling(files: readonly OpenedFile[]): Promise<void> {
  const before = classModel.value;
  const others = await takeModels(files);
  if (classModel.value !== before) proposer.value = classModel.value;
  await attempt('Opening the photos', async () => {
    const choices = await readAnnotations(others);
    const given = ofKind(others, 'image');
    // A COCO file on its own is meant for the photos that are open.
    const open = folder.value?.photos.map(({ path }, i) => ({ path, file: folder.value?.files[i] as File })) ?? [];
    const photos = given.length === 0 && choices.length > 0 ? open : given;
    if (photos.length === 0) refuse(others, 'a photo. Open the folder that holds the photos');
    else if (choices.length > 1) undecided.value = { photos, choices };
    else await startProject(photos, choices[0]);
  });
}

export async function reopenLastFolder(): Promise<void> {
  const files = folder.value ? undefined : await loadFolder();
  mustReopen.value = files?.length === 0;
  if (files?.length && !folder.value) await openForLabelling(files);
}

export function closeFolder(): Promise<void> {
  folder.value = undefined;
  return saveFolder(undefined);
}

export async function discardWork(): Promise<void> {
  if (!folder.value || !confirm('Discard every change that you made to these photos? This cannot be undone.')) return;
  await forgetSheets([...folder.value.keys]);
  sheets.value = sheets.value.map(() => undefined);
  history.value = { undo: [], redo: [] };
  goToPhoto(0);
}

export function exportLabels(): void {
  const project = folder.value;
  if (!project) return;
  const byPath = new Map(project.photos.map(({ path }, i) => [path, sheets.value[i]]));
  download(
    project.cocoPath.split('/').at(-1) as string,
    JSON.stringify(exportCoco(project, (path) => byPath.get(path))),
  );
  const left = project.photos.filter((photo, i) => !isExported(photo, sheets.value[i])).length;
  if (left > 0) tell(`Left out of the export: ${plural(left, 'photo')} not yet marked done or empty.`);
}
