import { InputError, turnDegrees, wrapDegrees } from '@viewsphere/core';
import { naming, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { numberedLines } from '../text.ts';
import type { BoxEntry } from './coco-builder.ts';
import { classKey, toNumber } from './fields.ts';
import { checkBoxCount } from './limits.ts';

// A row is: type, truncated, occluded, alpha, left, top, right, bottom, 3 sizes, 3 coordinates, rotation_y, [score].
const FIELDS = 15;
const NUMBER = /^[-+]?[.,\d]+(e[-+]?\d+)?$/i;
/** KITTI writes -10 for an unknown angle. */
const UNKNOWN_ALPHA = -10;
/** Alpha is relative to the line of sight, as azimuth is, and is 0 with the nose to the image's right. */
const AZIMUTH_AT_ALPHA_ZERO = 270;

export const KITTI_UNLABELLED = 'dontcare';

export function azimuthToAlpha(azimuthDegrees: number): number {
  return turnDegrees(AZIMUTH_AT_ALPHA_ZERO, azimuthDegrees) * RADIANS_PER_DEGREE;
}

/** CVAT leaves the spaces in a class's name, so that runs up to the first number. */
function splitRow(line: string): string[] {
  const words = line.split(/\s+/);
  const firstNumber = words.findIndex((word, i) => i > 0 && NUMBER.test(word));
  const nameWords = Math.max(1, firstNumber);
  return [words.slice(0, nameWords).join(' '), ...words.slice(nameWords)];
}

export function looksLikeKitti(line: string): boolean {
  const [name, ...values] = splitRow(line);
  const hasAllFields = values.length === FIELDS - 1 || values.length === FIELDS;
  return /^\p{L}/u.test(name) && hasAllFields && values.every((value) => NUMBER.test(value));
}

/** `skipped` values stood before `line` in its row. */
function parseRow(line: string, skipped = 0): BoxEntry {
  const [className, ...words] = splitRow(line);
  if (words.length + 1 !== FIELDS && words.length !== FIELDS) {
    throw new InputError(`a KITTI row has ${skipped + FIELDS} values, and this has ${skipped + words.length + 1}`);
  }
  const [truncated, occluded, alpha, left, top, right, bottom, ...inSpace] = words.map((word, i) =>
    toNumber(`value ${skipped + i + 2}`, word),
  );
  const ignored = classKey(className) === KITTI_UNLABELLED;
  // Tools that label only boxes fill alpha and all the 3D fields alike, with 0 or -1.
  const isFiller = inSpace.slice(0, 7).every((value) => value === alpha);
  const hasAlpha = !ignored && !isFiller && alpha !== UNKNOWN_ALPHA;
  if (hasAlpha && Math.abs(alpha) > 2 * Math.PI + 0.01) throw new InputError(`alpha is ${alpha}, which is not radians`);
  const [height, width, length, x, y, z] = inSpace;
  const hasSize = !ignored && Math.min(height, width, length) > 0;
  const attributes = {
    ...(hasAlpha && { azimuth: wrapDegrees(AZIMUTH_AT_ALPHA_ZERO + alpha / RADIANS_PER_DEGREE) }),
    ...(hasSize && { size: [width, height, length] }),
    // KITTI's location is on the ground under the box, and -1000 if it is unknown.
    ...(hasSize && z > 0 && { centre: [x, Math.round(1e6 * (y - height / 2)) / 1e6, z] }),
    ...((truncated > 0 || occluded > 0) && { clear: false }),
  };
  return { className, box: [left, top, right - left, bottom - top], ignored, score: inSpace[7], attributes };
}

/** Parses the KITTI object labels of one image. */
export function parseKitti(text: string): BoxEntry[] {
  return Array.from(numberedLines(text), ([line, number]) => naming(`line ${number}`, () => parseRow(line)));
}

/** A row of the tracking benchmark starts with its frame and its track, which is -1 for none. */
const TRACKING_START = /^(\d+)\s+(-?\d+)\s+(?=\p{L})/u;

export const looksLikeKittiTracking = (line: string): boolean =>
  TRACKING_START.test(line) && looksLikeKitti(line.replace(TRACKING_START, ''));

/** Parses the KITTI tracking labels of one sequence. */
export function parseKittiTracking(text: string): (BoxEntry & { readonly frame: number })[] {
  checkBoxCount(text, '\n');
  return Array.from(numberedLines(text), ([line, number]) =>
    naming(`line ${number}`, () => {
      const [start, frame, track] = TRACKING_START.exec(line) ?? [];
      if (!start) throw new InputError('a KITTI tracking row starts with a frame, a track and a type');
      const { attributes, ...entry } = parseRow(line.slice(start.length), 2);
      return {
        ...entry,
        frame: Number(frame),
        attributes: { ...attributes, ...(Number(track) >= 0 && { track_id: Number(track) }) },
      };
    }),
  );
}
