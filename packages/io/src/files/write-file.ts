import { accessSync, chmodSync, constants, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { lookAt } from './read-file.ts';

/** Hidden, and random since jobs on several machines may share a folder and a process id. */
const draftName = (name: string): string => `.${name.slice(0, 50)}.${Math.random().toString(36).slice(2)}.tmp`;

/** A hidden file that belongs to another: beside the real file if that is a link, so that all its names share one. */
export function hiddenBeside(path: string, extension: string): string {
  const real = lookAt(path) ? realpathSync(path) : path;
  return join(dirname(real), `.${basename(real)}.${extension}`);
}

/** Replaces a file so that a kill or a full disk leaves the old content or the new, whole. Makes missing folders. */
export function writeFileAtomically(path: string, content: Uint8Array | string): void {
  naming(path, () => {
    const old = lookAt(path);
    // Renaming over /dev/stdout or a pipe would replace it.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    const draft = join(dirname(target), draftName(basename(target)));
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content, { flush: true });
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function checkWritable(path: string): void {
  const old = lookAt(path);
  if (old?.isDirectory() || /[/\\]$/.test(path)) throw new InputError('this is a folder; give a file name');
  if (old) accessSync(path, constants.W_OK);
  if (old && !old.isFile()) return;
  let folder = dirname(resolve(path));
  while (!lookAt(folder) && folder !== dirname(folder)) folder = dirname(folder);
  // Only a real write tells: permissions say nothing about root, /proc or a full disk.
  const probe = join(folder, draftName(''));
  try {
    writeFileSync(probe, ' ');
  } finally {
    if (lookAt(probe)) rmSync(probe);
  }
}

function identityOf(path: string): string | undefined {
  const stats = lookAt(path);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/**
 * Throws now if a file could not be written later, or if it is one of `inputs` under any name. Changes nothing.
 * Several files must share one folder.
 */
export function checkOutput(output: string | readonly string[], inputs: readonly string[] = []): void {
  const paths = [output].flat();
  naming(`cannot write ${paths[0]}`, () => checkWritable(paths[0]));
  const existing = new Map(paths.map((path) => [identityOf(path), path]));
  existing.delete(undefined);
  for (const input of existing.size > 0 ? inputs : []) {
    const path = existing.get(identityOf(input));
    if (path) throw new InputError(`cannot write ${path}: it is one of the inputs`);
  }
}
