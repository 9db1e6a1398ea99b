import { boxOverlap, createRandom, turnDegrees } from '@viewsphere/core';
import { mean, quantile } from '@viewsphere/core/internal';
import { evaluateDetections } from '@viewsphere/detection';
import type { Bench } from '../bench.ts';
import { BICYCLES, EPFL, KITTI, NO_MESH, PASCAL, type Results, runTrial, TOYS, type Trial } from '../class/trials.ts';
import { type Cell, printTable } from '../table.ts';

type Row = Record<string, Cell>;

const RESAMPLES = 1000;
const FLIP_DEGREES = 135;
const SCORE_BANDS = [0.3, 0.5, 0.7, 0.85, 0.95, 1];

const tenths = (value: number): Cell => (Number.isNaN(value) ? undefined : value.toFixed(1));

function accuracyRow({ title }: Trial, results: Results): Row {
  const clear = evaluateDetections(results);
  return {
    Set: title,
    'Clear objects': clear.objects,
    AP: tenths(clear.ap),
    AVP: tenths(clear.avp),
    'Tall AP': tenths(evaluateDetections(results, { group: 'tall' }).ap),
    MPPE8: tenths(clear.mppe8),
    'Median azimuth error, °': tenths(clear.medianError),
    'Median elevation error, °': tenths(clear.medianElevationError),
  };
}

/** The interval is a paired bootstrap: both sides are scored on the same photos, drawn with replacement. */
function geometryRow({ title }: Trial, full: Results, without: Results): Row {
  const random = createRandom(0);
  const gains = Array.from({ length: RESAMPLES }, () => {
    const drawn = full.map(() => random.below(full.length));
    const [a, b] = [full, without].map((results) => evaluateDetections(drawn.map((photo) => results[photo])).avp);
    return a - b;
  });
  const [a, b] = [full, without].map((results) => evaluateDetections(results));
  return {
    Set: title,
    'AP with `--no-geometry`': tenths(b.ap),
    'AVP with `--no-geometry`': tenths(b.avp),
    'Gain in AVP from geometry': tenths(a.avp - b.avp),
    '95% interval': [0.025, 0.975].map((share) => tenths(quantile(gains, share))).join(' to '),
  };
}

function reliabilityRow({ title }: Trial, results: Results): Row {
  const { matches } = evaluateDetections(results, { group: 'all' });
  const bands = SCORE_BANDS.slice(1).map((high, i) => {
    const within = matches.filter(({ detection: { score } }) => score > SCORE_BANDS[i] && score <= high);
    return [`${SCORE_BANDS[i]} to ${high}`, `${within.filter(({ label }) => label).length} of ${within.length}`];
  });
  return { 'Right, by score': title, ...Object.fromEntries(bands) };
}

async function givenBoxesRows(bench: Bench, trial: Trial): Promise<Row[]> {
  const set = bench.data(trial.set);
  const results = set && (await runTrial(bench, trial, { flags: ['--boxes', set] }));
  if (!results) return [];
  // Each box is scored by its own answer, also where a better-scored neighbour overlaps it.
  const errors = results.flatMap(({ labels, detections }) =>
    labels.flatMap(({ box, azimuthDegrees, clear, ignored }) => {
      if (ignored || clear === false || azimuthDegrees === undefined) return [];
      const answer = detections.find((detection) => boxOverlap(detection.box, box) > 0.999);
      return answer ? Math.abs(turnDegrees(azimuthDegrees, answer.viewpoint.azimuth)) : 180;
    }),
  );
  const within = 100 * mean(errors.map((error) => Number(error <= 22.5)));
  return [
    {
      '`--boxes`, clear': trial.title,
      'Within 22.5°, %': tenths(within),
      'Median error, °': tenths(quantile(errors, 0.5)),
    },
  ];
}

function sequenceRow(title: string, results: Results): Row {
  const { matches, medianError } = evaluateDetections(results);
  const flips = matches.filter(({ azimuthError = 0 }) => azimuthError > FLIP_DEGREES).length;
  return { EPFL: title, [`Flips (over ${FLIP_DEGREES}°)`]: flips, 'Median error, °': tenths(medianError) };
}

export async function run(bench: Bench): Promise<void> {
  const [accuracy, geometry, reliability, boxes, sequence]: Row[][] = [[], [], [], [], []];
  for (const trial of [PASCAL, KITTI, BICYCLES, NO_MESH, TOYS, EPFL]) {
    const results = await runTrial(bench, trial);
    if (!results) continue;
    accuracy.push(accuracyRow(trial, results));
    if (trial === EPFL) {
      const filtered = (await runTrial(bench, trial, { flags: ['--sequence'] })) as Results;
      sequence.push(sequenceRow('each photo alone', results), sequenceRow('with `--sequence`', filtered));
    } else if (trial !== NO_MESH && trial !== TOYS) {
      geometry.push(
        geometryRow(trial, results, (await runTrial(bench, trial, { flags: ['--no-geometry'] })) as Results),
      );
      reliability.push(reliabilityRow(trial, results));
      boxes.push(...(await givenBoxesRows(bench, trial)));
    }
  }
  for (const rows of [accuracy, geometry, reliability, boxes, sequence]) printTable(rows);
}
