import { InputError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';

/** What tools and spreadsheets write for "no value". */
const BLANK = /^(|-|na|n\/a|#n\/a|nan|null|none|unknown|unspecified|__undefined__)$/i;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && BLANK.test(value.trim()));
}

/** A number, or text that holds one, also with a decimal comma, a mark between thousands that cannot be a decimal one, or a unit. */
export function toNumber(name: string, value: unknown): number {
  let number = value;
  if (typeof value === 'string' && DECIMAL.test(value)) number = Number(value);
  else if (typeof value === 'string') {
    const text = value
      .normalize('NFKC')
      .trim()
      .replace(/ ?(°|deg|px)$/i, '')
      .replace(/(?<=\d) (?=\d{3}\b)/g, '')
      .replace('−', '-')
      .replace(/^(-?\d{1,3})([.,])(\d{3})(?!\2)[.,](?=\d+$)/, '$1$3.')
      .replace(',', '.');
    if (DECIMAL.test(text)) number = Number(text);
  }
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw new InputError(isBlank(value) ? `${name} is missing` : `${name} is ${quote(value)}, which is not a number`);
}

/** Whether a cell holds a comma that can only be a decimal one. */
export const showsDecimalComma = (cell: string): boolean => /^-?(\d+,(\d{1,2}|\d{4,})|0,\d+)$/.test(cell);

/** No picture is this wide, so 123,456 can only have a decimal comma. */
const MAX_PIXELS = 100_000;

/** Refuses a cell such as 1.250 in a file whose decimals have commas, and 1,250 in any other, if it could be 1250. */
export function checkUnambiguous(
  name: string,
  cell: string | undefined,
  commasAreDecimal: boolean,
  largest = MAX_PIXELS,
): void {
  const [mark, other] = commasAreDecimal ? ['.', 'point'] : [',', 'comma'];
  if (cell?.includes(mark) && /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(cell) && Number(cell.replace(/\D/g, '')) < largest) {
    throw new InputError(`${name} is ${quote(cell)}, whose ${other} may mark thousands: save without such separators`);
  }
}

export function toOptionalNumber(name: string, value: unknown): number | undefined {
  return isBlank(value) ? undefined : toNumber(name, value);
}

export function toFlag(name: string, value: unknown): boolean | undefined {
  if (isBlank(value)) return undefined;
  const text = typeof value === 'object' ? '' : String(value).trim();
  if (/^(1(\.0)?|true|yes|y)$/i.test(text)) return true;
  if (/^(0(\.0)?|false|no|n)$/i.test(text)) return false;
  throw new InputError(`${name} is ${quote(value)}, and must be true or false`);
}

/** The form in which class names are compared: case, outer spaces, a full stop and Unicode's variant forms do not count. */
export function classKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\.$/, '').toLowerCase();
}
