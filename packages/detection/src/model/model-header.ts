// Checked by hand, because a schema library would take longer to load than the first photo takes to search.
import type { WindowShape } from '@viewsphere/appearance/internal';
import { ModelError, type PartGeometry, type Vector3 } from '@viewsphere/core';
import type { NetworkShape } from '@viewsphere/kernels';
import { CUE_TABLES } from '../cues/priors.ts';
import { type Calibration, type ClassSettings, codebooksFit } from './class-model.ts';
import { isClassSize } from './class-size.ts';

/** What a class model keeps as JSON rather than as tensors. */
export interface Header extends ClassSettings, Pick<PartGeometry, 'grid' | 'halfSize' | 'elevationRangeDegrees'> {
  readonly className: string;
  readonly aspects: readonly number[];
  /** The feature extractors that the model's heads read, by name. */
  readonly extractors: { readonly daisy: WindowShape; readonly network?: NetworkShape };
  readonly calibration: Calibration;
  readonly sizeMetres?: Vector3;
}

const FUSION = { score: {}, rivalry: {}, azimuth: {}, confidence: {} };
/** Fitted weights are of the order of 1. */
const LARGEST_WEIGHT = 1e6;

const SHAPE: Omit<Header, 'aspects'> = {
  className: '',
  mirror: true,
  seed: 0,
  coarseWords: 0,
  objectWords: 0,
  partWords: 0,
  extractors: { daisy: { columns: 0, rows: 0 } },
  grid: { columns: 0, rows: 0 },
  halfSize: [0, 0, 0],
  elevationRangeDegrees: [0, 0],
  calibration: { parts: [0, 0], screening: {}, networkShare: 0, appearance: FUSION, geometry: FUSION },
};

function hasShape(value: unknown, shape: unknown): boolean {
  if (typeof shape !== 'object' || shape === null)
    return typeof value === typeof shape && value !== Infinity && value !== -Infinity;
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(shape) && !(Array.isArray(value) && value.length === shape.length)) return false;
  return Object.entries(shape).every(([key, inner]) => hasShape((value as Record<string, unknown>)[key], inner));
}

export function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function isCalibration({ screening, networkShare, appearance, geometry }: Calibration): boolean {
  const lists = [{ screening }, appearance, geometry].flatMap(Object.entries);
  const areKnown = ([key, weights]: [string, object]): boolean =>
    Object.hasOwn(CUE_TABLES, key) &&
    Object.entries(weights).every(
      ([name, weight]) =>
        Object.hasOwn(CUE_TABLES[key as keyof typeof CUE_TABLES], name) &&
        typeof weight === 'number' &&
        Math.abs(weight) <= LARGEST_WEIGHT,
    );
  return networkShare >= 0 && networkShare <= 1 && lists.every(areKnown);
}

function isInRange({ aspects, extractors, grid, elevationRangeDegrees: [low, high], ...settings }: Header): boolean {
  return (
    Array.isArray(aspects) &&
    isWhole(aspects.length, 1, 64) &&
    aspects.every((aspect) => Number.isFinite(aspect) && aspect > 0) &&
    [extractors.daisy.columns, extractors.daisy.rows].every((side) => isWhole(side / 4, 4, 32)) &&
    [grid.columns, grid.rows].every((side) => isWhole(side, 1, 8)) &&
    low >= -90 &&
    low <= high &&
    high <= 90 &&
    (settings.sizeMetres === undefined || isClassSize(settings.sizeMetres)) &&
    isCalibration(settings.calibration) &&
    codebooksFit(settings)
  );
}

export function readHeader(json: unknown): Header {
  if (hasShape(json, SHAPE) && isInRange(json as Header)) return json as Header;
  throw new ModelError('the model is damaged: its settings are malformed');
}
