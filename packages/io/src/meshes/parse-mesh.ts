import { InputError, type Mesh } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { extensionOf, fileKindOf } from '../file-kind.ts';
import { parseObj } from './obj.ts';
import { parseOff } from './off.ts';
import { parsePly } from './ply.ts';
import { parseStl } from './stl.ts';

export interface ParseMeshOptions {
  /** Gives the bytes of a buffer that a .gltf names, by its path from the .gltf's folder. */
  readonly readSibling?: (relativePath: string) => Uint8Array | Promise<Uint8Array>;
  /** Gives a Draco decoder, as `createDecoderModule` of draco3dgltf does. Called only for files that need one. */
  readonly loadDraco?: () => Promise<unknown>;
}

const PARSERS = new Map([
  ['obj', parseObj],
  ['off', parseOff],
  ['ply', parsePly],
  ['stl', parseStl],
]);

/** Parses glTF, GLB, OBJ, STL, PLY or OFF, as the file's name says, in the file's own axes and units. */
export function parseMesh(bytes: Uint8Array, fileName: string, options: ParseMeshOptions = {}): Promise<Mesh> {
  return naming(fileName, async () => {
    const extension = extensionOf(fileName);
    if (extension === 'glb' || extension === 'gltf') return (await import('./gltf.ts')).parseGltf(bytes, options);
    const parse = PARSERS.get(extension);
    if (parse) return parse(bytes);
    throw new InputError(
      fileKindOf(fileName) === 'mesh'
        ? `${extension.toUpperCase()} cannot be read: convert it to GLB, with Blender or \`assimp export mesh.${extension} mesh.glb\``
        : 'a mesh must be a .glb, .gltf, .obj, .stl, .ply or .off file',
    );
  });
}
