import type { Mesh as Surface } from '@viewsphere/core';
import { BACKDROP_ORDER } from './backdrop.ts';
import type { Library } from './library.ts';

/** Draws an object's surface into the depth buffer alone, so that the video shows wherever the object is in front. */
export function createOccluder(three: Library) {
  // The offset lets content that lies on the surface show.
  const material = new three.MeshBasicMaterial({
    colorWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 4,
    // Both sides, since CAD files do not all wind their triangles one way.
    side: 2,
  });
  const mesh = new three.Mesh(new three.BufferGeometry(), material);
  Object.assign(mesh, { name: 'occluder', renderOrder: BACKDROP_ORDER + 1, raycast() {} });
  let present: Surface | undefined;
  return {
    mesh,
    shape(surface: Surface | undefined): void {
      mesh.visible = surface !== undefined;
      if (!surface || surface === present) return;
      present = surface;
      mesh.geometry.dispose();
      mesh.geometry = new three.BufferGeometry()
        .setAttribute('position', new three.BufferAttribute(surface.positions, 3))
        .setIndex(new three.BufferAttribute(surface.triangles, 1));
    },
    dispose(): void {
      mesh.geometry.dispose();
      material.dispose();
    },
  };
}
