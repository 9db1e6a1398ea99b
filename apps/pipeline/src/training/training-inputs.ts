// Reads all that training needs and collects every fault, so that a user can mend them in one go.
import { resolve } from 'node:path';
import type { Axis, LabelledPhoto, MeshAxes, Size } from '@viewsphere/core';
import type { CadModel } from '@viewsphere/detection/training';
import { checkClassOccurs, isFolder, listFiles, readImage, readImageSize, readMesh, selectClass } from '@viewsphere/io';
import { InvalidArgumentError } from 'commander';
import { type Faults, readSplit } from '../shell/labelled-photos.ts';

export interface CadArgument {
  readonly path: string;
  readonly axes?: MeshAxes;
}

/** Parses `mesh.obj,up=z,front=-y`. Other commas belong to the path. */
export function parseCad(argument: string, earlier: readonly CadArgument[] = []): CadArgument[] {
  const [path, ...settings] = argument.split(/,\s*(?=(?:up|front)=)/i);
  if (settings.length === 0) return [...earlier, { path }];
  const axes: Record<keyof MeshAxes, Axis> = { up: 'y', front: 'z' };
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

/** A photo that is listed twice gets the boxes of both, or each listing would make the other's objects background. */
function mergeRepeats(photos: readonly LabelledPhoto[]): LabelledPhoto[] {
  const merged = new Map<string, LabelledPhoto>();
  for (const photo of photos) {
    const first = merged.get(resolve(photo.source));
    const known = new Set(first?.labels.map(({ box }) => box.join()));
    const labels = [...(first?.labels ?? []), ...photo.labels.filter(({ box }) => !known.has(box.join()))];
    merged.set(resolve(photo.source), { ...photo, ...first, labels });
  }
  return [...merged.values()];
}

/** Decodes the whole photo, since a header says nothing of a file that is cut short. */
async function decodedSize(path: string): Promise<Size> {
  await readImage(path);
  return readImageSize(path);
}

export async function readTrainingPhotos(
  paths: readonly string[],
  { class: className, images, threads }: { readonly class: string; readonly images?: string; readonly threads: number },
  faults: Faults,
): Promise<{ photos: LabelledPhoto[]; files: string[] }> {
  const sets = [];
  for (const path of paths) sets.push(await faults.collect(() => readSplit(path, ['train'], images)));
  const read = sets.filter((set) => set !== undefined);
  if (read.length === sets.length)
    await faults.collect(() =>
      checkClassOccurs(
        read.flatMap((set) => set.photos),
        className,
      ),
    );
  const photos = mergeRepeats(read.flatMap((set) => selectClass(set, className)));
  await faults.checkPhotos(photos, decodedSize, threads);
  return { photos, files: [...read.flatMap(({ files }) => files), ...photos.map(({ source }) => source)] };
}
