// Where a primitive's vertices stand in the scene at rest: morphed, then skinned or moved with their node.

import { MathUtils, type mat4, type Node, type Primitive, type Skin } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';

/** Changes the position of one vertex in place. */
type Step = (point: number[], vertex: number) => void;

const instancingOf = (node: Node): InstancedMesh | null => node.getExtension('EXT_mesh_gpu_instancing');
export const countInstances = (node: Node): number => instancingOf(node)?.listAttributes()[0]?.getCount() ?? 1;

function transform(point: number[], m: readonly number[]): void {
  const [x, y, z] = point;
  for (let row = 0; row < 3; row++) point[row] = m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row];
}

function instanceMatrix(instancing: InstancedMesh, instance: number): mat4 {
  const read = <Value extends number[]>(name: string, plain: Value): Value =>
    instancing.getAttribute(name)?.getElement(instance, plain) ?? plain;
  return MathUtils.compose(
    read('TRANSLATION', [0, 0, 0]),
    read('ROTATION', [0, 0, 0, 1]),
    read('SCALE', [1, 1, 1]),
    [] as unknown as mat4,
  );
}

function morphSteps(node: Node, primitive: Primitive): Step[] {
  const weights = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
  const shift = [0, 0, 0];
  return primitive.listTargets().flatMap((target, i): Step[] => {
    const shifts = target.getAttribute('POSITION');
    if (!shifts || !weights[i]) return [];
    return [
      (point, vertex) => {
        shifts.getElement(vertex, shift);
        for (let axis = 0; axis < 3; axis++) point[axis] += weights[i] * shift[axis];
      },
    ];
  });
}

function skinStep(skin: Skin, primitive: Primitive): Step {
  const bones = skin.listJoints().map((joint, i) => ({
    unbind: skin.getInverseBindMatrices()?.getElement(i, [] as number[]),
    world: joint.getWorldMatrix(),
  }));
  const sets = primitive
    .listSemantics()
    .filter((name) => name.startsWith('JOINTS_'))
    .map((name) => [primitive.getAttribute(name), primitive.getAttribute(name.replace('JOINTS', 'WEIGHTS'))]);
  return (point, vertex) => {
    const blend = [0, 0, 0];
    let total = 0;
    for (const [joints, weights] of sets) {
      const shares = weights?.getElement(vertex, [] as number[]) ?? [];
      joints?.getElement(vertex, [] as number[]).forEach((joint, k) => {
        if (!shares[k]) return;
        const { unbind, world } = bones[joint];
        const moved = [...point];
        if (unbind) transform(moved, unbind);
        transform(moved, world);
        for (let axis = 0; axis < 3; axis++) blend[axis] += shares[k] * moved[axis];
        total += shares[k];
      });
    }
    // Quantised weights do not quite sum to 1.
    if (total > 0) for (let axis = 0; axis < 3; axis++) point[axis] = blend[axis] / total;
  };
}

/** What to do to each stored position of one instance of a primitive, in order. */
export function placementOf(node: Node, primitive: Primitive, instance: number): Step[] {
  const morphs = morphSteps(node, primitive);
  const skin = node.getSkin();
  // glTF places a skinned mesh by its joints alone, whatever its own node's transform.
  if (skin && primitive.getAttribute('JOINTS_0')) return [...morphs, skinStep(skin, primitive)];
  const instancing = instancingOf(node);
  const matrices = [...(instancing ? [instanceMatrix(instancing, instance)] : []), node.getWorldMatrix()];
  return [
    ...morphs,
    ...matrices.map(
      (matrix): Step =>
        (point) =>
          transform(point, matrix),
    ),
  ];
}
