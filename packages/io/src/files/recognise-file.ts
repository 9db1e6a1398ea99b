import { type FileKind, fileKindOf } from '../file-kind.ts';
import { readStart } from './read-file.ts';

/** What a file holds: by its extension, or if that says nothing, by its first bytes. */
export function recogniseFile(path: string): FileKind {
  const named = fileKindOf(path);
  if (named) return named;
  const start = readStart(path, 64).toString('latin1');
  if (/^.{4}\0{4}\{/s.test(start)) return 'model';
  return start.includes('\0') && !start.startsWith('PK') ? 'image' : 'annotations';
}
