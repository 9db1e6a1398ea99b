import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, type Cost, costOfNode } from '../command.ts';

export interface Recipe {
  readonly className: string;
  /** Within the data folder. */
  readonly sets: readonly string[];
  readonly meshes?: RegExp;
}

/** How each measured model is trained. `car` and `bicycle` are the shipped ones. */
export const RECIPES = {
  car: { className: 'car', sets: ['class/pascal/car-train.json', 'class/stanford/train.json'], meshes: /\.glb$/ },
  bicycle: { className: 'bicycle', sets: ['class/pascal/bicycle-train.json'], meshes: /\.(glb|obj)$/ },
  'bicycle-without-mesh': { className: 'bicycle', sets: ['class/pascal/bicycle-train.json'] },
  epfl: { className: 'car', sets: ['class/epfl/train.json'], meshes: /\.glb$/ },
} satisfies Record<string, Recipe>;

export type ModelName = keyof typeof RECIPES;

/** Runs `viewsphere train` with its defaults. */
export function train({ className, sets, meshes }: Recipe, data: string, output: string, report: string): Cost {
  const folder = join(data, 'cad', className);
  const files = meshes ? readdirSync(folder).filter((file) => meshes.test(file)) : [];
  const cad = files.sort().flatMap((file) => ['--cad', join(folder, file)]);
  const inputs = sets.map((set) => join(data, set));
  return costOfNode([BIN, 'train', ...inputs, '--class', className, ...cad, '-o', output, '--report', report], data);
}
