// Format 1 stored no patches, and gave each keypoint a depth in its own view in place of shared surface points.

import { applyPose, invertPose, type ModelFile, type Point, rayThrough } from '@viewsphere/core';
import { scale3, sum, takeTensor } from '@viewsphere/core/internal';
import { countKeypoints, decodePositions } from './keypoint-coding.ts';
import type { LearntObject } from './model.ts';
import { choosePatches } from './observations.ts';
import { attachSurface, type SurfacePoint } from './surface.ts';
import { decodeThumbnail } from './thumbnail.ts';

export function migrateFormat1(file: ModelFile, objects: readonly LearntObject[]): LearntObject[] {
  const counts = objects.flatMap(({ views }) => views.map(({ keypoints }) => countKeypoints(keypoints)));
  const depths = takeTensor(file, 'depths', 'F32', sum(counts));
  let end = 0;
  return objects.map((object) => {
    const points = object.views.flatMap(({ box, keypoints, camera }, view): SurfacePoint[] => {
      const own = depths.subarray(end, end + countKeypoints(keypoints));
      end += own.length;
      if (!camera) return [];
      const places = decodePositions(box, keypoints.positions);
      const objectFromCamera = invertPose(camera.pose);
      return Array.from(own).flatMap((depth, i) => {
        const pixel: Point = [places[2 * i], places[2 * i + 1]];
        const point = applyPose(objectFromCamera, scale3(rayThrough(camera, pixel), depth));
        return depth > 0 ? [{ point, sightings: [{ camera: view, pixel }] }] : [];
      });
    });
    const views = object.views.map((view) => ({
      ...view,
      observations: choosePatches(view.box, decodeThumbnail(view.thumbnail)),
    }));
    return { ...object, ...(points.length > 0 ? attachSurface(views, points) : { views }) };
  });
}
