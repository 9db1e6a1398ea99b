import { InputError, type Mixture, type PartEllipse, type PartGeometry } from '@viewsphere/core';
import { checkInteger, countVectors } from '@viewsphere/core/internal';
import { type Exports, swarmModule } from '../generated/swarm.ts';
import { Kernel } from '../kernel.ts';

export const MAX_POSES = 256;
const MAX_PART_DETECTIONS = 4096;

/** In the order of the kernel's table. */
const ROWS = [
  'azimuthDegrees',
  'elevationDegrees',
  'nearness',
  'boxX',
  'boxY',
  'boxSize',
  'centreX',
  'centreY',
  'radius',
  'boxWidth',
  'boxHeight',
  'score',
] as const;
const ROTATION_ROWS = 9;
/** Six quantities for each of four poses. */
const PROJECTED_FLOATS = 24;

/** One column for each pose. Nearness is 1 / distance; the box is given by its middle and the root of its area. */
export type PoseTable = Readonly<Record<(typeof ROWS)[number], Float32Array>>;

/** Detections of parts, one at each index. */
export interface PartDetections {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** The place in the part grid, in reading order. */
  readonly part: ArrayLike<number>;
  readonly probability: ArrayLike<number>;
}

function packMixture({ weights, means, covariances }: Mixture): number[] {
  const counts = [countVectors('a mixture', means, 3), countVectors('a mixture', covariances, 9)];
  if (counts.some((count) => count !== countVectors('a mixture', weights, 1))) {
    throw new InputError('a mixture needs a mean and a covariance for each weight');
  }
  return [...weights].flatMap((weight, k) => [
    weight,
    ...means.slice(3 * k, 3 * k + 3),
    ...covariances.slice(9 * k, 9 * k + 9),
  ]);
}

/** Scores many poses of one class against detected parts. Fill `poses`, then call `frame` and `score`. */
export class PartLikelihood {
  readonly poses: PoseTable;
  readonly #kernel: Kernel<Exports> = new Kernel(swarmModule);
  readonly #at: Record<'poses' | 'hull' | 'ranges' | 'detections' | 'densities' | 'projected', number>;
  readonly #directions: { address: number; parts: number[] }[];
  readonly #hullCount: number;
  readonly #partCount: number;
  /** Where each detection went when they were sorted by part. */
  readonly #slots = new Int32Array(MAX_PART_DETECTIONS);
  #direction = 0;
  #detectionCount = 0;

  constructor({ mixtures, hull, grid }: PartGeometry) {
    const kernel = this.#kernel;
    this.#partCount = grid.columns * grid.rows;
    this.#hullCount = countVectors('the hull', hull, 3);
    checkInteger('the number of hull points', this.#hullCount, 1);
    this.#directions = mixtures.map((byPart) => {
      checkInteger("the number of a direction's mixtures", byPart.length, this.#partCount, this.#partCount);
      return {
        address: kernel.put(Float32Array.from(byPart.flatMap(packMixture))),
        parts: byPart.flatMap(({ weights }, part) => Array.from(weights, () => part)),
      };
    });
    const most = Math.max(0, ...this.#directions.map(({ parts }) => parts.length));
    this.#at = {
      poses: kernel.zeros((ROWS.length + ROTATION_ROWS) * MAX_POSES * 4),
      hull: kernel.put(Float32Array.from(hull)),
      ranges: kernel.zeros(most * 8),
      detections: kernel.allocate(MAX_PART_DETECTIONS * 16),
      densities: kernel.allocate(MAX_PART_DETECTIONS * 16),
      projected: kernel.allocate(most * PROJECTED_FLOATS * 4),
    };
    // Nothing is allocated after this, so the views stay valid.
    const row = (i: number) => kernel.view(Float32Array, this.#at.poses + i * MAX_POSES * 4, MAX_POSES);
    this.poses = Object.fromEntries(ROWS.map((name, i) => [name, row(i)])) as PoseTable;
  }

  /** Takes the detections of one direction. Their positions are measured from `origin`, in steps of `unit`. */
  setDetections(direction: number, parts: PartDetections, origin: readonly number[], unit: number): void {
    checkInteger('direction', direction, 0, this.#directions.length - 1);
    const count = parts.part.length;
    checkInteger('the number of detected parts', count, 0, MAX_PART_DETECTIONS);
    if (parts.x.length !== count || parts.y.length !== count || parts.probability.length !== count) {
      throw new InputError("the parts' x, y, part and probability differ in length");
    }
    const starts = new Array<number>(this.#partCount + 1).fill(0);
    for (let n = 0; n < count; n++) {
      checkInteger('a part', parts.part[n], 0, this.#partCount - 1);
      const probability = parts.probability[n];
      if (!(Number.isFinite(parts.x[n] + parts.y[n]) && probability >= 0 && probability <= 1)) {
        throw new InputError(`detected part ${n} needs a finite position and a probability from 0 to 1`);
      }
      starts[parts.part[n] + 1]++;
    }
    for (let part = 0; part < this.#partCount; part++) starts[part + 1] += starts[part];
    const owners = this.#directions[direction].parts;
    const ranges = this.#kernel.view(Int32Array, this.#at.ranges, 2 * owners.length);
    for (let k = 0; k < owners.length; k++) {
      ranges[2 * k] = starts[owners[k]];
      ranges[2 * k + 1] = starts[owners[k] + 1];
    }
    const detections = this.#kernel.view(Float32Array, this.#at.detections, 4 * count);
    for (let n = 0; n < count; n++) {
      const slot = starts[parts.part[n]]++;
      this.#slots[n] = slot;
      detections[4 * slot] = (parts.x[n] - origin[0]) / unit;
      detections[4 * slot + 1] = (parts.y[n] - origin[1]) / unit;
      detections[4 * slot + 2] = parts.probability[n];
    }
    [this.#direction, this.#detectionCount] = [direction, count];
  }

  /** From the angles, nearness, `boxX`, `boxY` and `boxSize`, fills in the centre, the radius and the box's sides. */
  frame(count: number): void {
    checkInteger('the number of poses', count, 1, MAX_POSES);
    this.#kernel.run.aimCameras(this.#at.poses, count);
    this.#kernel.run.frameHull(this.#at.poses, count, this.#at.hull, this.#hullCount);
  }

  /** Fills in `score`: the sum of probability · log(outlierShare + (1 − outlierShare) · density) over the detections. */
  score(count: number, blurRadii: number, outlierShare: number): void {
    checkInteger('the number of poses', count, 1, MAX_POSES);
    const { address, parts } = this.#directions[this.#direction];
    const { poses, ranges, detections, projected, densities } = this.#at;
    const evidence = [address, ranges, parts.length, detections, this.#detectionCount] as const;
    this.#kernel.run.scoreParts(poses, count, ...evidence, blurRadii, outlierShare, projected, densities);
  }

  /** After scoring a single pose: the term inside the logarithm for each detection. */
  densities(): number[] {
    const lanes = this.#kernel.view(Float32Array, this.#at.densities, 4 * this.#detectionCount);
    const densities: number[] = [];
    for (let n = 0; n < this.#detectionCount; n++) densities.push(lanes[4 * this.#slots[n]]);
    return densities;
  }

  /** A direction's components under the first pose's angles, nearness, centre and radius. */
  project(direction: number, blurRadii: number): PartEllipse[] {
    checkInteger('direction', direction, 0, this.#directions.length - 1);
    const { address, parts } = this.#directions[direction];
    this.#kernel.run.aimCameras(this.#at.poses, 1);
    this.#kernel.run.projectComponents(this.#at.poses, address, parts.length, blurRadii, this.#at.projected);
    const lanes = this.#kernel.view(Float32Array, this.#at.projected, PROJECTED_FLOATS * parts.length);
    return parts.map((part, k) => {
      const at = k * PROJECTED_FLOATS;
      return {
        part,
        weight: lanes[at + 20],
        centre: [lanes[at], lanes[at + 4]],
        covariance: [lanes[at + 8], lanes[at + 12], lanes[at + 16]],
      };
    });
  }
}
