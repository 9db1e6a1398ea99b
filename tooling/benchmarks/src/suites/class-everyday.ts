// Photos unlike any that the shipped models were trained on: advertisements, tilted phones, and pages of text.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { turnDegrees } from '@viewsphere/core';
import { boxArea, mean, median } from '@viewsphere/core/internal';
import type { Detection } from '@viewsphere/detection';
import { loadSharp } from '@viewsphere/io/internal/node';
import type { Bench } from '../bench.ts';
import { detectAll } from '../class/trials.ts';
import { printTable } from '../table.ts';

const AZIMUTHS = { front: 0, rear: 180 };
const ROLL_DEGREES = 20;
const SURE = 0.8;

const largestOf = (found: readonly Detection[]): Detection | undefined =>
  found.toSorted((a, b) => boxArea(b.box) - boxArea(a.box)).at(0);
const countOf = (cases: readonly boolean[]): string => `${cases.filter(Boolean).length} of ${cases.length}`;

async function rollPhotos(bench: Bench, folder: string, degrees: number): Promise<string> {
  const rolled = join(bench.scratch, `rolled${degrees}`, folder.split(/[/\\]/).at(-1) as string);
  mkdirSync(rolled, { recursive: true });
  for (const name of readdirSync(folder))
    await loadSharp()(join(folder, name)).rotate(degrees, { background: 'grey' }).toFile(join(rolled, name));
  return rolled;
}

async function listingRow(bench: Bench, listings: string, rolls: readonly number[]) {
  const cases: { azimuth: number; roll: number; found?: Detection }[] = [];
  for (const [name, azimuth] of Object.entries(AZIMUTHS)) {
    for (const roll of rolls) {
      const folder = roll === 0 ? join(listings, name) : await rollPhotos(bench, join(listings, name), roll);
      for (const found of detectAll(bench, 'car', folder).values())
        cases.push({ azimuth, roll, found: largestOf(found) });
    }
  }
  const isRight = ({ azimuth, found }: (typeof cases)[number]): boolean =>
    !!found && Math.abs(turnDegrees(azimuth, found.viewpoint.azimuth)) <= 45;
  const confidences = cases.flatMap(({ found }) => found?.viewpoint.confidence ?? []);
  return {
    'Listings, rolled by °': rolls.join(' and '),
    'The largest car within 45°': countOf(cases.map(isRight)),
    'Rears called front': countOf(
      cases
        .filter(({ azimuth }) => azimuth === AZIMUTHS.rear)
        .map((rear) => isRight({ ...rear, azimuth: AZIMUTHS.front })),
    ),
    'Mean confidence': mean(confidences),
    [`Right at over ${SURE}`]: countOf(
      cases.filter(({ found }) => found && found.viewpoint.confidence > SURE).map(isRight),
    ),
    'Median roll error, °': median(
      cases.flatMap(({ roll, found }) => (found ? Math.abs((found.viewpoint.roll ?? 0) - roll) : [])),
    ),
  };
}

export async function run(bench: Bench): Promise<void> {
  const [listings, pages] = ['class/listings', 'class/pages'].map((path) => bench.data(path));
  if (!listings || !pages) return;
  printTable([
    await listingRow(bench, listings, [0]),
    await listingRow(bench, listings, [-ROLL_DEGREES, ROLL_DEGREES]),
  ]);
  const interiors = [...detectAll(bench, 'car', join(listings, 'interior')).values()];
  printTable([
    { 'False alarms': 'Interiors with a car', Count: countOf(interiors.map(({ length }) => length > 0)) },
    {
      'False alarms': 'Cars and bicycles on pages of text',
      Count: [...detectAll(bench, 'car,bicycle', pages).values()].flat().length,
    },
  ]);
}
