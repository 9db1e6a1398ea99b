import { InputError, type Point } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { checkUnambiguous, showsDecimalComma, toNumber } from './annotations/fields.ts';
import { decodeText } from './text.ts';

export interface GroundPointRow {
  readonly pixel: Point;
  /** In metres. */
  readonly position: readonly [east: number, north: number];
}

const NAMES = ['x', 'y', 'east', 'north'];
const HEADINGS = [
  /^(pixel|image)?(x|u)(px|pixels?)?$/,
  /^(pixel|image)?(y|v)(px|pixels?)?$/,
  /^(e|east(ing)?)m?$/,
  /^(n|north(ing)?)m?$/,
];
const DELIMITERS = [';', '\t', '|', ',', ' '];

const isNumeric = (cell: string): boolean => /^[-+−]?[.,]?\d/.test(cell.normalize('NFKC'));

function findColumns(row: readonly string[]): number[] | undefined {
  const keys = row.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[([].*[)\]]|[^a-z]/g, ''),
  );
  const columns = HEADINGS.map((heading) => keys.findIndex((key) => heading.test(key)));
  return columns.includes(-1) ? undefined : columns;
}

function toPoint(cells: readonly string[], hasDecimalCommas: boolean): GroundPointRow {
  for (const [i, name] of NAMES.entries()) checkUnambiguous(name, cells[i], hasDecimalCommas, Infinity);
  const [x, y, east, north] = NAMES.map((name, i) => toNumber(name, cells[i]?.replace(/ ?m$/, '')));
  return { pixel: [x, y], position: [east, north] };
}

/**
 * Reads a table of points on the ground, as text or UTF-8 bytes: a pixel's `x` and `y`, then metres `east` and `north`.
 * With those headings the columns may be in any order, and there may be others.
 *
 * @example
 * const ground = { points: await parseGroundPoints(await readFile('points.csv')) };
 * detector.detect(photo, { ground });
 */
export async function parseGroundPoints(content: string | Uint8Array): Promise<GroundPointRow[]> {
  const { default: Papa } = await import('papaparse');
  const text = (typeof content === 'string' ? content : decodeText(content)).replace(/\r\n?/g, '\n');
  for (const delimiter of DELIMITERS) {
    const table = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((row) =>
      row.map((cell) => cell.trim()),
    );
    const rows = delimiter === ' ' ? table.map((row) => row.filter(Boolean)) : table;
    const headingRow = rows.findIndex(findColumns);
    const columns = headingRow < 0 ? undefined : findColumns(rows[headingRow]);
    const body = rows
      .map((row, i) => ({ number: i + 1, cells: columns?.map((column) => row[column] ?? '') ?? row.filter(Boolean) }))
      .slice(headingRow + 1)
      // Titles, notes and units hold no numbers, or one at most.
      .filter(({ cells }) => cells.filter(isNumeric).length > 1);
    if (!columns && !body.some(({ cells }) => cells.length === NAMES.length)) continue;
    const otherHeadings =
      !columns && rows.slice(0, body[0].number - 1).find((row) => row.filter(Boolean).length === NAMES.length);
    if (otherHeadings && delimiter !== ' ')
      throw new InputError(`the headings must be x, y, east and north, not ${otherHeadings.join(', ')}`);
    const hasDecimalCommas = body.some(({ cells }) => cells.some(showsDecimalComma));
    return body.map(({ number, cells }) =>
      naming(`row ${number}`, () => {
        const isTooLong = columns
          ? rows[number - 1].slice(rows[headingRow].length).some(Boolean)
          : cells.length > NAMES.length;
        if (isTooLong)
          throw new InputError('it has too many cells: write decimals with a point, or put semicolons between cells');
        return toPoint(cells, hasDecimalCommas);
      }),
    );
  }
  throw new InputError('ground points are rows of x,y,east,north: a pixel, and its place in metres');
}
