import { type Box, InputError } from '@viewsphere/core';
import { naming, quote } from '@viewsphere/core/internal';
import Papa from 'papaparse';
import { fileKindOf } from '../file-kind.ts';
import { cleanAttributes } from './attributes.ts';
import type { CocoDocument } from './coco.ts';
import { CocoBuilder } from './coco-builder.ts';
import { checkUnambiguous, isBlank, toFlag, toNumber, toOptionalNumber } from './fields.ts';
import { checkBoxCount } from './limits.ts';

/** The spellings of each column's heading, after `headingKey`. Beside `w`, `width` is the image's, so it comes last. */
const HEADINGS = {
  image: ['image', 'filename', 'file', 'imagename', 'imagepath', 'imagefile', 'path', 'photo'],
  class: ['class', 'label', 'classname', 'category', 'labelname'],
  x: ['x', 'bboxx'],
  y: ['y', 'bboxy'],
  width: ['bboxwidth', 'w', 'width'],
  height: ['bboxheight', 'h', 'height'],
  imageWidth: ['imagewidth'],
  imageHeight: ['imageheight'],
  xmin: ['xmin', 'x1'],
  ymin: ['ymin', 'y1'],
  xmax: ['xmax', 'x2'],
  ymax: ['ymax', 'y2'],
  azimuth: ['azimuth', 'azimuthdeg', 'azimuthdegrees'],
  elevation: ['elevation', 'elevationdeg', 'elevationdegrees'],
  iscrowd: ['iscrowd', 'ignore', 'ignored'],
  difficult: ['difficult'],
  clear: ['clear'],
  occluded: ['occluded'],
  truncated: ['truncated'],
  instance: ['instance'],
};

type Column = keyof typeof HEADINGS;
type Columns = Partial<Record<Column, number>>;

const SIZE_COLUMNS = ['x', 'y', 'width', 'height'] as const;
const CORNER_COLUMNS = ['xmin', 'ymin', 'xmax', 'ymax'] as const;
const DELIMITERS = [',', ';', '\t', '|'];
/** Titles and notes may stand above the headings. */
const MAX_TITLE_ROWS = 50;

/** Drops case, spacing and a unit in brackets. */
const headingKey = (heading: string): string => heading.toLowerCase().replace(/[([][^([]*[)\]]|[^a-z\d]/g, '');

function findColumns(row: readonly string[]): Columns | undefined {
  const keys = row.map(headingKey);
  const columns: Columns = {};
  for (const [column, spellings] of Object.entries(HEADINGS)) {
    const key = spellings.find((spelling) => keys.includes(spelling));
    if (key) columns[column as Column] = keys.indexOf(key);
  }
  const has = (names: readonly Column[]): boolean => names.every((name) => name in columns);
  if (!(has(['image', 'class']) && (has(SIZE_COLUMNS) || has(CORNER_COLUMNS)))) return undefined;
  const twice = Object.values(columns).find((at) => keys.lastIndexOf(keys[at]) !== at);
  if (twice !== undefined) throw new InputError(`two columns are headed ${quote(row[twice])}`);
  return columns;
}

function findTable(text: string): { delimiter: string; headingRow: number; headings: string[]; columns: Columns } {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text.slice(0, 65_536), { delimiter, preview: MAX_TITLE_ROWS });
    for (const [headingRow, row] of data.entries()) {
      const columns = findColumns(row);
      if (columns) return { delimiter, headingRow, headings: row, columns };
    }
  }
  throw new InputError(
    'no row has the headings image, class, and either x, y, width, height or xmin, ymin, xmax, ymax',
  );
}

/** A cell such as 12,5 shows that the table's commas are decimal. Between commas, it has quotes around it. */
function hasDecimalCommas(text: string, delimiter: string): boolean {
  const edge = delimiter === ',' ? '"' : `[${delimiter}"\\n]`;
  return new RegExp(`${edge} *-?(\\d+,(\\d{1,2}|\\d{4,})|(0|\\d{4,}),\\d+) *(${edge}|$)`).test(text);
}

/** Parses a table with one box a row. A row with an image and no box is background. */
export function parseCsv(content: string): CocoDocument {
  // Files that were joined or edited by hand mix their line ends.
  const text = content.replace(/\r\n?/g, '\n');
  checkBoxCount(text, '\n');
  const { delimiter, headingRow, headings, columns } = findTable(text);
  const hasCorners = !SIZE_COLUMNS.every((name) => name in columns);
  const boxColumns = hasCorners ? CORNER_COLUMNS : SIZE_COLUMNS;
  const commasAreDecimal = hasDecimalCommas(text, delimiter);
  const coco = new CocoBuilder();

  function addRow(row: readonly string[]): void {
    const cell = (name: Column): string | undefined => row[columns[name] ?? -1]?.trim();
    if (row.every((value) => !value.trim()) || cell('image') === headings[columns.image ?? 0].trim()) return;
    if (row.slice(headings.length).some((value) => value.trim())) {
      throw new InputError('it has more cells than there are headings: put quotes around values that hold a comma');
    }
    const [fileName, className] = [cell('image'), cell('class')];
    // A note, a row of units, or a spreadsheet's totals.
    const isTotal = !className && /^(grand |sub)?(totals?|sum|average|mean):?$/i.test(fileName ?? '');
    const hasNumbers = boxColumns.some((name) => /\d/.test(cell(name) ?? ''));
    if (isTotal || (fileKindOf(fileName ?? '') !== 'image' && !hasNumbers)) return;
    if (!fileName || fileName.includes('\0')) throw new InputError('the image is missing');
    // Beside corners, width and height are the image's, as in TensorFlow's tables.
    const [width, height] = (['width', 'height'] as const).map((side) => toOptionalNumber(side, cell(side)));
    if (boxColumns.every((name) => isBlank(cell(name)))) {
      coco.image(fileName);
      return;
    }
    if (!className) throw new InputError('the class is missing');
    for (const name of boxColumns) checkUnambiguous(name, cell(name), commasAreDecimal);
    const [x, y, third, fourth] = boxColumns.map((name) => toNumber(name, cell(name)));
    const box: Box = hasCorners ? [x, y, third - x, fourth - y] : [x, y, third, fourth];
    const isImageSize = hasCorners && Math.abs((width ?? 0) - box[2]) + Math.abs((height ?? 0) - box[3]) > 2;
    const stated = (['azimuth', 'elevation', 'clear', 'occluded', 'truncated', 'instance'] as const)
      .filter(cell)
      .map((name) => [name, cell(name)]);
    const size = isImageSize
      ? { width, height }
      : {
          width: toOptionalNumber('the image width', cell('imageWidth')),
          height: toOptionalNumber('the image height', cell('imageHeight')),
        };
    const isCrowd = toFlag('iscrowd', cell('iscrowd'));
    const difficult = !isCrowd && toFlag('difficult', cell('difficult'));
    coco.addBox(coco.image(fileName, size), {
      className,
      box,
      ignored: isCrowd || difficult,
      attributes: { ...cleanAttributes(Object.fromEntries(stated)), ...(difficult && { difficult }) },
    });
  }

  let number = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
    if (number++ <= headingRow) return;
    naming(`row ${number}`, () => {
      if (errors.some(({ code }) => code === 'MissingQuotes')) throw new InputError('a quotation mark is never closed');
      addRow(data);
    });
  };
  Papa.parse(text, { delimiter, newline: '\n', step });
  return coco.finish();
}
