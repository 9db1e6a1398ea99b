// Work is kept in the browser's database as it is done, so a reload or a crash loses nothing.
import { createStore, get, getMany, keys, promisifyRequest, set } from 'idb-keyval';
import type { OpenedFile } from '../media/files.ts';
import { tell } from '../shell/status.ts';
import type { Store } from './saved-work.ts';

/** Up to this size the photos are kept too. A larger folder has to be opened again. */
const MAX_KEPT_BYTES = 300_000_000;
const database = createStore('viewsphere', 'labels');

function warn(): undefined {
  tell('This browser cannot save your work, so export it before you leave the page.', 'error');
}

export const store: Store = {
  keys: async () => (await keys<string>(database).catch(warn)) ?? [],
  read: async (wanted) => (await getMany(wanted, database).catch(warn)) ?? [],
  write: (entries) =>
    database('readwrite', (table) => {
      for (const [key, value] of entries) value === undefined ? table.delete(key) : table.put(value, key);
      return promisifyRequest(table.transaction);
    }).catch(warn),
};

/** No files means that a folder was open but is too large to keep. */
export async function saveFolder(files: readonly OpenedFile[] | undefined): Promise<void> {
  await set('folder', files && [], database).catch(warn);
  const bytes = files?.reduce((total, { file }) => total + file.size, 0) ?? Infinity;
  // The quota may refuse the photos and still hold the work.
  if (bytes <= MAX_KEPT_BYTES) await set('folder', files, database).catch(() => {});
}

export function loadFolder(): Promise<OpenedFile[] | undefined> {
  return get('folder', database).catch(warn);
}
