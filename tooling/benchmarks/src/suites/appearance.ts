import { kMeans, scoreSvm, trainSvm } from '@viewsphere/appearance';
import { createRandom } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { denseDaisy } from '@viewsphere/features';
import { toGrey } from '@viewsphere/kernels';
import { renderStreet } from '@viewsphere/scenes';
import { kmeans } from 'ml-kmeans';
import type { Bench } from '../bench.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

type Figures = Record<string, number>;

const ITERATIONS = 30;
/** ml-kmeans takes minutes beyond this many multiplications a pass. */
const MOST_FOR_ML_KMEANS = 5e7;
const COST = 1;

const street = (width: number, height: number) => renderStreet(7, { width, height, cars: 2 }).image;

function compareDaisy(bench: Bench): void {
  const hasPeer = bench.hasPython('cv2');
  const cases = [
    [160, 120, 4, 15, 3, 8],
    [640, 480, 4, 15, 3, 8],
    [1920, 1080, 4, 15, 3, 8],
    [320, 240, 1, 15, 3, 8],
    [640, 480, 2, 4, 2, 4],
  ];
  const rows = cases.map(([width, height, stepPixels, radiusPixels, rings, histogramsPerRing]) => {
    const grey = toGrey(street(width, height));
    const layout = { stepPixels, radiusPixels, rings, histogramsPerRing };
    const { values, dimensions } = denseDaisy(grey, layout);
    const given = [bench.share('grey', grey.data), width, ...Object.values(layout), bench.share('ours', values)];
    const peer = hasPeer ? bench.python<Figures>('daisy.py', ...given) : undefined;
    return {
      '`denseDaisy` against OpenCV': `${width}×${height}, step ${stepPixels}, ${dimensions} values`,
      ...againstPeer(
        cpuMilliseconds(() => denseDaisy(grey, layout)),
        peer?.milliseconds,
      ),
      'Into a kept buffer':
        peer && (peer.milliseconds / cpuMilliseconds(() => denseDaisy(grey, { ...layout, into: values }))).toFixed(1),
      'Median correlation': peer?.correlation,
    };
  });
  printTable(rows);
}

function compareKMeans(bench: Bench): void {
  const hasPeer = bench.hasPython('sklearn');
  const describe = (width: number) =>
    denseDaisy(street(width, 0.75 * width), { radiusPixels: 6, rings: 2, histogramsPerRing: 4 }).values;
  const colours = (width: number) => Float32Array.from(street(width, 0.75 * width).data.filter((_, i) => i % 4 < 3));
  const cases = [
    ['colours', colours(64), 3, 8],
    ['colours', colours(640), 3, 16],
    ['descriptors', describe(320), 72, 64],
    ['descriptors', describe(960), 72, 512],
  ] as const;
  const rows = cases.map(([name, vectors, dimensions, count]) => {
    const cluster = () => kMeans(vectors, dimensions, count, { maxIterations: ITERATIONS });
    const { centres, assignments } = cluster();
    const nearestValue = (i: number): number =>
      centres[assignments[Math.floor(i / dimensions)] * dimensions + (i % dimensions)];
    const inertia = vectors.reduce((total, value, i) => total + (value - nearestValue(i)) ** 2, 0);
    const peer = hasPeer
      ? bench.python<Figures>('k_means.py', bench.share('vectors', vectors), dimensions, count, ITERATIONS)
      : undefined;
    const milliseconds = cpuMilliseconds(cluster);
    const lists = Array.from(assignments, (_, i) => [...vectors.subarray(i * dimensions, (i + 1) * dimensions)]);
    // With random starts, which is its faster setting.
    const other = () => kmeans(lists, count, { initialization: 'random', maxIterations: ITERATIONS, seed: 1 });
    return {
      '`kMeans` against scikit-learn': `${assignments.length} ${name} × ${dimensions}, ${count} centres`,
      ...againstPeer(milliseconds, peer?.milliseconds),
      "Squared error over the peer's": peer && (inertia / peer.inertia).toFixed(3),
      'Times as fast as ml-kmeans':
        vectors.length * count <= MOST_FOR_ML_KMEANS ? cpuMilliseconds(other) / milliseconds : undefined,
    };
  });
  printTable(rows);
}

/** Histograms of `words` draws each, from two classes that favour slightly different bins. */
function histograms(count: number, bins: number, words: number): { vectors: Float32Array; labels: Int8Array } {
  const random = createRandom(count);
  const favourites = [0, 1].map(() => random.shuffle(Array.from({ length: bins }, (_, bin) => bin)));
  const labels = new Int8Array(count).map((_, i) => (i % 2 ? 1 : -1));
  const vectors = new Float32Array(count * bins);
  for (let i = 0; i < count; i++) {
    for (let word = 0; word < words; word++) {
      const isTelling = random.next() < 2 / Math.sqrt(words);
      vectors[i * bins + (isTelling ? favourites[i % 2][Math.floor(bins * random.next() ** 2)] : random.below(bins))] +=
        1 / words;
    }
  }
  return { vectors, labels };
}

function compareSvms(bench: Bench): void {
  const hasPeer = bench.hasPython('sklearn');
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
    const model = JSON.stringify({ ...svm, weights: [...svm.weights], levels: [...(svm.levels ?? [])] });
    const files = [
      bench.share('vectors', vectors),
      bench.share('labels', labels),
      bench.share('model', Buffer.from(model)),
    ];
    const peer = hasPeer ? bench.python<Figures>('svm.py', ...files, COST) : undefined;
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

export function run(bench: Bench): void {
  compareDaisy(bench);
  compareKMeans(bench);
  compareSvms(bench);
}
