import { type Box, InputError } from '@viewsphere/core';
import { checkBox, naming } from '@viewsphere/core/internal';
import { isEmptyBox } from '../annotations/coco.ts';
import { checkUnambiguous, showsDecimalComma, toNumber } from '../annotations/fields.ts';
import { checkBoxCount } from '../annotations/limits.ts';
import { numberedLines } from '../text.ts';
import { addTo, type FoundBox } from './found-box.ts';

// A row is: frame, id, left, top, width, height, score, and then a class and a visibility, or a place in the world.
const NAMES = ['the frame', 'the id', 'the left edge', 'the top edge', 'the width', 'the height'];
const UNKNOWN = -1;

/** Trackers write commas or spaces, and spreadsheets semicolons. */
function splitRow(line: string): string[] {
  // A comma within a quoted number, such as "1,5", separates nothing.
  const comma = line.includes('"') ? /\s*,(?!\d[\d.]*")\s*/ : /\s*,\s*/;
  const separator = [/\s*;\s*/, /\s*\t\s*/, comma].find((each) => each.test(line)) ?? /\s+/;
  return line
    .replace(/[,;]+$/, '')
    .split(separator)
    .map((cell) => cell.replace(/^"(.*)"$/, '$1'));
}

const isNumber = (cell: string): boolean => /^[-+−]?[.,]?\d[\d.,e+-]*$/i.test(cell.normalize('NFKC'));

/** A title, headings or an empty row of a spreadsheet. */
const isAside = (line: string): boolean => !isNumber(splitRow(line)[0]) && splitRow(line).filter(isNumber).length < 4;

/** Judges by the first row, which may have one bad cell. YOLO's rows are numbers too, but their sizes are at most 1. */
export function looksLikeMot(start: string): boolean {
  const [line] = [...numberedLines(start)].find(([each]) => !isAside(each)) ?? [''];
  const cells = splitRow(line);
  const faults = cells.filter((cell) => !isNumber(cell)).length;
  const beginsWhole = cells
    .slice(0, 2)
    .every((cell) => Number.isInteger(Number(cell.normalize('NFKC').replace('−', '-'))));
  const isYolo = Number(cells[4]) <= 2 && Number(cells[3]) <= 2;
  return cells.length >= NAMES.length && beginsWhole && (/[,;]/.test(line) ? faults <= 1 : faults === 0 && !isYolo);
}

function parseRow(cells: readonly string[], hasDecimalCommas: boolean): number[] {
  if (cells.length < NAMES.length) throw new InputError('a MOT row begins with frame, id, left, top, width, height');
  for (const [i, name] of NAMES.entries()) checkUnambiguous(name, cells[i], hasDecimalCommas);
  const values = cells.map((cell, i) => toNumber(NAMES[i] ?? `value ${i + 1}`, cell));
  if (!Number.isInteger(values[0]) || values[0] < 0) throw new InputError(`${values[0]} is no frame's number`);
  if (!Number.isInteger(values[1])) throw new InputError(`${values[1]} is no id`);
  const box = values.slice(2, 6) as unknown as Box;
  if (!isEmptyBox(box)) checkBox(box);
  return values;
}

/** The boxes of a MOTChallenge file, by frame from 0. Its frames count from 1, unless it has a frame 0. */
export function parseMot(text: string): Map<number, FoundBox[]> {
  checkBoxCount(text, '\n');
  const lines = [...numberedLines(text)].filter(([line]) => !isAside(line));
  const hasDecimalCommas = lines.some(([line]) => splitRow(line).some(showsDecimalComma));
  const rows = lines.map(([line, number]) =>
    naming(`line ${number}`, () => parseRow(splitRow(line), hasDecimalCommas)),
  );
  const firstFrame = rows.some(([frame]) => frame === 0) ? 0 : 1;
  // The eighth column is a class or a world coordinate, and only classes are all whole numbers.
  const hasClasses = rows.every((row) => Number.isInteger(row[7]) && row[7] >= 0);
  const byFrame = new Map<number, FoundBox[]>();
  for (const [frame, id, left, top, width, height, score = UNKNOWN, classNumber] of rows) {
    if (width === 0 || height === 0) continue;
    addTo(byFrame, frame - firstFrame, {
      box: [left, top, width, height],
      ...(hasClasses && { classNumber }),
      ...(id >= 0 && { id }),
      ...(score !== UNKNOWN && { score }),
    });
  }
  return byFrame;
}
