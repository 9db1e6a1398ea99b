// k-means beside scikit-learn's and ml-kmeans.

import { kMeans } from '@viewsphere/appearance';
import { denseDaisy } from '@viewsphere/features';
import { kmeans } from 'ml-kmeans';
import type { Bench } from '../bench.ts';
import { street } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const ITERATIONS = 30;
/** ml-kmeans takes minutes beyond this many multiplications a pass. */
const MOST_FOR_ML_KMEANS = 5e7;

export function run(bench: Bench): void {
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
    const peer = bench.python<Figures>(
      'sklearn',
      'k_means.py',
      bench.share('vectors', vectors),
      dimensions,
      count,
      ITERATIONS,
    );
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
