import { type ClassModel, createVideoDetector, loadModel, type VideoDetector } from '@viewsphere/detection';
import type { ClassWorker } from '../finding/workers.ts';
import { serve } from './serve.ts';
import { takeFrame } from './take-frame.ts';

/** A pose needs a focal length, and a class cannot reveal one. This is 61° along the longer side, as for most phones. */
const USUAL_FOCAL_RATIO = 0.85;

const models: ClassModel[] = [];
let detector: VideoDetector | undefined;

serve({
  addModel(bytes) {
    const model = loadModel(bytes);
    models.push(model);
    return [{ name: model.className }];
  },
  async find(picture) {
    detector ??= createVideoDetector(models);
    const { width, height, timeSeconds = 0, focalPixels = USUAL_FOCAL_RATIO * Math.max(width, height) } = picture;
    return detector
      .detect(await takeFrame(picture), { timeSeconds, focalPixels })
      .map(({ class: name, ...detection }) => ({ name, focalPixels, ...detection }));
  },
} satisfies ClassWorker);
