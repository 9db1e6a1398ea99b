import type { JobOptions, Mesh } from '@viewsphere/core';
import {
  findSymmetry,
  learnViewSphere,
  prepareMesh,
  renderTexturedViews,
  simplifyMesh,
} from '@viewsphere/geometry/internal';
import { SHAPE_UNIT } from '@viewsphere/kernels';
import { learnRenderedViews } from '../learning/rendered-views.ts';
import { checkName, checkOptions, type InstanceModel } from '../model/model.ts';
import { storeShape } from './shape.ts';

export interface LearnMeshOptions extends JobOptions {
  readonly seed?: number;
}

/** Enough to draw an outline and to hide what is behind the object, in under 100 KB. */
const LIGHT_TRIANGLES = 8000;
/** Patches make a textured mesh's pose exact, so it needs fewer contours, which leaves room for its keypoints in 1 MB. */
const TEXTURED_VIEW_COUNT = 240;

/**
 * Learns one object from its mesh, with no photos. Its poses come in the mesh's own axes and units. Textures and vertex
 * colours are used if the mesh has them, so read it with `appearance: true`.
 *
 * @example
 * const model = learnMesh('bracket', await readMesh('bracket.stl', { appearance: true }));
 * const [found] = createTracker(model, { focalPixels: 600 }).track(photo);
 */
export function learnMesh(name: string, mesh: Mesh, options?: LearnMeshOptions): InstanceModel {
  checkName(name);
  checkOptions(options);
  const prepared = prepareMesh(mesh);
  const { centre, radius, isColoured, unit } = prepared;
  const light = simplifyMesh(unit, LIGHT_TRIANGLES);
  const renders = renderTexturedViews(prepared);
  const shape = storeShape({
    ...learnViewSphere(prepared, options, renders.length > 0 ? TEXTURED_VIEW_COUNT : undefined),
    ...{ centre, radius, isColoured, symmetry: findSymmetry(prepared) },
    vertices: Int16Array.from(light.positions, (value) => Math.round(SHAPE_UNIT * value)),
    triangles: Uint16Array.from(light.triangles),
  });
  return {
    objects: [
      { name, shape, ...(renders.length > 0 ? learnRenderedViews(renders, { seed: options?.seed }) : { views: [] }) },
    ],
  };
}
