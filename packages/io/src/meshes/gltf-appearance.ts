import type { Accessor, Material, Primitive, Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import type { MeshMaterial } from '@viewsphere/core';
import { type AppearanceFiles, linearToByte } from './textures.ts';

/** The base colour, or in older exports the diffuse one. */
function baseOf(material: Material): { factor: number[]; texture: Texture | null; info: TextureInfo | null } {
  const older = material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  return older
    ? { factor: older.getDiffuseFactor(), texture: older.getDiffuseTexture(), info: older.getDiffuseTextureInfo() }
    : {
        factor: material.getBaseColorFactor(),
        texture: material.getBaseColorTexture(),
        info: material.getBaseColorTextureInfo(),
      };
}

export const decodePath = (uri: string): string => uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);

export async function readMaterial(material: Material | null, files: AppearanceFiles): Promise<MeshMaterial> {
  if (!material) return {};
  const { factor, texture: stored } = baseOf(material);
  const embedded = stored?.getImage();
  const texture = stored && (await files.readTexture(embedded?.length ? embedded : decodePath(stored.getURI())));
  const [red, green, blue] = factor.map(linearToByte);
  return { colour: [red, green, blue], ...(texture && { texture }) };
}

/** u and v for each vertex of a primitive, if it has a texture. */
export function textureCoordinatesOf(primitive: Primitive): Float32Array | undefined {
  const material = primitive.getMaterial();
  const info = material && baseOf(material).info;
  if (!info) return undefined;
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const stored: Accessor | null = primitive.getAttribute(`TEXCOORD_${transform?.getTexCoord() ?? info.getTexCoord()}`);
  if (!stored) return undefined;
  const [offset, scale] = [transform?.getOffset() ?? [0, 0], transform?.getScale() ?? [1, 1]];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of(transform?.getRotation() ?? 0));
  const coordinates = new Float32Array(2 * stored.getCount());
  const pair = [0, 0];
  for (let vertex = 0; vertex < stored.getCount(); vertex++) {
    stored.getElement(vertex, pair);
    const [u, v] = [pair[0] * scale[0], pair[1] * scale[1]];
    coordinates[2 * vertex] = offset[0] + cos * u + sin * v;
    coordinates[2 * vertex + 1] = offset[1] - sin * u + cos * v;
  }
  return coordinates;
}
