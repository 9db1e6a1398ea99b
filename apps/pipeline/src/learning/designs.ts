// Objects that are learnt from their design, with no photos: a mesh, a label round a cylinder, or a box's faces.

import type { Mesh, Vector3 } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { BOX_FACES, type BoxFace, boxArtwork, wrapArtwork } from '@viewsphere/geometry';
import { readImage, readMesh } from '@viewsphere/io';
import { describeObjects, type InstanceModel, type LearnMeshOptions, learnMesh } from '@viewsphere/tracking';
import { InvalidArgumentError } from 'commander';
import { uniqueNames } from '../batch/unique-names.ts';
import { UsageError } from '../shell/messages.ts';
import type { Subject } from './subjects.ts';

export type Faces = Partial<Record<BoxFace, string>>;

export type Design =
  | { readonly kind: 'mesh'; readonly path: string }
  | { readonly kind: 'label'; readonly path: string; readonly degrees: number; readonly diameter?: number }
  | { readonly kind: 'box'; readonly faces: Faces; readonly size: Vector3 };

export interface DesignOptions {
  readonly name?: string;
  readonly wrap?: number;
  readonly faces?: Faces;
  readonly size?: readonly number[];
}

/** A comma starts a new face only before a name and `=`, so a file's name may hold one. */
export function parseFaces(text: string, earlier: Faces = {}): Faces {
  const faces = { ...earlier };
  for (const item of text.split(/\s*,\s*(?=\w+\s*=)/)) {
    const [, name = '', path] = /^\s*(\w+)\s*=\s*(.+)$/s.exec(item) ?? [];
    const face = BOX_FACES.find((each) => each === name.toLowerCase());
    if (!face)
      throw new InvalidArgumentError(`It must be like front=a.png,top=b.png, with faces from ${BOX_FACES.join(', ')}.`);
    if (faces[face]) throw new InvalidArgumentError(`The ${face} is given twice.`);
    faces[face] = path;
  }
  return faces;
}

export function pathsOf(design: Design): string[] {
  return design.kind === 'box' ? Object.values(design.faces) : [design.path];
}

/** One object for each mesh, each of `labels` under `--wrap`, and the box of `--faces`. */
export function planDesigns(meshes: readonly string[], labels: readonly string[], options: DesignOptions): Subject[] {
  const { name, wrap, faces, size } = options;
  if (faces && size?.length !== 3) throw new UsageError("--faces needs the box's --size as width,height,depth");
  if (!faces && size && size.length > 1) throw new UsageError('--size is one number, but for --faces');
  if (wrap !== undefined && labels.length === 0) throw new UsageError('--wrap goes with the image of a label');
  const designs: Design[] = [
    ...meshes.map((path): Design => ({ kind: 'mesh', path })),
    ...labels.map((path): Design => ({ kind: 'label', path, degrees: wrap as number, diameter: size?.[0] })),
    ...(faces ? [{ kind: 'box', faces, size: size as Vector3 } as const] : []),
  ];
  if (name !== undefined && designs.length > 1)
    throw new UsageError('--name names one object, and each mesh or label is an object of its own');
  const names = uniqueNames(
    designs.map((design) => pathsOf(design)[0]),
    () => '',
  );
  return designs.map((design, i) => ({
    name: name ?? names[i],
    sources: [],
    design,
    isGuess: false,
    namedBy: 'chosen',
  }));
}

async function meshOf(design: Design, onWarning: (warning: string) => void): Promise<Mesh> {
  if (design.kind === 'mesh') return readMesh(design.path, { appearance: true, onWarning });
  const images = await Promise.all(pathsOf(design).map((path) => readImage(path, { pixels: 'rgba' })));
  if (design.kind === 'label') return wrapArtwork(images[0], design);
  return boxArtwork(Object.fromEntries(Object.keys(design.faces).map((face, i) => [face, images[i]])), design.size);
}

function describeAxis(direction: Vector3): string {
  const axis = direction.findIndex((value) => Math.abs(value) > 0.9999);
  return axis >= 0 ? 'XYZ'[axis] : `the direction ${direction.map((value) => Number(value.toFixed(2))).join(', ')}`;
}

/** What was learnt, so that a wrong unit or an unexpected symmetry shows at once. */
function summarise(model: InstanceModel): string {
  const [{ name, bounds, symmetry = [], viewCount }] = describeObjects(model);
  const size = bounds?.max.map((value, axis) => Number((value - bounds.min[axis]).toPrecision(3))).join(' × ');
  const turns = symmetry.map(
    ({ direction, order }) => `${order === 0 ? 'any turn' : `1/${order} of a turn`} about ${describeAxis(direction)}`,
  );
  const alike = turns.length === 0 ? 'no symmetry' : `symmetric: the same after ${turns.join(', and after ')}`;
  return `${name}: ${size}, found by its ${viewCount > 0 ? 'texture and its ' : ''}contours; ${alike}`;
}

export async function learnDesign(
  name: string,
  design: Design,
  options: LearnMeshOptions,
): Promise<{ model: InstanceModel; notes: string[] }> {
  const warnings: string[] = [];
  const [path] = pathsOf(design);
  const mesh = await meshOf(design, (warning) => warnings.push(warning));
  const model = naming(path, () => learnMesh(name, mesh, options));
  return { model, notes: [...warnings, summarise(model)] };
}
