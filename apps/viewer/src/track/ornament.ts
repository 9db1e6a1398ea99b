// What is attached to the tracked objects: a three.js model, and how it is placed on each.
import { signal } from '@preact/signals';
import { InputError } from '@viewsphere/core';
import { FRONT_COLOUR } from '@viewsphere/io/internal';
import {
  Box3,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { OpenedFile } from '../media/files.ts';
import { attempt } from '../shell/status.ts';
import { DEFAULT_PLACEMENT } from './placement.ts';

export interface Ornament {
  readonly name: string;
  readonly model: Object3D;
  /** What the user opened, and its bytes as they were then. The globe has neither. */
  readonly opened?: OpenedFile;
  readonly bytes?: ArrayBuffer;
}

/** A ringed globe on a stalk. */
function createGlobe(): Object3D {
  const paint = (color: number | string) => new MeshStandardMaterial({ color, roughness: 0.35 });
  return new Group().add(
    new Mesh(new SphereGeometry(0.3, 40, 28), paint(0x4f6bff)),
    new Mesh(new TorusGeometry(0.48, 0.045, 16, 72).rotateX(-1.15).rotateZ(0.3), paint(FRONT_COLOUR)),
    new Mesh(new CylinderGeometry(0.025, 0.025, 0.6).rotateX(Math.PI / 2).translate(0, 0, -0.45), paint(0xffffff)),
    new Mesh(new CylinderGeometry(0.2, 0.22, 0.04, 40).rotateX(Math.PI / 2).translate(0, 0, -0.75), paint(0xffffff)),
  );
}

export const GLOBE: Ornament = { name: 'Ringed globe', model: createGlobe() };
export const ornament = signal(GLOBE);
export const placement = signal(DEFAULT_PLACEMENT);
export const showsOrnament = signal(true);

async function readOrnament(opened: OpenedFile): Promise<Ornament> {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  const [{ name }, bytes] = [opened.file, await opened.file.arrayBuffer()];
  const { scene } = await new GLTFLoader()
    .setMeshoptDecoder(MeshoptDecoder)
    .parseAsync(bytes, '')
    .catch(() => {
      throw new InputError(
        `${name} could not be shown. Export it as one .glb file, without Draco or KTX2 compression.`,
      );
    });
  const { min, max } = new Box3().setFromObject(scene);
  const span = max.distanceTo(min);
  if (!(span > 0 && span < Infinity)) throw new InputError(`${name} holds nothing to show.`);
  return { name, model: scene, opened, bytes };
}

export async function attach(opened: OpenedFile): Promise<void> {
  const read = await attempt(`Reading ${opened.path}`, () => readOrnament(opened));
  if (read) [ornament.value, showsOrnament.value] = [read, true];
}
