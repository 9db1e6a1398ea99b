// What is attached to a tracked object: a three.js model that stands out of its face.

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
  Vector3,
} from 'three';

/** In widths of the object's first view. */
const SIZE = 0.75;

/** Centres a model, with its back against the object's face. */
function fitted(object: Object3D): Object3D {
  const bounds = new Box3().setFromObject(object);
  const extent = Math.max(...bounds.getSize(new Vector3()).toArray());
  if (!(extent > 0 && extent < Infinity)) throw new InputError('it holds nothing to show');
  const centred = new Group().add(object);
  centred.position.copy(bounds.getCenter(new Vector3()).setZ(bounds.min.z).negate());
  const scaled = new Group().add(centred);
  scaled.scale.setScalar(SIZE / extent);
  return scaled;
}

/** A ringed globe on a stalk. */
export function createOrnament(): Object3D {
  const paint = (color: number | string) => new MeshStandardMaterial({ color, roughness: 0.35 });
  return fitted(
    new Group().add(
      new Mesh(new SphereGeometry(0.3, 40, 28), paint(0x4f6bff)),
      new Mesh(new TorusGeometry(0.48, 0.045, 16, 72).rotateX(-1.15).rotateZ(0.3), paint(FRONT_COLOUR)),
      new Mesh(new CylinderGeometry(0.025, 0.025, 0.6).rotateX(Math.PI / 2).translate(0, 0, -0.45), paint(0xffffff)),
      new Mesh(new CylinderGeometry(0.2, 0.22, 0.04, 40).rotateX(Math.PI / 2).translate(0, 0, -0.75), paint(0xffffff)),
    ),
  );
}

export async function readOrnament(file: File): Promise<Object3D> {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  try {
    return fitted(
      (await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(await file.arrayBuffer(), '')).scene,
    );
  } catch {
    throw new InputError(
      `${file.name} could not be shown. Export it as one .glb file, without Draco or KTX2 compression.`,
    );
  }
}
