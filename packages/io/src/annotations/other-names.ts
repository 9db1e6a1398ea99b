import { unescape as decodePercents } from 'node:querystring';

/** Names written on another system may differ in case or in the encoding of accents. */
export const looseKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/**
 * A name as written, then as it may have been before Label Studio exported it. That tool writes the address at which
 * it served the image, and puts eight hexadecimal digits before the name of an upload.
 */
export function possibleNames(written: string): string[] {
  const decoded = decodePercents(written.replace(/^[^?]*\?d=/, '')).replaceAll('\\', '/');
  const original = decoded.replace(/(^|\/)[\da-f]{8}(?:-|__)(?=[^/]+$)/, '$1');
  return [...new Set([written.replaceAll('\\', '/'), decoded, original])];
}
