import { plural } from '@viewsphere/core/internal';
import type { FileKind } from '@viewsphere/io';
import { fileKindOf, isClutter, sortNaturally } from '@viewsphere/io/internal';
import { tell } from '../shell/status.ts';

export interface OpenedFile {
  /** From the folder that was opened, or just the name. */
  readonly path: string;
  readonly file: File;
  /** The name of the folder that was opened, if one was. */
  readonly folderName?: string;
}

export type Arrival = 'dropped' | 'pasted';

const REVOKE_MILLISECONDS = 60_000;

function tidy(files: readonly OpenedFile[], folderName?: string): OpenedFile[] {
  const byPath = new Map<string, File>();
  for (const { path, file } of files) {
    if (path.split('/').some(isClutter)) continue;
    // Loose files from several folders may share a name.
    let free = path;
    for (let copy = 2; byPath.has(free); copy++) free = `${copy}/${path}`;
    byPath.set(free, file);
  }
  return sortNaturally([...byPath.keys()]).map((path) => ({ path, file: byPath.get(path) as File, folderName }));
}

export function pickedFiles(list: FileList): OpenedFile[] {
  const files = [...list].map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name }));
  return tidy(files, list[0]?.webkitRelativePath.split('/')[0]);
}

async function readEntry(entry: FileSystemEntry, path: string): Promise<OpenedFile[]> {
  if (entry.isFile)
    return [{ path, file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: OpenedFile[][] = [];
  for (;;) {
    // A folder comes in batches, and the last is empty.
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found.flat();
    const wanted = batch.filter(({ name }) => !isClutter(name));
    found.push(...(await Promise.all(wanted.map((child) => readEntry(child, `${path}${path && '/'}${child.name}`)))));
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<OpenedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);
  const read = entries.map((entry) => readEntry(entry, entries.length === 1 ? '' : entry.name));
  return tidy((await Promise.all(read)).flat(), entries.length === 1 ? entries[0].name : undefined);
}

export function ofKind(files: readonly OpenedFile[], kind: FileKind): OpenedFile[] {
  // What is pasted or comes from a phone's gallery may have a type and no extension.
  return files.filter(({ path, file }) => (fileKindOf(path) ?? file.type.split('/')[0]) === kind);
}

/** Says that these files are of no use here. */
export function refuse(files: readonly OpenedFile[], wanted: string): void {
  const more = files.length > 1 ? ` It and ${plural(files.length - 1, 'other file')} were not opened.` : '';
  if (files.length > 0) tell(`${files[0].path} is not ${wanted}.${more}`, 'error');
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MILLISECONDS);
}
