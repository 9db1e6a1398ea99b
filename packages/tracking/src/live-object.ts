import { type PosedCamera, transformPoint, type Vector3 } from '@viewsphere/core';
import { invert3, median } from '@viewsphere/core/internal';
import { triangulate } from '@viewsphere/pose';
import { LiveView } from './live-view.ts';
import { type LearntObject, VIEW_RADIUS } from './model/model.ts';

/** A learnt object, ready to be tracked. */
export class LiveObject {
  readonly learnt: LearntObject;
  readonly name: string;
  /** The views that the whole object can be followed by. Close-ups hang on the view that they are part of. */
  readonly views: readonly LiveView[];
  /** Those that observe surface points. */
  readonly solidViews: readonly LiveView[];
  #centre?: Vector3;

  constructor(learnt: LearntObject) {
    this.learnt = learnt;
    this.name = learnt.name;
    this.views = learnt.views.flatMap((view, index) => {
      const whole = new LiveView(this, index, view);
      const extras = (view.extras ?? []).map((extra) => new LiveView(this, index, extra, whole));
      whole.closeUps.push(...extras.filter(({ learnt: { box } }) => box[2] < view.box[2] || box[3] < view.box[3]));
      return [whole, ...extras.filter((extra) => !whole.closeUps.includes(extra))];
    });
    this.solidViews = learnt.surface ? this.views.filter((view) => view.learnt.camera) : [];
  }

  /** Where the rays through the middles of its solid views come closest, if they differ enough to say. */
  get centre(): Vector3 | undefined {
    const cameras = this.solidViews.map(({ learnt }) => learnt.camera as PosedCamera);
    this.#centre ??= triangulate(
      cameras,
      cameras.map((_, camera) => ({ camera, pixel: [0, 0] })),
    );
    return this.#centre;
  }

  /** About its size, in the unit of its poses. */
  get radius(): number {
    const radii = this.views.flatMap(({ plane, learnt: { camera } }) => {
      if (camera) return (VIEW_RADIUS * Math.hypot(...camera.pose.translation)) / camera.focalPixels;
      if (!plane) return [];
      const [a, b] = [-1, 1].map((side) => transformPoint(invert3(plane), [side * VIEW_RADIUS, 0]));
      return Math.hypot(a[0] - b[0], a[1] - b[1]) / 2;
    });
    const radius = median(radii);
    return radius > 0 && radius < Infinity ? radius : 1;
  }
}
