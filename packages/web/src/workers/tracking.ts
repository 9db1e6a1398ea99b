import { InputError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import {
  createTracker,
  describeObjects,
  type InstanceModel,
  learnObject,
  loadModel,
  mergeModels,
  type Tracker,
} from '@viewsphere/tracking';
import type { TrackingWorker } from '../finding/workers.ts';
import { takePixels } from '../media/pixels.ts';
import { serve } from './serve.ts';
import { takeFrame } from './take-frame.ts';

const models: InstanceModel[] = [];
const names = new Set<string>();
let tracker: Tracker | undefined;

function add(model: InstanceModel) {
  const objects = describeObjects(model);
  for (const { name } of objects) {
    if (names.has(name)) throw new InputError(`two targets hold an object named ${quote(name)}`);
    names.add(name);
  }
  models.push(model);
  return objects;
}

serve({
  addModel: (bytes) => add(loadModel(bytes)),
  addPicture: (name, picture, size) => add(learnObject(name, [takePixels(picture, 'transparent')], { size })),
  async find(picture) {
    tracker ??= createTracker(mergeModels(models));
    return tracker.track(await takeFrame(picture), picture);
  },
} satisfies TrackingWorker);
