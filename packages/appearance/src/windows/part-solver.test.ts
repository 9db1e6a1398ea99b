import { createRandom } from '@viewsphere/core';
import { argMax } from '@viewsphere/core/internal';
import { detectParts, USUAL_PART_CALIBRATION } from './part-detections.ts';
import { trainParts } from './part-solver.ts';
import { createPyramidScorer, packTables } from './spatial-pyramid.ts';
import { partLayout } from './window-shape.ts';

const shape = { columns: 24, rows: 20 };
const WORDS = 16;
const box = [0, 0, 100, 80];
const random = createRandom(1);

/** Noise, in which the direction's own word is only a little more common than the others. */
const wordsOf = (direction) =>
  Uint16Array.from({ length: shape.columns * shape.rows }, () =>
    random.next() < 0.05 ? direction : random.below(WORDS),
  );

test('a direction with ten times the examples does not win the others’ votes', () => {
  const directions = Array.from({ length: 170 }, (_, i) => (i < 80 ? i % 8 : 5));
  const windows = directions.map((direction) => ({
    box,
    image: { width: 100, height: 80 },
    partWords: wordsOf(direction),
    object: { box, azimuthDegrees: 45 * direction },
  }));
  const tables = packTables(trainParts({ windows, shape, wordCount: WORDS, seed: 0 }));
  const score = createPyramidScorer(tables, partLayout(shape, WORDS));
  const winners = Array.from({ length: 160 }, (_, i) =>
    argMax(detectParts(score(wordsOf(i % 8)), { shape, window: box }, USUAL_PART_CALIBRATION).votes),
  );
  expect(winners.filter((winner) => winner === 5).length).toBeLessThan(45);
  expect(winners.filter((winner, i) => winner === i % 8).length).toBeGreaterThan(100);
});
