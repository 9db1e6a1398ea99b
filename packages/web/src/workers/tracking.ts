import { createTracker, describeObjects, type InstanceModel, loadModel, type Tracker } from '@viewsphere/tracking';
import { gatherModels, learnPicture } from '@viewsphere/tracking/internal';
import type { TrackingWorker } from '../finding/workers.ts';
import { takePixels } from '../media/pixels.ts';
import { serve } from './serve.ts';
import { takeFrame } from './take-frame.ts';

const models: InstanceModel[] = [];
let tracker: Tracker | undefined;

function add(model: InstanceModel) {
  models.push(model);
  return describeObjects(model);
}

serve({
  addModel: (bytes) => add(loadModel(bytes)),
  addPicture: (name, picture, size) => add(learnPicture(name, takePixels(picture, 'transparent'), { size })),
  async find(picture) {
    tracker ??= createTracker(gatherModels(models));
    return tracker.track(await takeFrame(picture), picture);
  },
} satisfies TrackingWorker);
