import type { Point, Size } from '@viewsphere/core';
import { createOutliner } from '@viewsphere/geometry';
import type { DrawnObject } from '@viewsphere/io';
import { describeObjects, type InstanceModel, selectObject, type TrackedObject } from '@viewsphere/tracking';

/** Returns a function that adds to each object learnt from a mesh its silhouette at its pose, for drawing. */
export function createSilhouetter(model: InstanceModel) {
  const outliners = new Map<string, ReturnType<typeof createOutliner> | undefined>();
  return (
    objects: readonly TrackedObject[],
    { width, height, centre }: Size & { readonly centre?: Point },
  ): DrawnObject[] =>
    objects.map((object) => {
      const { name, pose, focalPixels } = object;
      if (!pose || !focalPixels) return object;
      if (!outliners.has(name)) {
        const [{ mesh }] = describeObjects(selectObject(model, name));
        outliners.set(name, mesh && createOutliner(mesh));
      }
      const camera = { pose, focalPixels, width, height, centre: centre ?? ([width / 2, height / 2] as const) };
      return { ...object, silhouette: outliners.get(name)?.(camera) };
    });
}
