// SVMs beside scikit-learn's.

import { classifySvm, type Svm, scoreSvm, trainMulticlassSvm, trainSvm } from '@viewsphere/appearance';
import { createRandom } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import type { Bench } from '../bench.ts';
import { histograms } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const COST = 1;

function shareProblem(bench: Bench, vectors: Float32Array, labels: Int8Array, svm: Svm): string[] {
  const model = JSON.stringify(svm);
  return [bench.share('vectors', vectors), bench.share('labels', labels), bench.share('model', Buffer.from(model))];
}

function compareSvms(bench: Bench): void {
  const cases = [
    [500, 32, 100],
    [3000, 256, 500],
    [20_000, 1024, 200],
  ];
  const rows = cases.map(([count, bins, words]) => {
    const { vectors, labels } = histograms(2 * count, bins, words);
    const train = () =>
      trainSvm(vectors.subarray(0, count * bins), bins, labels.subarray(0, count), {
        kernel: 'intersection',
        cost: COST,
      });
    const svm = train();
    const scores = scoreSvm(svm, vectors.subarray(count * bins));
    const peer = bench.python<Figures>('sklearn', 'svm.py', ...shareProblem(bench, vectors, labels, svm), COST);
    const milliseconds = cpuMilliseconds(train);
    return {
      'Intersection `trainSvm` against LinearSVC on step codes': `${count} × ${bins}`,
      ...againstPeer(milliseconds, peer && peer.milliseconds + peer.codingMilliseconds),
      'Against its solver alone': peer && (peer.milliseconds / milliseconds).toFixed(1),
      'Objective over the optimum': peer?.objectiveRatio.toFixed(4),
      'Times as fast as SVC': peer?.exactMilliseconds && peer.exactMilliseconds / milliseconds,
      'Accuracy, %': 100 * mean(scores.map((score, i) => Number(score * labels[count + i] > 0))),
      "LinearSVC's": peer?.accuracy,
      "SVC's": peer?.exactAccuracy,
    };
  });
  printTable(rows);
}

function compareLinearSvms(bench: Bench): void {
  const rows = [
    [500, 32, 100],
    [20_000, 256, 500],
  ].map(([count, bins, words]) => {
    const { vectors: shares, labels } = histograms(count, bins, words);
    const vectors = shares.map(Math.sqrt);
    const train = () => trainSvm(vectors, bins, labels, { cost: COST });
    const svm = train();
    const peer = bench.python<Figures>('sklearn', 'linear_svm.py', ...shareProblem(bench, vectors, labels, svm), COST);
    return {
      'Linear `trainSvm` against LinearSVC': `${count} × ${bins}`,
      ...againstPeer(cpuMilliseconds(train), peer?.milliseconds),
      'Objective over the optimum': peer?.objectiveRatio.toFixed(4),
      '`scoreSvm`, times as fast': peer && peer.scoringMilliseconds / cpuMilliseconds(() => scoreSvm(svm, vectors)),
    };
  });
  printTable(rows);
}

/** Overlapping round clusters, of which the first half is trained on. */
function compareMulticlass(bench: Bench, count: number, dimensions: number, classes: number) {
  const random = createRandom(0);
  const centres = new Float32Array(classes * dimensions).map(() => (2.5 * random.normal()) / dimensions);
  const labels = new Int8Array(2 * count).map(() => random.below(classes));
  const vectors = new Float32Array(2 * count * dimensions).map(
    (_, i) =>
      centres[labels[Math.floor(i / dimensions)] * dimensions + (i % dimensions)] +
      random.normal() / Math.sqrt(dimensions),
  );
  const train = () =>
    trainMulticlassSvm(vectors.subarray(0, count * dimensions), dimensions, labels.subarray(0, count), { cost: COST });
  const svm = train();
  const classify = () => classifySvm(svm, vectors.subarray(count * dimensions)).labels;
  const peer = bench.python<Figures>(
    'sklearn',
    'multiclass_svm.py',
    bench.share('vectors', vectors),
    bench.share('labels', labels),
    COST,
  );
  return {
    '`trainMulticlassSvm` against LinearSVC': `${count} × ${dimensions}, ${classes} classes`,
    ...againstPeer(cpuMilliseconds(train), peer?.milliseconds),
    'Accuracy, %': 100 * mean(classify().map((label, i) => Number(label === labels[count + i]))),
    "Peer's": peer?.accuracy,
    '`classifySvm`, times as fast': peer && peer.scoringMilliseconds / cpuMilliseconds(classify),
  };
}

export function run(bench: Bench): void {
  compareSvms(bench);
  compareLinearSvms(bench);
  printTable([compareMulticlass(bench, 500, 32, 4), compareMulticlass(bench, 5000, 256, 10)]);
}
