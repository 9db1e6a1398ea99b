import type { Mesh, MeshMaterial } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import type { ParseMeshOptions } from './options.ts';
import { AppearanceFiles } from './textures.ts';

/** Options of a map that three.js would take for a part of the file's name. */
const OTHER_MAP_OPTIONS = /-(blendu|blendv|boost|cc|clamp|imfchan|texres)\s+\S+\s+/g;

/** Gives an OBJ's mesh the materials that it names, in order. Its texture coordinates are still as the file has them. */
export async function addMaterials(
  mesh: Mesh,
  names: readonly string[],
  libraries: readonly string[],
  options: ParseMeshOptions,
): Promise<Mesh> {
  const files = new AppearanceFiles(options);
  let text = '';
  for (const library of libraries) {
    // One line may list several files, and one file's name may hold spaces.
    for (const path of library.split(/(?<=\.mtl)\s+/i)) text += `${(await files.readText(path)) ?? ''}\n`;
  }
  const library = new MTLLoader().parse(text.replace(/\r/g, '\n').replace(/[ \t]+/g, ' '), '');
  const materials: MeshMaterial[] = [];
  const maps: ReturnType<typeof library.getTextureParams>[] = [];
  for (const name of names) {
    const { kd, map_kd = '' } = library.materialsInfo[name] ?? {};
    const map = library.getTextureParams(map_kd.replace(OTHER_MAP_OPTIONS, ''), {});
    const texture = map.url && mesh.textureCoordinates ? await files.readTexture(map.url) : undefined;
    const [red, green, blue] = Array.from(kd ?? [], (share) => Math.round(255 * clamp(share, 0, 1)));
    maps.push(map);
    // Beside a map, exporters write any Kd, even black, and viewers show the map alone.
    materials.push(texture ? { texture } : Number.isFinite(red + green + blue) ? { colour: [red, green, blue] } : {});
  }
  const textureCoordinates = mesh.textureCoordinates?.map((value, i) => {
    const { scale, offset } = maps[mesh.triangleMaterials?.[Math.floor(i / 6)] ?? 0];
    return (i % 2 === 0 ? value * scale.x + offset.x : 1 - (value * scale.y + offset.y)) || 0;
  });
  return { ...mesh, materials, ...(textureCoordinates && { textureCoordinates }) };
}
