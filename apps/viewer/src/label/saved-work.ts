// Which saved work belongs to a project, and how it is laid over the project's file.
// A browser tells a page a folder's name but not its place, so a project is known by that name and its COCO file's path.

import { groupBy } from '@viewsphere/core/internal';
import { keysOfFormat1, type Sheet1, upgradeSheet } from './format-1.ts';
import { type MergedPhoto, mergeSaved, type SavedPhoto, withoutForeignBase } from './merge.ts';
import { NO_FILE, type Project } from './project.ts';

export interface PhotoFile {
  readonly path: string;
  readonly file: Pick<File, 'name' | 'size' | 'lastModified'>;
}

/** The browser's database, or a stand-in for it. */
export interface Store {
  keys(): Promise<string[]>;
  read(keys: string[]): Promise<unknown[]>;
  /** All or nothing. An undefined value removes its key. */
  write(entries: readonly (readonly [string, unknown])[]): Promise<void>;
}

const FORMAT = 2;
const PREFIX = `[${FORMAT},`;

type Key = [format: number, folderName: string, cocoPath: string, path: string, size: number, lastModified: number];

export function keysOf({ folderName, coco }: Project, files: readonly PhotoFile[]): string[] {
  return files.map(({ path, file }) =>
    JSON.stringify([FORMAT, folderName, coco.path, path, file.size, file.lastModified] satisfies Key),
  );
}

/** A photo with nothing to remember is not stored. */
export function toStored({ base: { boxes, isLabelled }, exports, sheet }: SavedPhoto): SavedPhoto | undefined {
  return sheet || exports.length > 0 ? { base: { boxes, isLabelled }, exports, sheet } : undefined;
}

/** Work on the same photos under another folder's name or another COCO file, as after renaming either. */
export interface OtherWork {
  readonly folderName: string;
  readonly cocoPath: string;
  /** For each photo. */
  readonly keys: readonly (string | undefined)[];
}

/** Offers the project that has work on the most of these photos. */
export async function findOtherWork(
  store: Store,
  { folderName, coco }: Project,
  files: readonly PhotoFile[],
): Promise<OtherWork | undefined> {
  const markOf = (path: string, size: number, time: number): string => `${size}:${time}:${path.split('/').at(-1)}`;
  const indices = groupBy([...files.keys()], (i) =>
    markOf(files[i].path, files[i].file.size, files[i].file.lastModified),
  );
  const found = (await store.keys())
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      const [, otherFolder, cocoPath, path, size, time] = JSON.parse(key) as Key;
      if (otherFolder === folderName && cocoPath === coco.path) return [];
      const twins = indices.get(markOf(path, size, time)) ?? [];
      const index = twins.length === 1 ? twins[0] : twins.find((i) => files[i].path === path);
      return index === undefined ? [] : { key, index, folderName: otherFolder, cocoPath };
    });
  const projects = groupBy(found, (one) => JSON.stringify([one.folderName, one.cocoPath]));
  const [most] = [...projects.values()].sort((a, b) => b.length - a.length);
  if (!most) return undefined;
  const keys = new Map(most.map(({ index, key }) => [index, key]));
  return { folderName: most[0].folderName, cocoPath: most[0].cocoPath, keys: files.map((_, i) => keys.get(i)) };
}

async function readAll<Value>(store: Store, keys: readonly (string | undefined)[]): Promise<(Value | undefined)[]> {
  const stored = new Set(await store.keys());
  const wanted = keys.filter((key): key is string => key !== undefined && stored.has(key));
  const values = await store.read(wanted);
  const byKey = new Map<string | undefined, unknown>(wanted.map((key, i) => [key, values[i]]));
  return keys.map((key) => byKey.get(key) as Value | undefined);
}

/**
 * Gives each photo's work, merged with the project's file, and stores it so.
 * Work that knows no folder, from loose files or the first format, moves to the first project that has its photos.
 * Work from `other` is copied, for photos that have none of their own.
 */
export async function restoreWork(
  store: Store,
  project: Project,
  files: readonly PhotoFile[],
  other?: OtherWork,
): Promise<(MergedPhoto | undefined)[]> {
  const { photos } = project;
  const [keys, looseKeys] = [project, { ...project, folderName: '' }].map((one) => keysOf(one, files));
  const firstKeys = keysOfFormat1(files);
  const [own, loose, copied] = await Promise.all(
    [keys, looseKeys, other?.keys ?? []].map((list) => readAll<SavedPhoto>(store, list)),
  );
  const upgraded = (await readAll<Sheet1>(store, firstKeys)).map(
    (sheet, i) => sheet && upgradeSheet(sheet, photos[i], project),
  );
  const adopted = withoutForeignBase(
    photos,
    photos.map((_, i) => copied[i] ?? upgraded[i]),
  );
  const saved = photos.map((_, i) => own[i] ?? loose[i] ?? adopted[i]);

  // A folder that is opened without its file says nothing about that file, so nothing is merged.
  const hasFile = project.coco !== NO_FILE;
  const merged = hasFile
    ? mergeSaved(photos, saved)
    : saved.map((photo, i) => photo && { ...photo, base: photos[i], hasConflict: false });
  const entries = merged.flatMap((photo, i): [string, unknown][] => {
    if (!photo) return [];
    const entry: [string, unknown] = [keys[i], hasFile ? toStored(photo) : saved[i]];
    if (own[i] || (!loose[i] && copied[i])) return [entry];
    return [entry, [loose[i] ? looseKeys[i] : firstKeys[i], undefined]];
  });
  await store.write(entries);
  return merged;
}
