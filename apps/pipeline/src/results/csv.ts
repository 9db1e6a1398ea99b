import type { Detection } from '@viewsphere/detection';
import Papa from 'papaparse';
import { type Destination, pictureName } from './naming.ts';
import { CSV_START } from './recognise-results.ts';
import { openText, type Sink } from './sink.ts';

const HEADINGS = `${CSV_START},roll,right,down,ahead,size_width,size_height,size_length,east,north,heading,speed`;
/** A spreadsheet would run a cell that starts with one of these. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** Spreadsheets in many countries split at semicolons. */
const STYLE = { newline: '\n', escapeFormulae: FORMULA, quotes: (cell: unknown) => /[;\t]/.test(String(cell)) };

const orBlanks = (values: readonly unknown[] | undefined, count: number): readonly unknown[] =>
  values ?? Array(count).fill('');

export function openSink(destination: Destination): Sink<Detection> {
  const text = openText(destination.output);
  text.write(`${HEADINGS}\n`);
  return {
    write(outcome) {
      const { place, found } = outcome;
      // "./" disarms a file name and still leads to the file.
      const image = pictureName(outcome, destination).replace(FORMULA, './$&');
      const moment = 'frame' in place ? [place.frame, place.time] : ['', ''];
      const rows = found.map(({ class: className, box, score, id, viewpoint, pose, size, ground }) => [
        ...[image, className, ...box],
        ...[viewpoint.azimuth, viewpoint.elevation, viewpoint.distance, viewpoint.name, viewpoint.confidence],
        ...[score, id, ...moment, viewpoint.roll],
        ...[...orBlanks(pose?.translation, 3), ...orBlanks(size, 3)],
        ...[...orBlanks(ground?.position, 2), ground?.heading, ground?.speed],
      ]);
      if (rows.length > 0) text.write(`${Papa.unparse(rows, STYLE)}\n`);
    },
    close: text.close,
  };
}
