import type { Size } from '@viewsphere/core';
import type { Detection, ExplainedDetection } from '../detection.ts';
import type { CameraOptions } from '../fit/scene-camera.ts';
import { createFollower, type FollowedModel } from './follower.ts';

export interface SequenceFilter {
  /** Takes the detections of `Detector.explain` for each frame in turn, and gives them ids and steady values, best first. */
  update(
    detections: readonly ExplainedDetection[],
    frame: Size & CameraOptions & { readonly timeSeconds: number },
  ): Detection[];
}

/** Steadies detections without seeing the frames. With the frames, `createVideoDetector` is faster and knows more. */
export function createSequenceFilter(model: FollowedModel): SequenceFilter {
  const follower = createFollower(model);
  return {
    update(detections, { width, height, timeSeconds, focalPixels, centre, ground }) {
      const ranked = detections.toSorted((a, b) => b.score - a.score);
      const frame = { width, height, timeSeconds, focalPixels, centre, ground };
      return follower.update(frame, ranked, { areGiven: true, keepsBoxes: false });
    },
  };
}
