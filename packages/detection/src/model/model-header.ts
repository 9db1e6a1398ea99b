// Checked by hand, because a schema library would take longer to load than the first photo takes to search.
import type { WindowShape } from '@viewsphere/appearance/internal';
import { ModelError, type PartGeometry, type Vector3 } from '@viewsphere/core';
import { PRIOR_CALIBRATION } from '../cues/prior-calibration.ts';
import { type Calibration, type ClassSettings, codebooksFit } from './class-model.ts';
import { isClassSize } from './class-size.ts';

/** What a class model keeps as JSON rather than as tensors. */
export interface Header extends ClassSettings, Pick<PartGeometry, 'grid' | 'halfSize' | 'elevationRangeDegrees'> {
  readonly className: string;
  readonly aspects: readonly number[];
  readonly window: WindowShape;
  readonly calibration: Calibration;
  readonly sizeMetres?: Vector3;
}

const SHAPE: Omit<Header, 'aspects'> = {
  className: '',
  mirror: true,
  seed: 0,
  coarseWords: 0,
  objectWords: 0,
  partWords: 0,
  window: { columns: 0, rows: 0 },
  grid: { columns: 0, rows: 0 },
  halfSize: [0, 0, 0],
  elevationRangeDegrees: [0, 0],
  calibration: PRIOR_CALIBRATION,
};

function hasShape(value: unknown, shape: unknown): boolean {
  if (typeof shape !== 'object' || shape === null)
    return typeof value === typeof shape && value !== Infinity && value !== -Infinity;
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(shape) && !(Array.isArray(value) && value.length === shape.length)) return false;
  return Object.entries(shape).every(([key, inner]) => hasShape((value as Record<string, unknown>)[key], inner));
}

function isInRange({ aspects, window, grid, elevationRangeDegrees: [low, high], ...settings }: Header): boolean {
  const whole = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  return (
    Array.isArray(aspects) &&
    whole(aspects.length, 1, 64) &&
    aspects.every((aspect) => Number.isFinite(aspect) && aspect > 0) &&
    [window.columns, window.rows].every((side) => whole(side / 4, 4, 32)) &&
    [grid.columns, grid.rows].every((side) => whole(side, 1, 8)) &&
    low >= -90 &&
    low <= high &&
    high <= 90 &&
    (settings.sizeMetres === undefined || isClassSize(settings.sizeMetres)) &&
    codebooksFit(settings)
  );
}

export function readHeader(json: unknown): Header {
  if (hasShape(json, SHAPE) && isInRange(json as Header)) return json as Header;
  throw new ModelError('the model is damaged: its settings are malformed');
}
