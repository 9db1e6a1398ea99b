import { type Document, Logger, type Material, type Node, type Primitive, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureBasisu,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { InputError, type Mesh, type MeshMaterial, ViewsphereError } from '@viewsphere/core';
import { readMaterial, textureCoordinatesOf } from './gltf-appearance.ts';
import { openGltf } from './gltf-file.ts';
import { countInstances, placementOf } from './gltf-vertices.ts';
import { checkMeshSize, indexIn, MeshBuilder } from './mesh-builder.ts';
import type { ParseMeshOptions } from './options.ts';
import { AppearanceFiles, linearToByte } from './textures.ts';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

async function readDocument(bytes: Uint8Array, options: ParseMeshOptions): Promise<Document> {
  const { loadDraco } = options;
  const file = await openGltf(bytes, options);
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRDracoMeshCompression, KHRMeshQuantization, EXTMeshGPUInstancing, EXTMeshoptCompression])
    .registerExtensions([
      KHRTextureTransform,
      KHRTextureBasisu,
      EXTTextureWebP,
      EXTTextureAVIF,
      KHRMaterialsPBRSpecularGlossiness,
    ]);
  if (file.json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    if (!loadDraco) throw new InputError('Draco compression cannot be read here: export the mesh without it');
    io.registerDependencies({ 'draco3d.decoder': await loadDraco() });
  }
  if (file.json.extensionsUsed?.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  return io.readJSON(file);
}

function countTriangles(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;
}

function addPrimitive(
  mesh: MeshBuilder,
  node: Node,
  primitive: Primitive,
  instance: number,
  appearance?: boolean,
): void {
  const positions = primitive.getAttribute('POSITION');
  if (!positions) return;
  const placement = placementOf(node, primitive, instance);
  const colours = appearance && primitive.getAttribute('COLOR_0');
  const first = mesh.vertexCount;
  const [point, light] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    positions.getElement(vertex, point);
    for (const step of placement) step(point, vertex);
    mesh.addVertex(point[0], point[1], point[2]);
    if (!colours) continue;
    colours.getElement(vertex, light);
    mesh.colourVertex(linearToByte(light[0]), linearToByte(light[1]), linearToByte(light[2]));
  }
  const pairs = textureCoordinatesOf(primitive);
  const indices = primitive.getIndices()?.getArray();
  const addTriangle = (i: number, j: number, k: number): void => {
    const [a, b, c] = indices ? [indices[i], indices[j], indices[k]] : [i, j, k];
    const coordinates = pairs && [a, b, c].flatMap((vertex) => [pairs[2 * vertex], pairs[2 * vertex + 1]]);
    mesh.addFace([first + a, first + b, first + c], coordinates);
  };
  const mode = primitive.getMode();
  for (let i = 0, count = countTriangles(primitive); i < count; i++) {
    if (mode === TRIANGLES) addTriangle(3 * i, 3 * i + 1, 3 * i + 2);
    else if (mode === STRIP) addTriangle(i, i + 1 + (i % 2), i + 2 - (i % 2));
    else addTriangle(i + 1, i + 2, 0);
  }
}

async function flattenScene(document: Document, options: ParseMeshOptions): Promise<Mesh> {
  const root = document.getRoot();
  const nodes: Node[] = [];
  (root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => nodes.push(node));
  const drawn = nodes.flatMap((node) =>
    (node.getMesh()?.listPrimitives() ?? []).filter(countTriangles).map((primitive) => ({ node, primitive })),
  );
  const total = (count: (primitive: Primitive) => number): number =>
    drawn.reduce((sum, { node, primitive }) => sum + countInstances(node) * count(primitive), 0);
  checkMeshSize(
    total(countTriangles),
    total((primitive) => primitive.getAttribute('POSITION')?.getCount() ?? 0),
  );
  const builder = new MeshBuilder();
  const used = new Map<Material | null, number>();
  for (const { node, primitive } of drawn) {
    builder.material = indexIn(used, primitive.getMaterial());
    for (let i = 0; i < countInstances(node); i++) addPrimitive(builder, node, primitive, i, options.appearance);
  }
  const mesh = builder.finish();
  if (![...used.keys()].some(Boolean)) return mesh;
  const files = new AppearanceFiles(options);
  const materials: MeshMaterial[] = [];
  for (const material of used.keys()) materials.push(await readMaterial(material, files));
  return { ...mesh, materials };
}

/** The default scene's triangles, with morph weights, skins, node transforms and instances applied. */
export async function parseGltf(bytes: Uint8Array, options: ParseMeshOptions): Promise<Mesh> {
  try {
    return await flattenScene(await readDocument(bytes, options), options);
  } catch (error) {
    // glTF-Transform trusts its input, so a damaged file shows as any kind of error.
    if (error instanceof ViewsphereError) throw error;
    throw new InputError(`the glTF file is damaged (${String((error as Error).message).split('\n')[0]})`);
  }
}
