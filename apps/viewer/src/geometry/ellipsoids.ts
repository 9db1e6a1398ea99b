// A class's mixtures as three.js objects, as in figure 4 of Liebelt and Schmid.

import { DIRECTIONS, type PartGeometry } from '@viewsphere/core';
import { partColour } from '@viewsphere/io/internal';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { Matrix4, Mesh, MeshStandardMaterial, Scene, SphereGeometry, Vector3 } from 'three';

/** Wide enough that neighbouring parts meet. */
const SIGMAS = 1.5;
const SPHERE = new SphereGeometry(1, 28, 18);

/** Takes the unit sphere to a Gaussian's ellipsoid. glTF allows no shear, so it goes by the principal axes. */
function placement(mean: Float32Array, covariance: Float32Array): Matrix4 {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(Matrix.from1DArray(3, 3, [...covariance]));
  const [a, b] = [0, 1].map((column) => new Vector3(...eigenvectorMatrix.getColumn(column)));
  return new Matrix4()
    .makeBasis(a, b, a.clone().cross(b))
    .scale(new Vector3(...realEigenvalues.map((variance) => SIGMAS * Math.sqrt(Math.max(variance, 1e-8)))))
    .setPosition(mean[0], mean[1], mean[2]);
}

const FAINT = { transparent: true, opacity: 0.2, depthWrite: false };

interface EllipsoidOptions {
  /** Parts to leave out. */
  readonly hidden?: ReadonlySet<number>;
  /** Lets a mesh among them show through. */
  readonly isFaint?: boolean;
}

/** One direction's ellipsoids, coloured by part. */
export function createEllipsoids(
  { mixtures }: PartGeometry,
  direction: number,
  { hidden, isFaint }: EllipsoidOptions = {},
): Scene {
  const scene = Object.assign(new Scene(), { name: DIRECTIONS[direction] });
  for (const [part, { weights, means, covariances }] of mixtures[direction].entries()) {
    if (hidden?.has(part)) continue;
    const material = new MeshStandardMaterial({
      name: `part ${part}`,
      color: partColour(part),
      roughness: 0.55,
      ...(isFaint && FAINT),
    });
    for (const [k, weight] of weights.entries()) {
      const ellipsoid = Object.assign(new Mesh(SPHERE, material), { name: `part ${part}.${k}`, userData: { weight } });
      ellipsoid.applyMatrix4(placement(means.subarray(3 * k), covariances.subarray(9 * k, 9 * k + 9)));
      scene.add(ellipsoid);
    }
  }
  return scene;
}

/** A GLB with one scene for each direction, starting at `first`. */
export async function exportEllipsoids(geometry: PartGeometry, first: number): Promise<ArrayBuffer> {
  const { GLTFExporter } = await import('three/addons/exporters/GLTFExporter.js');
  const scenes = DIRECTIONS.map((_, i) => createEllipsoids(geometry, (first + i) % DIRECTIONS.length));
  return (await new GLTFExporter().parseAsync(scenes, { binary: true })) as ArrayBuffer;
}
