import { InputError, type Mesh } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { extensionOf, fileKindOf } from '../file-kind.ts';
import { parseObj } from './obj.ts';
import { parseOff } from './off.ts';
import type { ParseMeshOptions } from './options.ts';
import { parsePly } from './ply.ts';
import { parseStl } from './stl.ts';

const PARSERS = new Map<string, (bytes: Uint8Array, options: ParseMeshOptions) => Mesh | Promise<Mesh>>([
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
    if (parse) return parse(bytes, options);
    throw new InputError(
      fileKindOf(fileName) === 'mesh'
        ? `${extension.toUpperCase()} cannot be read: convert it to GLB, with Blender or \`assimp export mesh.${extension} mesh.glb\``
        : 'a mesh must be a .glb, .gltf, .obj, .stl, .ply or .off file',
    );
  });
}
