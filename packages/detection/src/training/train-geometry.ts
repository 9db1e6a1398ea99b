import { InputError, type Mesh, type MeshAxes, type PartGeometry, type PartGrid } from '@viewsphere/core';
import { quantile } from '@viewsphere/core/internal';
import { compareAxes, fitSolid, learnPartGeometry, orientMesh, type Proportion } from '@viewsphere/geometry';
import type { Example } from './examples.ts';
import { aspectOf } from './examples.ts';

export interface CadModel {
  /** For messages: usually its file. */
  readonly name: string;
  readonly mesh: Mesh;
  /** Left out, the mesh is read as glTF defines, and checked against the proportions of the boxes. */
  readonly axes?: MeshAxes;
  /** The mesh's unit of length, if it is known: 1 for metres. The class's size can then come from the mesh. */
  readonly metresPerUnit?: number;
}

/** For labels without elevations: from a little below the horizon to a standing person's view of something low. */
const USUAL_ELEVATIONS_DEGREES = [-5, 30] as const;
const LEAST_ELEVATIONS = 10;
const ELEVATION_MARGIN_DEGREES = 3;

function proportionsOf(examples: readonly Example[]): Proportion[] {
  return examples.flatMap((example) => {
    const { kind, azimuthDegrees, elevationDegrees } = example;
    return kind === 'whole' && azimuthDegrees !== undefined
      ? [{ azimuthDegrees, elevationDegrees, aspect: aspectOf(example) }]
      : [];
  });
}

function orientChecked({ name, mesh, axes }: CadModel, proportions: readonly Proportion[]): Mesh {
  const better = axes ? undefined : compareAxes(mesh, proportions).better?.axes;
  if (better) {
    const stated = `up=${better.up},front=${better.front}`;
    throw new InputError(
      `${name} does not fit the boxes with up=y,front=z, but does with ${stated}: name its axes, as in ${name},${stated}`,
    );
  }
  return orientMesh(mesh, axes);
}

/** The meshes with +Y up and +Z front or, given none, a solid fitted to the boxes. */
export function chooseShapes(models: readonly CadModel[], examples: readonly Example[]): Mesh[] {
  const proportions = proportionsOf(examples);
  return models.length > 0 ? models.map((model) => orientChecked(model, proportions)) : [fitSolid(proportions)];
}

export function elevationRange(examples: readonly Example[]): readonly [number, number] {
  const labelled = examples.flatMap(({ elevationDegrees }) => elevationDegrees ?? []);
  if (labelled.length < LEAST_ELEVATIONS) return USUAL_ELEVATIONS_DEGREES;
  return [
    Math.max(-90, quantile(labelled, 0.02) - ELEVATION_MARGIN_DEGREES),
    Math.min(90, quantile(labelled, 0.98) + ELEVATION_MARGIN_DEGREES),
  ];
}

export function trainGeometry(
  shapes: readonly Mesh[],
  examples: readonly Example[],
  grid: PartGrid,
  seed: number,
): PartGeometry {
  return learnPartGeometry(shapes, { grid, elevationRangeDegrees: elevationRange(examples), seed });
}
