import { join } from 'node:path';
import type { Axis, Mesh, Vector3 } from '@viewsphere/core';
import { BIN, type Cost, costOfNode } from '../command.ts';
import { makeAeroplane } from './shapes/aeroplane.ts';
import { makeMotorbike } from './shapes/motorbike.ts';

export interface Recipe {
  readonly className: string;
  /** Within the data folder. */
  readonly sets: readonly string[];
  readonly meshes?: readonly string[];
}

export interface ShippedRecipe extends Recipe {
  /** In Sweet Home 3D's furniture libraries, as folder/name, with the axis that points to the front if it is not z. */
  readonly furniture?: readonly (string | readonly [string, Axis])[];
  /** Makes a mesh from a seed, for a class that has few freely licensed ones. */
  readonly makeShape?: (seed: number) => Mesh;
  readonly sizeMetres?: Vector3;
}

const CARS = ['sedan', 'hatchback', 'suv'].map((name) => `cad/car/${name}.glb`);
const BICYCLES = ['cad/bicycle/road-bike.glb', 'cad/bicycle/bmx.obj'];
const pascal = (className: string): Recipe => ({ className, sets: [`class/pascal/${className}-train.json`] });
const from = (library: string, names: string): string[] => names.split(' ').map((name) => `${library}/${name}`);

/** They are trained together, in this order, and then the first goes on alone. */
export const SHIPPED: readonly ShippedRecipe[] = [
  {
    className: 'car',
    sets: ['class/pascal/car-train.json', 'class/stanford/train.json', 'class/stanford/more.json'],
    meshes: CARS,
    sizeMetres: [1.78, 1.54, 4.3],
  },
  { ...pascal('bicycle'), meshes: BICYCLES, furniture: ['scopia/bicycle'], sizeMetres: [0.55, 1.05, 1.75] },
  {
    ...pascal('motorbike'),
    furniture: [['katorlegaz/scooter', '-z'], 'scopia/scooter2'],
    makeShape: makeMotorbike,
    sizeMetres: [0.78, 1.15, 2.1],
  },
  { ...pascal('bus'), furniture: from('scopia', 'bus cityBus'), sizeMetres: [2.55, 3.2, 11.5] },
  // Aeroplanes are from 7 to 70 metres long, so any one size would be confidently wrong.
  { ...pascal('aeroplane'), makeShape: makeAeroplane },
  {
    ...pascal('chair'),
    furniture: [
      ...from('katorlegaz', 'cafe-chair dining-chair office-chair mid-century-chair'),
      ...from('blendswap-cc-0', 'oakChair plasticChair sillaBlanca armchair2 chair antiqueChair chairWithCushion'),
      ...from('blendswap-cc-0', 'chair2 thonet winchesterArmchair armchair'),
      ...from(
        'scopia',
        'chair3 chair4 office_chair plastic_chair white_kitchen_chair armchair armchair3 rattanArmchair',
      ),
    ],
    sizeMetres: [0.52, 0.88, 0.55],
  },
];

export const SHIPPED_NETWORK_CROPS = { together: 5_200_000, carAlone: 4_000_000 };

/** Models that are trained as a user would train them. */
export const RECIPES = {
  'own-bicycle': pascal('bicycle'),
  epfl: { className: 'car', sets: ['class/epfl/train.json'], meshes: CARS },
  toys: { className: 'horse', sets: ['class/toys/train.json'] },
} satisfies Record<string, Recipe>;

export type ModelName = keyof typeof RECIPES | 'car' | 'bicycle';

export function isShipped(name: ModelName): name is 'car' | 'bicycle' {
  return !(name in RECIPES);
}

/** Runs `viewsphere train` with its defaults. */
export function train({ className, sets, meshes = [] }: Recipe, data: string, output: string, report: string): Cost {
  const cad = meshes.flatMap((file) => ['--cad', join(data, file)]);
  const inputs = sets.map((set) => join(data, set));
  return costOfNode([BIN, 'train', ...inputs, '--class', className, ...cad, '-o', output, '--report', report], data);
}
