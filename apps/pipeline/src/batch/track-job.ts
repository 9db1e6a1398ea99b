import { createTracker, type InstanceModel, type Tracker } from '@viewsphere/tracking';
import { searchWith } from './search.ts';

export function trackWith(tracker: Tracker) {
  return searchWith('rgb', (frame, { timeSeconds, focalPixels, centre }) => ({
    found: tracker.track(frame, { timeSeconds, focalPixels, centre }),
  }));
}

export function start(model: InstanceModel) {
  return trackWith(createTracker(model));
}
