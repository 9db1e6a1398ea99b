import { InputError, type LabelledPhoto, type Vector3 } from '@viewsphere/core';
import { median, quote, scale3 } from '@viewsphere/core/internal';
import { measureMesh } from '@viewsphere/geometry/internal';
import { isClassSize, SIDE_RANGE_METRES } from '../model/class-size.ts';
import type { CadModel } from './train-geometry.ts';

interface SizeSources {
  readonly className: string;
  readonly sizeMetres?: Vector3;
  readonly meshes?: readonly CadModel[];
  readonly onWarning?: (message: string) => void;
}

/** Meshes of one class that differ by more than this factor are not all in the unit that they claim. */
const MOST_MESH_RATIO = 2;
/** Many glTF files are in centimetres or millimetres, although the format prescribes metres. */
const LONGEST_MESH_METRES = 80;

function medianSize(sizes: readonly Vector3[]): Vector3 {
  const [width, height, length] = [0, 1, 2].map((axis) => median(sizes.map((size) => size[axis])));
  return [width, height, length];
}

function sizeOfMeshes({ meshes = [], onWarning }: SizeSources): Vector3 | undefined {
  const measured = meshes.flatMap(({ name, mesh, axes, metresPerUnit }) =>
    metresPerUnit === undefined ? [] : [{ name, size: scale3(measureMesh(mesh, axes), metresPerUnit) }],
  );
  if (measured.length === 0) return undefined;
  const longest = measured.map(({ size }) => Math.max(...size));
  const size = medianSize(measured.map((each) => each.size));
  if (
    isClassSize(size) &&
    Math.max(...longest) <= Math.min(LONGEST_MESH_METRES, MOST_MESH_RATIO * Math.min(...longest))
  )
    return size;
  const listed = measured.map(({ name }, i) => `${name} would be ${Number(longest[i].toPrecision(3))} m long`);
  onWarning?.(`${listed.join(', ')}, so the class gets no size from its meshes: state its size to get metres`);
  return undefined;
}

/** The class's usual size: as stated, or else the median of the labels' 3D boxes, or else of the meshes with a unit. */
export function chooseSize(photos: readonly LabelledPhoto[], sources: SizeSources): Vector3 | undefined {
  const { className, sizeMetres: stated } = sources;
  if (stated !== undefined) {
    if (isClassSize(stated)) return stated;
    const [least, most] = SIDE_RANGE_METRES;
    throw new InputError(
      `the size must be a width, a height and a length, each from ${least} to ${most} metres, not ${quote(String(stated))}`,
    );
  }
  const labelled = photos
    .flatMap(({ labels }) => labels)
    .filter((label) => !label.ignored && label.className.toLowerCase() === className.toLowerCase())
    .map(({ sizeMetres }) => sizeMetres)
    .filter(isClassSize);
  return labelled.length > 0 ? medianSize(labelled) : sizeOfMeshes(sources);
}
