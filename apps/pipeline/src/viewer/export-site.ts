import { rmSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  checkOutput,
  isFile,
  isFolder,
  listFolder,
  readBytes,
  writeFileAtomically,
} from '@viewsphere/io/internal/node';
import { guardOutput, type Protection } from '../outputs/guard.ts';
import { MODEL_LIST, type Site } from './site.ts';

/** How an export names the models that it was given. */
const GIVEN_MODEL = /^models\/\d+\.vsm$/;

/** The models that an earlier export put in the folder, or undefined if there was none. */
function findExportedModels(folder: string): Set<string> | undefined {
  const [page, list] = ['index.html', MODEL_LIST].map((name) => join(folder, name));
  if (!isFile(page) || !isFile(list) || !readBytes(page).includes('viewsphere')) return undefined;
  let listed: unknown[];
  try {
    listed = JSON.parse(readBytes(list).toString()).map(({ path }: { path: unknown }) => path);
  } catch {
    return undefined;
  }
  const present = isFolder(join(folder, 'models')) ? listFolder(join(folder, 'models')).files : [];
  const paths = present.map((path) => relative(folder, path).replaceAll('\\', '/'));
  // An export writes its list last, so a model that is newer than the list has been replaced by the user.
  const isUnchanged = (path: string): boolean => statSync(join(folder, path)).mtimeMs <= statSync(list).mtimeMs;
  return new Set(paths.filter((path) => GIVEN_MODEL.test(path) || (listed.includes(path) && isUnchanged(path))));
}

/** Writes the site into a folder. Models of an earlier export that are not in this one go, lest they be published. */
export function exportSite(site: Site, folder: string, protection: Protection): void {
  const earlier = findExportedModels(folder);
  for (const [name, bytes] of site) {
    const isOwn = (path: string): boolean =>
      readBytes(path).equals(bytes) || (earlier !== undefined && (!name.startsWith('models/') || earlier.has(name)));
    guardOutput(join(folder, name), { noun: 'part of an earlier export', isOwn }, protection);
  }
  const withdrawn = [...(earlier ?? [])].filter((name) => !site.has(name)).map((name) => join(folder, name));
  if (withdrawn.length > 0) checkOutput(withdrawn, protection.inputs);
  const listLast = [...site].sort(([a], [b]) => Number(a === MODEL_LIST) - Number(b === MODEL_LIST));
  for (const [name, bytes] of listLast) writeFileAtomically(join(folder, name), bytes);
  for (const path of withdrawn) rmSync(path);
}
