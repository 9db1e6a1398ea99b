import { type Document, Logger, MathUtils, type mat4, type Node, type Primitive, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  type InstancedMesh,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import { InputError, type Mesh, ViewsphereError } from '@viewsphere/core';
import { openGltf } from './gltf-file.ts';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import type { ParseMeshOptions } from './parse-mesh.ts';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

async function readDocument(bytes: Uint8Array, { readSibling, loadDraco }: ParseMeshOptions): Promise<Document> {
  const file = await openGltf(bytes, readSibling);
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRDracoMeshCompression, KHRMeshQuantization, EXTMeshGPUInstancing, EXTMeshoptCompression]);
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

const instancingOf = (node: Node): InstancedMesh | null => node.getExtension(EXTMeshGPUInstancing.EXTENSION_NAME);
const countInstances = (node: Node): number => instancingOf(node)?.listAttributes()[0]?.getCount() ?? 1;

/** The transforms that put one instance of a node's mesh into the scene, in the order that they apply. */
function placementOf(node: Node, instance: number): mat4[] {
  const instancing = instancingOf(node);
  if (!instancing) return [node.getWorldMatrix()];
  const read = <Value extends number[]>(name: string, plain: Value): Value =>
    instancing.getAttribute(name)?.getElement(instance, plain) ?? plain;
  const local = MathUtils.compose(
    read('TRANSLATION', [0, 0, 0]),
    read('ROTATION', [0, 0, 0, 1]),
    read('SCALE', [1, 1, 1]),
    [] as unknown as mat4,
  );
  return [local, node.getWorldMatrix()];
}

function addPrimitive(mesh: MeshBuilder, primitive: Primitive, placement: readonly mat4[]): void {
  const positions = primitive.getAttribute('POSITION');
  if (!positions) return;
  const first = mesh.vertexCount;
  const point = [0, 0, 0];
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    positions.getElement(vertex, point);
    for (const m of placement) {
      const [x, y, z] = point;
      for (let row = 0; row < 3; row++) point[row] = m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row];
    }
    mesh.addVertex(point[0], point[1], point[2]);
  }
  const indices = primitive.getIndices()?.getArray();
  const corner = (at: number): number => first + (indices ? indices[at] : at);
  const mode = primitive.getMode();
  for (let i = 0, count = countTriangles(primitive); i < count; i++) {
    if (mode === TRIANGLES) mesh.addFace([corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)]);
    else if (mode === STRIP) mesh.addFace([corner(i), corner(i + 1 + (i % 2)), corner(i + 2 - (i % 2))]);
    else mesh.addFace([corner(i + 1), corner(i + 2), corner(0)]);
  }
}

function flattenScene(document: Document): Mesh {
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
  const mesh = new MeshBuilder();
  for (const { node, primitive } of drawn) {
    for (let i = 0; i < countInstances(node); i++) addPrimitive(mesh, primitive, placementOf(node, i));
  }
  return mesh.finish();
}

/** The default scene's triangles, with node transforms and instances applied. */
export async function parseGltf(bytes: Uint8Array, options: ParseMeshOptions): Promise<Mesh> {
  try {
    return flattenScene(await readDocument(bytes, options));
  } catch (error) {
    // glTF-Transform trusts its input, so a damaged file shows as any kind of error.
    if (error instanceof ViewsphereError) throw error;
    throw new InputError(`the glTF file is damaged (${String((error as Error).message).split('\n')[0]})`);
  }
}
