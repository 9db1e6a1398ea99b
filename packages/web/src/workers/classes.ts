import { createDetector, createSequenceFilter, type Detection, loadModel } from '@viewsphere/detection';
import type { ClassWorker } from '../finding/workers.ts';
import type { Picture } from '../media/picture.ts';
import { takePixels } from '../media/pixels.ts';
import { serve } from './serve.ts';

/** A pose needs a focal length, and a class cannot reveal one. This is 61° along the longer side, as for most phones. */
const USUAL_FOCAL_RATIO = 0.85;

const searches: ((image: ImageData, picture: Picture) => Detection[])[] = [];

serve({
  addModel(bytes) {
    const model = loadModel(bytes);
    const detector = createDetector(model);
    let [filter, lastSeconds] = [createSequenceFilter(model), -Infinity];
    searches.push((image, picture) => {
      const { timeSeconds } = picture;
      if (timeSeconds === undefined) return detector.detect(image, picture);
      if (timeSeconds <= lastSeconds) filter = createSequenceFilter(model);
      lastSeconds = timeSeconds;
      return filter.update(detector.explain(image, picture).detections, { ...picture, timeSeconds });
    });
    return [{ name: model.className }];
  },
  find(picture) {
    const image = takePixels(picture);
    const { focalPixels = USUAL_FOCAL_RATIO * Math.max(image.width, image.height) } = picture;
    return searches
      .flatMap((search) => search(image, { ...picture, focalPixels }))
      .map(({ class: name, ...detection }) => ({ name, focalPixels, ...detection }));
  },
} satisfies ClassWorker);
