import { createTracker, type InstanceModel, type Tracker } from '@viewsphere/tracking';
import { searchWith } from './search.ts';

export function trackWith(tracker: Tracker) {
  return searchWith('rgb', (frame, { timeSeconds, focalPixels }) => ({
    found: tracker.track(frame, { timeSeconds, focalPixels }),
  }));
}

export function start(model: InstanceModel) {
  return trackWith(createTracker(model));
}
