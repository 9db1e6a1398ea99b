import { computed, signal } from '@preact/signals';
import type { Mesh, MeshAxes } from '@viewsphere/core';
import { GLTF_AXES } from '@viewsphere/core/internal';
import { type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { type Model, searchedModels, takeModels } from '../shell/models.ts';
import { attempt, tell } from '../shell/status.ts';
import { samples, vision } from '../workers/clients.ts';

/** A choice made here holds until other models are chosen for Detect, or dropped. */
const choice = signal<{ model: Model; among: readonly Model[] } | undefined>(undefined);
export const shownModel = computed((): Model | undefined =>
  choice.value?.among === searchedModels.value ? choice.value.model : searchedModels.value[0],
);

export function showModel(model: Model | undefined): void {
  choice.value = model && { model, among: searchedModels.value };
  hiddenParts.value = new Set();
}

export const direction = signal(1);
export const hiddenParts = signal<ReadonlySet<number>>(new Set());
/** The mesh in its file's own axes. */
export const opened = signal<{ readonly name: string; readonly mesh: Mesh; readonly axes: MeshAxes } | undefined>(
  undefined,
);

function show(name: string, mesh: Mesh): void {
  opened.value = { name, mesh, axes: GLTF_AXES };
}

export async function openForGeometry(files: readonly OpenedFile[]): Promise<void> {
  const others = await takeModels(files);
  const [file, second] = ofKind(others, 'mesh');
  if (!file) return refuse(others, 'a mesh (GLB, glTF, OBJ, STL, PLY) or a .vsm model');
  if (second) tell(`One mesh is shown at a time, so only ${file.path} was opened.`);
  await attempt(`Reading ${file.path}`, async () => show(file.path, await vision.readMesh(file, others)));
}

export async function openSampleMesh(): Promise<void> {
  show('sample-car.glb', await samples.carMesh());
}

/** Sets up or front. If the two would then lie along one line, the other one is changed. */
export function setAxis(which: keyof MeshAxes, axis: MeshAxes['up']): void {
  if (!opened.value) return;
  const { axes } = opened.value;
  const other = which === 'up' ? 'front' : 'up';
  const clashes = axes[other].at(-1) === axis.at(-1);
  opened.value = { ...opened.value, axes: { ...axes, [which]: axis, ...(clashes && { [other]: axes[which] }) } };
}
