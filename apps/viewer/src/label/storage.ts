// Work is kept in the browser's database as it is done, so a reload or a crash loses nothing.
import { createStore, delMany, get, getMany, set } from 'idb-keyval';
import type { OpenedFile } from '../media/files.ts';
import { tell } from '../shell/status.ts';
import type { Sheet } from './project.ts';

/** Up to this size the photos are kept too. A larger folder has to be opened again. */
const MAX_KEPT_BYTES = 300_000_000;
const store = createStore('viewsphere', 'labels');

/** The same photo finds its work again, whatever else is in its folder and whichever folder above it is opened. */
const keyOf = ({ file }: OpenedFile): string => `sheet:${file.size}:${file.lastModified}:${file.name}`;

function warn(): undefined {
  tell('This browser cannot save your work, so export it before you leave the page.', 'error');
}

/** Copies of one photo in several subfolders each have their own work. */
export function storageKeys(photos: readonly OpenedFile[]): string[] {
  const seen = new Set<string>();
  return photos.map((photo) => {
    const key = seen.has(keyOf(photo)) ? `${keyOf(photo)}:${photo.path}` : keyOf(photo);
    seen.add(key);
    return key;
  });
}

export async function saveSheet(key: string, sheet: Sheet | undefined): Promise<void> {
  await set(key, sheet, store).catch(warn);
}

export async function loadSheets(keys: string[]): Promise<(Sheet | undefined)[]> {
  return (await getMany(keys, store).catch(warn)) ?? [];
}

export function forgetSheets(keys: string[]): Promise<void> {
  return delMany(keys, store);
}

/** No files means that a folder was open but is too large to keep. */
export async function saveFolder(files: readonly OpenedFile[] | undefined): Promise<void> {
  await set('folder', files && [], store).catch(warn);
  const bytes = files?.reduce((total, { file }) => total + file.size, 0) ?? Infinity;
  // The quota may refuse the photos and still hold the work.
  if (bytes <= MAX_KEPT_BYTES) await set('folder', files, store).catch(() => {});
}

export function loadFolder(): Promise<OpenedFile[] | undefined> {
  return get('folder', store).catch(warn);
}
