// SVMs beside scikit-learn's.

import { type Svm, scoreSvm, trainSvm } from '@viewsphere/appearance';
import { mean } from '@viewsphere/core/internal';
import type { Bench } from '../bench.ts';
import { histograms } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const COST = 1;

function shareProblem(bench: Bench, vectors: Float32Array, labels: Int8Array, svm: Svm): string[] {
  const model = JSON.stringify({ ...svm, weights: [...svm.weights], levels: [...(svm.levels ?? [])] });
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

export function run(bench: Bench): void {
  compareSvms(bench);
  compareLinearSvms(bench);
}
