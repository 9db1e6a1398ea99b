import type { Axis, MeshAxes } from '@viewsphere/core';
import { GLTF_AXES } from '@viewsphere/core/internal';
import type { CadModel } from '@viewsphere/detection/training';
import { listFiles, readMesh } from '@viewsphere/io';
import { isFolder } from '@viewsphere/io/internal/node';
import { InvalidArgumentError } from 'commander';
import type { Faults } from '../shell/faults.ts';

export interface CadArgument {
  readonly path: string;
  readonly axes?: MeshAxes;
}

/** Parses `mesh.obj,up=z,front=-y`. Other commas belong to the path. */
export function parseCad(argument: string, earlier: readonly CadArgument[] = []): CadArgument[] {
  const [path, ...settings] = argument.split(/,\s*(?=(?:up|front)=)/i);
  if (settings.length === 0) return [...earlier, { path }];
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
  return [...earlier, { path, axes }];
}

export async function readCadModels(given: readonly CadArgument[], faults: Faults): Promise<CadModel[]> {
  const models: CadModel[] = [];
  for (const { path, axes } of given) {
    const names = isFolder(path) ? listFiles(path, 'mesh') : [path];
    if (names.length === 0) faults.messages.push(`${path}: the folder holds no mesh`);
    for (const name of names) await faults.collect(async () => models.push({ name, mesh: await readMesh(name), axes }));
  }
  return models;
}
