import { boxAround, createRandom, type Mesh, projectPoints } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import {
  compareAxes,
  createRasteriser,
  drawMesh,
  fitMixture,
  fitSolid,
  learnPartGeometry,
  orientMesh,
  viewCamera,
} from '@viewsphere/geometry';
import { createPoseFitter, particleSwarm } from '@viewsphere/pose';
import { carMesh } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const SEEDS = [0, 1, 2];
const IMAGE_SIZE = { width: 640, height: 480 };
const VIEW = {
  azimuthDegrees: 40,
  elevationDegrees: 12,
  distanceRadii: 4,
  centre: [320, 240],
  radiusPixels: 220,
} as const;

/** Overlapping Gaussians of random shape. */
function blobs(count: number, dimensions: number, components: number): Float32Array {
  const random = createRandom(count);
  const normals = (scale: number): number[] => Array.from({ length: dimensions }, () => scale * random.normal());
  const shapes = Array.from({ length: components }, () => normals(3).map((centre) => ({ centre, row: normals(0.7) })));
  const draw = (): number[] => {
    const noise = normals(1);
    return shapes[random.below(components)].map(({ centre, row }) => row.reduce((s, v, i) => s + v * noise[i], centre));
  };
  return Float32Array.from(Array.from({ length: count }, draw).flat());
}

function compareMixtures(bench: Bench): void {
  const surface = createRasteriser(orientMesh(carMesh())).render(viewCamera(VIEW, IMAGE_SIZE));
  const cases = [
    ['blobs', blobs(500, 3, 3), 3, 3],
    ['blobs', blobs(100_000, 3, 8), 3, 8],
    ["a car's surface", surface.points.filter(Number.isFinite), 3, 5],
    ['blobs', blobs(20_000, 16, 5), 16, 5],
  ] as const;
  const hasPeer = bench.hasPython('sklearn');
  const rows = cases.map(([name, vectors, dimensions, components]) => {
    const fitAll = () => SEEDS.map((seed) => fitMixture(vectors, dimensions, { components, seed }).logLikelihood);
    const peer = hasPeer
      ? bench.python<Record<string, number>>('mixture.py', bench.share('vectors', vectors), dimensions, components)
      : undefined;
    return {
      '`fitMixture` against scikit-learn': `${name}, ${vectors.length / dimensions} × ${dimensions}, ${components} components`,
      ...againstPeer(cpuMilliseconds(fitAll) / SEEDS.length, peer?.milliseconds),
      'Log-likelihood': mean(fitAll()).toFixed(3),
      "Peer's": peer?.logLikelihood.toFixed(3),
    };
  });
  printTable(rows);
}

/** The same surface, with each triangle cut into four `times` times over. */
function subdivide({ positions, triangles }: Mesh, times: number): Mesh {
  if (times === 0) return { positions, triangles };
  const cornerPairs = '00 01 02 01 11 12 02 12 22 01 12 02'.split(' ').map((pair) => [...pair].map(Number));
  const finer = new Float32Array(triangles.length * 12).map((_, i) => {
    const [a, b] = cornerPairs[Math.floor(i / 3) % 12].map((corner) => triangles[3 * Math.floor(i / 36) + corner]);
    return (positions[3 * a + (i % 3)] + positions[3 * b + (i % 3)]) / 2;
  });
  return subdivide({ positions: finer, triangles: new Uint32Array(finer.length / 3).map((_, i) => i) }, times - 1);
}

function timeTheRest(): void {
  const car = orientMesh(carMesh());
  const geometry = learnPartGeometry([car]);
  const proportions = Array.from({ length: 2000 }, (_, azimuthDegrees) => {
    const [, , width, height] = boxAround(projectPoints({ ...VIEW, azimuthDegrees }, geometry.hull));
    return { azimuthDegrees, aspect: width / height };
  });
  const fitter = createPoseFitter(geometry);
  const ellipses = fitter.ellipses(VIEW, 1);
  const seen = Array.from({ length: 100 }, (_, i) => ellipses[i % ellipses.length]);
  const parts = {
    x: seen.map(({ centre }) => centre[0]),
    y: seen.map(({ centre }) => centre[1]),
    part: seen.map(({ part }) => part),
    probability: seen.map(() => 0.8),
  };
  const evidence = { direction: 1, parts, box: boxAround(projectPoints(VIEW, geometry.hull)), imageSize: IMAGE_SIZE };
  const jobs: [string, () => unknown][] = [car, subdivide(car, 4)].flatMap((mesh): [string, () => unknown][] => {
    const [rasteriser, size] = [createRasteriser(mesh), `${mesh.triangles.length / 3} triangles`];
    return [
      [`\`learnPartGeometry\`, ${size}`, () => learnPartGeometry([mesh])],
      [`\`render\` at 640×480, ${size}`, () => rasteriser.render(viewCamera(VIEW, IMAGE_SIZE))],
      [`\`drawMesh\`, ${size}`, () => drawMesh(mesh)],
      [`\`compareAxes\`, ${size}`, () => compareAxes(mesh, proportions)],
    ];
  });
  jobs.push(
    ['`fitSolid`, 2000 boxes', () => fitSolid(proportions)],
    ['One pose from 100 parts', () => fitter.fit(evidence)],
    ['`particleSwarm`, 6400 calls in 6D', () => particleSwarm((p) => Math.hypot(...p), Array(6).fill([-1, 1]))],
  );
  printTable(jobs.map(([name, work]) => ({ 'Without a peer': name, ms: cpuMilliseconds(work) })));
}

export function run(bench: Bench): void {
  compareMixtures(bench);
  timeTheRest();
}
