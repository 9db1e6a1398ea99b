import type { Axis, MeshAxes, Vector3 } from '@viewsphere/core';
import { GLTF_AXES } from '@viewsphere/core/internal';
import type { CadModel } from '@viewsphere/detection/training';
import { listFiles, readMesh } from '@viewsphere/io';
import { isFolder } from '@viewsphere/io/internal/node';
import { InvalidArgumentError } from 'commander';
import type { Faults } from '../shell/faults.ts';

export interface CadArgument {
  readonly path: string;
  readonly axes?: MeshAxes;
  readonly metresPerUnit?: number;
}

const METRES_PER_UNIT = new Map(Object.entries({ m: 1, cm: 0.01, mm: 0.001, in: 0.0254 }));

/** Parses `mesh.obj,up=z,front=-y,unit=cm`. Other commas belong to the path. */
export function parseCad(argument: string, earlier: readonly CadArgument[] = []): CadArgument[] {
  const [path, ...stated] = argument.split(/,\s*(?=(?:up|front|units?)=)/i);
  const unit = stated.findLast((setting) => /^unit/i.test(setting))?.split('=')[1];
  const metresPerUnit = unit === undefined ? undefined : METRES_PER_UNIT.get(unit.trim().toLowerCase());
  if (unit !== undefined && !metresPerUnit) throw new InvalidArgumentError('unit must be m, cm, mm or in.');
  const settings = stated.filter((setting) => !/^unit/i.test(setting));
  if (settings.length === 0) return [...earlier, { path, metresPerUnit }];
  const axes: Record<keyof MeshAxes, Axis> = { ...GLTF_AXES };
  for (const setting of settings) {
    const [name, axis] = setting.toLowerCase().replace('=+', '=').split('=');
    if (!/^-?[xyz]$/.test(axis)) throw new InvalidArgumentError(`${name} must be x, y, z, -x, -y or -z.`);
    axes[name as keyof MeshAxes] = axis as Axis;
  }
  if (axes.up.at(-1) === axes.front.at(-1)) {
    throw new InvalidArgumentError(
      `up=${axes.up} and front=${axes.front} lie along one axis: name both, as in up=z,front=-y.`,
    );
  }
  return [...earlier, { path, axes, metresPerUnit }];
}

/** Parses `1.8,1.5,4.3`, or the same with an x between the numbers. */
export function parseSize(argument: string): Vector3 {
  const sides = argument.split(/[,x×]/i).map(Number);
  if (sides.length === 3 && sides.every((side) => side > 0)) return [sides[0], sides[1], sides[2]];
  throw new InvalidArgumentError('It must be a width, a height and a length in metres, as in 1.8,1.5,4.3.');
}

export async function readCadModels(given: readonly CadArgument[], faults: Faults): Promise<CadModel[]> {
  const models: CadModel[] = [];
  for (const { path, axes, metresPerUnit: stated } of given) {
    const names = isFolder(path) ? listFiles(path, 'mesh') : [path];
    if (names.length === 0) faults.messages.push(`${path}: the folder holds no mesh`);
    for (const name of names) {
      // Of the mesh formats, only glTF prescribes a unit.
      const metresPerUnit = stated ?? (/\.(glb|gltf)$/i.test(name) ? 1 : undefined);
      await faults.collect(async () =>
        models.push({ name, mesh: await readMesh(name, { appearance: true }), axes, metresPerUnit }),
      );
    }
  }
  return models;
}
