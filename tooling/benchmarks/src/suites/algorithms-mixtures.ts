// Gaussian mixtures beside scikit-learn's.

import { mean } from '@viewsphere/core/internal';
import { fitMixture, orientMesh, scoreMixture, viewCamera } from '@viewsphere/geometry';
import { createRasteriser } from '@viewsphere/kernels';
import { carMesh } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { blobs, IMAGE_SIZE, VIEW } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const SEEDS = [0, 1, 2];

export function run(bench: Bench): void {
  const surface = createRasteriser(orientMesh(carMesh())).render(viewCamera(VIEW, IMAGE_SIZE));
  const cases = [
    ['blobs', blobs(500, 3, 3), 3, 3],
    ['blobs', blobs(100_000, 3, 8), 3, 8],
    ["a car's surface", surface.points.filter(Number.isFinite), 3, 5],
    ['blobs', blobs(20_000, 16, 5), 16, 5],
  ] as const;
  const rows = cases.map(([name, vectors, dimensions, components]) => {
    const fitAll = () => SEEDS.map((seed) => fitMixture(vectors, dimensions, { components, seed }).logLikelihood);
    const peer = bench.python<Figures>(
      'sklearn',
      'mixture.py',
      bench.share('vectors', vectors),
      dimensions,
      components,
    );
    const fitted = fitMixture(vectors, dimensions, { components });
    return {
      '`fitMixture` against scikit-learn': `${name}, ${vectors.length / dimensions} × ${dimensions}, ${components} components`,
      ...againstPeer(cpuMilliseconds(fitAll) / SEEDS.length, peer?.milliseconds),
      'Log-likelihood': mean(fitAll()).toFixed(3),
      "Peer's": peer?.logLikelihood.toFixed(3),
      '`scoreMixture`, times as fast':
        peer && peer.scoringMilliseconds / cpuMilliseconds(() => scoreMixture(fitted, vectors)),
    };
  });
  printTable(rows);
}
