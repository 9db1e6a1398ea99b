import { createRandom } from '@viewsphere/core';
import { countWords } from '@viewsphere/kernels';
import fc from 'fast-check';
import { detectParts } from './part-detections.ts';
import { createPyramidScorer, packTables, pyramidCells, pyramidCode } from './spatial-pyramid.ts';

const SIDE = 8;
const WORDS = 16;
/** Every count up to 16 has its own step, so nothing is rounded. */
const layout = {
  columns: SIDE,
  wordCount: WORDS,
  levels: 3,
  steps: Array.from({ length: 16 }, (_, i) => i + 1),
  pyramids: [pyramidCells([0, 0, SIDE, SIDE], 3)],
};

const randomWords = (random) => new Uint16Array(SIDE * SIDE).map(() => random.below(WORDS));

function encode(words) {
  const code = pyramidCode(layout);
  const dense = new Float32Array(16 * code.blockCount);
  const { blocks, values } = code.encode(countWords(words, layout)[0]);
  for (const [i, block] of blocks.entries()) dense.set(values.subarray(16 * i, 16 * i + 16), 16 * block);
  return dense;
}

function matchesAtLevel(a, b, level) {
  const cell = (i) => `${Math.floor((i % SIDE) / (SIDE >> level))},${Math.floor(i / SIDE / (SIDE >> level))}`;
  const unmatched = Array.from(b, (word, i) => `${cell(i)},${word}`);
  return a.filter((word, i) => {
    const at = unmatched.indexOf(`${cell(i)},${word}`);
    return at >= 0 && unmatched.splice(at, 1);
  }).length;
}

test('codes multiply to the pyramid match kernel, and tables give the same score', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const [a, b] = [randomWords(random), randomWords(random)];
      const [coarse, middle, fine] = [0, 1, 2].map((level) => matchesAtLevel(a, b, level));
      // Equation 2 of Lazebnik et al.: new matches count half as much on each coarser level.
      const kernel = (fine + (middle - fine) / 2 + (coarse - middle) / 4) / a.length;
      const weights = encode(b);
      expect(encode(a).reduce((total, value, i) => total + value * weights[i], 0)).toBeCloseTo(kernel, 5);

      for (const outputs of [1, 8]) {
        const tables = Array.from({ length: outputs }, (_, k) =>
          pyramidCode(layout).tabulate({ weights: weights.map((w) => w * (k + 1)), bias: k }),
        );
        for (const [k, score] of createPyramidScorer(packTables(tables), layout)(a).entries())
          expect(score).toBeCloseTo((k + 1) * kernel + k, 3);
      }
    }),
    { numRuns: 10 },
  );
});

test('parts vote for their direction with their probability, and unseen places do not vote', () => {
  // Two places, on the sixth and the seventh of 12 parts. The image ends between them.
  const window = { shape: { columns: 16, rows: 12 }, window: [0, 0, 160, 120], image: { width: 80, height: 120 } };
  const margins = new Float32Array(2 * 8 * 12).fill(-10);
  margins[3 * 12 + 5] = 1;
  margins[(8 + 5) * 12 + 6] = 5;
  const { votes, byDirection } = detectParts(margins, window, [1, 0]);
  expect(votes.map((vote) => Number(vote.toFixed(4)))).toEqual([0, 0, 0, 0.7311, 0, 0, 0, 0]);
  expect(byDirection.flat()).toEqual([
    {
      position: [expect.closeTo(57.2), expect.closeTo(60)],
      part: 5,
      probability: expect.closeTo(Math.E / (1 + Math.E), 5),
    },
  ]);
});
