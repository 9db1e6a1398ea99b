import { InputError } from '@viewsphere/core';
import { errorAt, quote } from '@viewsphere/core/internal';
import { numberedLines } from '../text.ts';

/** Text is decoded a block at a time, as a large mesh is longer than the longest string. */
const BLOCK_BYTES = 1 << 22;
const LINE_FEED = 10;

/** Calls `onLine` with the words of each line of a text mesh, without # comments. A final \ continues a line. */
export function forEachLine(bytes: Uint8Array, onLine: (words: string[]) => void): void {
  let linesBefore = 0;
  let carried = '';
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(LINE_FEED, from + BLOCK_BYTES) + 1 || bytes.length;
    // Only numbers matter here, so names in another encoding may come out wrong.
    const text = new TextDecoder().decode(bytes.subarray(from, to));
    if (text.startsWith('\uFFFD\uFFFD')) throw new InputError('this is not UTF-8 text: save it again as UTF-8');
    let last = 0;
    try {
      for (const [line, number] of numberedLines(text)) {
        last = number;
        const comment = line.indexOf('#');
        const content = carried + (comment < 0 ? line : line.slice(0, comment).trimEnd());
        carried = content.endsWith('\\') ? `${content.slice(0, -1)} ` : '';
        if (content && !carried) onLine(content.split(/\s+/));
      }
    } catch (error) {
      throw errorAt(`line ${linesBefore + last}`, error);
    }
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) linesBefore++;
    from = to;
  }
}

/** Exporters that follow the system's locale write decimal commas. */
export function parseWord(word: string | undefined): number {
  let value = Number(word);
  if (Number.isNaN(value)) value = Number(word?.replace(',', '.'));
  if (Number.isFinite(value)) return value;
  throw new InputError(word === undefined ? 'a number is missing' : `${quote(word)} is not a number`);
}

/** Scanners write "nan" for normals and texture coordinates. The builder refuses it in a position. */
export const parseMeasure = (word: string): number => (/^-?nan/i.test(word) ? Number.NaN : parseWord(word));
