import { createRandom, InputError } from '@viewsphere/core';
import fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { solveLinear } from './linear-solver.ts';
import { fitOdds } from './log-linear.ts';
import { scoreSvm, trainSvm } from './svm.ts';

/** Projected gradient ascent on the dual, with the whole kernel matrix. The bias is a constant feature. */
function kernelSvmScores(vectors, labels, kernel, cost) {
  const gram = vectors.map((a) => vectors.map((b) => kernel(a, b) + 1));
  const step = 1 / (gram.reduce((trace, row, i) => trace + row[i], 0) + 1 / (2 * cost));
  const duals = vectors.map(() => 0);
  const scores = () => gram.map((row) => row.reduce((total, value, j) => total + value * duals[j] * labels[j], 0));
  for (let round = 0; round < 6000; round++) {
    for (const [i, score] of scores().entries())
      duals[i] = Math.max(0, duals[i] + step * (1 - labels[i] * score - duals[i] / (2 * cost)));
  }
  return scores();
}

test.each([
  ['linear', (a, b) => a.reduce((total, value, d) => total + value * b[d], 0)],
  ['intersection', (a, b) => a.reduce((total, value, d) => total + Math.min(value, b[d]), 0)],
])('the %s SVM gives the scores of a kernel machine', (kernel, exact) => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 19 }), fc.constantFrom(4, 8, 16, 32), (seed, dimensions, steps) => {
      const random = createRandom(seed);
      const vectors = Array.from({ length: 16 }, () => Array.from({ length: dimensions }, () => random.below(5) / 4));
      const labels = vectors.map((_, i) => (i % 2 ? 1 : -1));
      const svm = trainSvm(vectors, dimensions, labels, { kernel, steps, cost: 0.5, tolerance: 1e-7 });
      const scores = scoreSvm(svm, vectors.flat());
      for (const [i, score] of kernelSvmScores(vectors, labels, exact, 0.5).entries())
        expect(scores[i]).toBeCloseTo(score, 2);
    }),
    { numRuns: 8 },
  );
});

test('the intersection kernel learns a band that no line can', () => {
  const values = Array.from({ length: 200 }, (_, i) => i / 200);
  const svm = trainSvm(
    values,
    1,
    values.map((value) => value > 0.3 && value < 0.7),
    { kernel: 'intersection', cost: 10 },
  );
  expect(Array.from(scoreSvm(svm, [0.1, 0.5, 0.9]), Math.sign)).toEqual([-1, 1, -1]);
});

test.each(['linear', 'intersection'])('many vectors get the %s scores that each gets alone', (kernel) => {
  const random = createRandom(1);
  const vectors = Array.from({ length: 4000 }, () => Array.from({ length: 37 }, () => random.next()));
  const svm = trainSvm(
    vectors,
    37,
    vectors.map(([first]) => first > 0.5),
    { kernel, maxIterations: 2 },
  );
  const scores = scoreSvm(svm, vectors);
  for (let i = 3; i < vectors.length; i += 111) expect(scores[i]).toBe(scoreSvm(svm, [vectors[i]])[0]);
});

test('bad input is refused', () => {
  for (const label of [2, Number.NaN, '1']) expect(() => trainSvm([1, 2, 3], 1, [0, 1, label])).toThrow('label 2 is');
  expect(() => trainSvm(['1', '2'], 1, [0, 1])).toThrow('"1" at position 0');
  expect(() => scoreSvm({ dimensions: 2, weights: [1], bias: 0 }, [1, 2])).toThrow('not what trainSvm gives');
  expect(() => trainSvm([1, 2], 1, [1, 0], { kernel: 'rbf' })).toThrow('rbf');
  expect(() => trainSvm([1, 2, 3], 2, [1])).toThrow(InputError);
  expect(() => trainSvm([1, Number.NaN], 1, [1, 0])).toThrow(InputError);
  expect(() => trainSvm([1, 2], 1, [1, 1])).toThrow('both positive and negative');
  expect(() => trainSvm([1, -2], 1, [1, 0], { kernel: 'intersection' })).toThrow('no negative values');
});

test('the squared loss gives the closed form of ridge regression', () => {
  const random = createRandom(3);
  const vectors = Array.from({ length: 40 }, () => Int8Array.from({ length: 16 }, () => random.below(200) - 100));
  const targets = Float32Array.from(vectors, () => random.normal());
  const rows = {
    count: 40,
    blockCount: 2,
    scale: 0.01,
    row: (i) => ({ blocks: Uint16Array.of(1), values: vectors[i] }),
  };
  const [model] = solveLinear(rows, [{ loss: 'squared', targets, costs: targets.map(() => 0.5) }], {
    tolerance: 0,
    epochs: 300,
  });
  const x = new Matrix(vectors.map((vector) => [...vector, 100])).mul(0.01);
  const exact = solve(
    x.transpose().mmul(x).add(Matrix.eye(17)),
    x.transpose().mmul(Matrix.columnVector([...targets])),
  ).to1DArray();
  for (let d = 0; d < 16; d++) expect(model.weights[16 + d] * 100).toBeCloseTo(exact[d], 3);
  expect(model.bias).toBeCloseTo(exact[16], 3);
});

test('calibration recovers the odds that made the labels', () => {
  const random = createRandom(5);
  const cases = Array.from({ length: 4000 }, () => {
    const margin = random.normal();
    return { cues: [1, margin], right: random.next() < 1 / (1 + Math.exp(1 - 2 * margin)) };
  });
  const [bias, slope] = fitOdds(cases, [0, 0]);
  expect(Math.abs(bias + 1)).toBeLessThan(0.15);
  expect(Math.abs(slope - 2)).toBeLessThan(0.15);
});
