import type { Size } from '@viewsphere/core';

const FULL_FRAME_DIAGONAL_MM = Math.hypot(36, 24);
const INCH = 2;
/** By EXIF's FocalPlaneResolutionUnit. */
const MM_PER_UNIT: Readonly<Record<number, number>> = { [INCH]: 25.4, 3: 10, 4: 1 };
/** The widths in millimetres that sensors have, as cameras state them. */
const SENSOR_WIDTHS = [
  [12.7, 14],
  [17, 19],
  [22, 24],
  [27.5, 29],
  [35, 38.5],
  [43.5, 54],
];
/** Compacts and phones, whose sensors are never 3:2. */
const COMPACT_WIDTHS = [[4, 9]];
/** Resizing rounds the sides. A larger change of shape is a crop. */
const SAME_SHAPE = 0.02;

const shapeOf = (width: number, height: number): number => Math.abs(Math.log(width / height));

/**
 * Editors that shrink a photo often rewrite its stated size and leave the sensor's pixels per unit, which then imply a
 * sensor that is too small. So the two are believed only if they give the width of a real one.
 */
function isRealSensor(pixels: number, shape: number, perUnit: number, unit: number): boolean {
  const millimetres = (pixels / perUnit) * MM_PER_UNIT[unit];
  const widths = Math.abs(shape - Math.log(3 / 2)) < SAME_SHAPE ? SENSOR_WIDTHS : [...COMPACT_WIDTHS, ...SENSOR_WIDTHS];
  // Canon, which states no 35 mm equivalent, divides by a whole number of thousandths of an inch.
  const thousandths = (1000 * pixels) / perUnit;
  if (unit === INCH && Math.abs(thousandths - Math.round(thousandths)) > 0.02) return false;
  return widths.some(([least, most]) => millimetres >= least && millimetres <= most);
}

/** The focal length in pixels that EXIF tags state, if they do so beyond doubt. It holds for a resized photo too. */
export function focalPixelsFromTags(tags: Record<string, unknown>, { width, height }: Size): number | undefined {
  const stated = [Number(tags.PixelXDimension), Number(tags.PixelYDimension)];
  const statedShape = shapeOf(stated[0], stated[1]);
  if (Math.abs(statedShape - shapeOf(width, height)) > SAME_SHAPE) return undefined;
  const equivalent = (Number(tags.FocalLengthIn35mmFilm) * Math.hypot(width, height)) / FULL_FRAME_DIAGONAL_MM;
  const [perUnit, unit] = [Number(tags.FocalPlaneXResolution), Number(tags.FocalPlaneResolutionUnit ?? INCH)];
  const zoom = Math.max(width, height) / Math.max(...stated);
  const onSensor = isRealSensor(Math.max(...stated), statedShape, perUnit, unit)
    ? (Number(tags.FocalLength) * perUnit * zoom) / MM_PER_UNIT[unit]
    : 0;
  return [equivalent, onSensor].find((focal) => Number.isFinite(focal) && focal > 0);
}
