import { unescape as decodePercents } from 'node:querystring';

/** Names written on another system may differ in case or in the encoding of accents. */
export const looseKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/** Eight digits may also be a date or a padded count, and then they belong to the name. */
const UPLOAD_PREFIX = /(^|\/)(?!(?:19|20)\d\d[01]\d[0-3]\d|0000)[\da-f]{8}(?:-|__)(?=[^/]+$)/;

/**
 * A name as written, then as it may have been before Label Studio exported it. That tool writes the address at which
 * it served the image, and puts eight hexadecimal digits before the name of an upload.
 */
export function possibleNames(written: string): string[] {
  const decoded = decodePercents(written.replace(/^[^?]*\?d=/, '')).replaceAll('\\', '/');
  const original = decoded.replace(UPLOAD_PREFIX, '$1');
  return [...new Set([written.replaceAll('\\', '/'), decoded, original])];
}
