import { dirname, join } from 'node:path';
import type { Mesh } from '@viewsphere/core';
import { readBytes } from '../files/read-file.ts';
import { parseMesh } from './parse-mesh.ts';

/** Reads glTF, GLB, OBJ, STL, PLY or OFF, in the file's own axes and units. Materials and textures are never opened. */
export async function readMesh(path: string): Promise<Mesh> {
  return parseMesh(readBytes(path), path, {
    readSibling: (name) => readBytes(join(dirname(path), name)),
    loadDraco: async () => (await import('draco3dgltf')).default.createDecoderModule(),
  });
}
