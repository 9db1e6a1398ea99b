import {
  type Detection,
  type EvaluatedPhoto,
  type Evaluation,
  evaluateDetections,
  type ObjectGroup,
} from '@viewsphere/detection';

export interface ScoredPhoto extends EvaluatedPhoto<Detection> {
  readonly source: string;
}

export type Scores = Record<ObjectGroup, Evaluation<Detection>>;

const HEADINGS = {
  ap: 'AP',
  avp: 'AVP',
  recall: 'recall',
  mppe8: 'MPPE8',
  mppe16: 'MPPE16',
  within22: 'within 22.5°',
  medianError: 'median error°',
  meanError: 'mean error°',
  medianElevationError: 'elevation error°',
  medianRangeError: 'range error %',
  p90RangeError: '90th percentile',
} as const;

export function scoreGroups(photos: readonly ScoredPhoto[]): Scores {
  const score = (group: ObjectGroup): Evaluation<Detection> => evaluateDetections(photos, { group });
  return { clear: score('clear'), tall: score('tall'), all: score('all') };
}

export const showFigure = (value: number): string => (Number.isNaN(value) ? '-' : value.toFixed(1));

/** A row of headings, and a row for each group of objects. */
export function figureRows(scores: Partial<Scores>): (string | number)[][] {
  const hasRanges = Object.values(scores).some(({ medianRangeError }) => medianRangeError >= 0);
  const names = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).filter((name) => hasRanges || !/Range/.test(name));
  const rows = Object.entries(scores).map(([group, own]) => [
    group,
    own.objects,
    ...names.map((name) => showFigure(own[name])),
  ]);
  return [['', 'objects', ...names.map((name) => HEADINGS[name])], ...rows];
}
