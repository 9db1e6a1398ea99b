import { detectParts, partLayout, USUAL_PART_CALIBRATION } from '@viewsphere/appearance/internal';
import { packTables } from '@viewsphere/appearance/internal/training';
import { createRandom } from '@viewsphere/core';
import { argMax } from '@viewsphere/core/internal';
import { createTableScorer, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { solveParts } from './part-solver.ts';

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
  const partWords = Uint16Array.from(directions.flatMap((direction) => [...wordsOf(direction)]));
  const labels = directions.map((direction) => ({
    box,
    image: { width: 100, height: 80 },
    example: { box, kind: 'whole', azimuthDegrees: 45 * direction },
    overlap: 1,
    blockCount: 0,
  }));
  const pack = {
    fold: 0,
    labels,
    partWords,
    objectWords: partWords,
    blocks: new Uint16Array(),
    values: new Int8Array(),
  };
  const describing = { shape, codebooks: { partWords: new Int16Array(WORDS * WORD_DIMENSIONS) } };
  const { weights, scales, biases } = packTables(
    solveParts({ packs: [pack], describing, seed: 0, grid: { columns: 4, rows: 3 } }),
  );
  const sum = createTableScorer(weights, 96, partLayout(shape, WORDS));
  const winners = Array.from({ length: 160 }, (_, i) => {
    const margins = Float32Array.from(sum(wordsOf(i % 8)), (total, at) => total * scales[at % 96] + biases[at % 96]);
    return argMax(detectParts(margins, { shape, window: box }, USUAL_PART_CALIBRATION).votes);
  });
  expect(winners.filter((winner) => winner === 5).length).toBeLessThan(45);
  expect(winners.filter((winner, i) => winner === i % 8).length).toBeGreaterThan(100);
});
