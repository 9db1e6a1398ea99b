import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { naming } from '@viewsphere/core/internal';
import { type FileKind, fileKindOf, isClutter, sortNaturally } from '../file-kind.ts';
import { isFolder } from './read-file.ts';

export interface FolderContent {
  readonly files: string[];
  readonly folders: string[];
}

/** The paths directly in a folder, in natural order, without hidden files and other clutter. */
export function listFolder(folder: string): FolderContent {
  const content: FolderContent = { files: [], folders: [] };
  for (const entry of naming(folder, () => readdirSync(folder, { withFileTypes: true }))) {
    if (isClutter(entry.name)) continue;
    const path = join(folder, entry.name);
    content[entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path)) ? 'folders' : 'files'].push(path);
  }
  return { files: sortNaturally(content.files), folders: sortNaturally(content.folders) };
}

/** The files in a folder and all folders below it, in natural order; with `kind`, only those of that kind. */
export function listFiles(folder: string, kind?: FileKind): string[] {
  const seen = new Set<string>();
  const walk = (path: string): string[] => {
    const real = naming(path, () => realpathSync(path));
    if (seen.has(real)) return [];
    seen.add(real);
    const { files, folders } = listFolder(path);
    return files.filter((file) => !kind || fileKindOf(file) === kind).concat(folders.flatMap(walk));
  };
  return walk(folder);
}
