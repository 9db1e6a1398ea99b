import { join } from 'node:path';
import type { Detection } from '@viewsphere/detection';
import { CocoBuilder, type CocoCategory, type CocoDocument, writeImage } from '@viewsphere/io';
import { findClass } from '@viewsphere/io/internal';
import { type Input, writeFileAtomically } from '@viewsphere/io/internal/node';
import { framesFolderOf } from '../batch/plan.ts';
import { frameName, uniqueNames } from '../batch/unique-names.ts';
import { FRAME_MARK, guardNumberedPictures, SAVED_FRAME } from '../outputs/drawings.ts';
import { type Destination, pathFrom, pictureName } from './naming.ts';
import { COCO_INFO } from './recognise-results.ts';
import type { Outcome, Sink } from './sink.ts';

type Id = CocoCategory['id'];

/** Ids too long for a number are read as text, and scorers need them as they were. */
const QUOTED_LONG_ID = /("(?:image_|category_)?id":)"(-?[1-9]\d{15,})"/g;

const originOf = (input: Input) => (input.kind === 'image' ? input.coco : undefined);

/** Gives whole numbers above all of these. */
function counterAbove(ids: readonly Id[]): () => number {
  let last = ids
    .map(Number)
    .filter(Number.isSafeInteger)
    .reduce((most, id) => Math.max(most, id), 0);
  return () => ++last;
}

/** Scorers match results with labels by id, so those of the first COCO input are kept. Others continue after them. */
function idsFor(inputs: readonly Input[]) {
  const source: CocoDocument | undefined = inputs.map(originOf).find(Boolean)?.document;
  const categories = [...(source?.categories ?? [])];
  const [nextImage, nextCategory] = [source?.images ?? [], categories].map((list) =>
    counterAbove(list.map(({ id }) => id)),
  );
  return {
    categories,
    ofImage(input: Input): Id {
      const origin = originOf(input);
      return origin && origin.document === source ? origin.image.id : nextImage();
    },
    ofClass(name: string): Id {
      const names = categories.map((category) => category.name);
      const known = findClass(names, name);
      return categories[known >= 0 ? known : categories.push({ id: nextCategory(), name }) - 1].id;
    },
  };
}

/** A COCO document names image files, so a video's frames are saved beside it. */
function frameSaver({ plan: { inputs, protection }, output }: Destination) {
  const videos = [...inputs.keys()].filter((i) => inputs[i].kind === 'video');
  if (output === undefined || videos.length === 0) return undefined;
  const names = uniqueNames(
    videos.map((i) => inputs[i].path),
    () => '',
  );
  const folders = new Map(videos.map((inputIndex, i) => [inputIndex, join(framesFolderOf(output), names[i])]));
  for (const folder of folders.values()) guardNumberedPictures(folder, SAVED_FRAME, protection);
  return async ({ inputIndex, picture, place }: Outcome<Detection>): Promise<string | undefined> => {
    if (!picture || !('frame' in place)) return undefined;
    const path = join(String(folders.get(inputIndex)), `${frameName('', place.frame, 1)}.jpg`);
    await writeImage(path, picture, { comment: FRAME_MARK });
    return pathFrom(output, path);
  };
}

export function openSink(destination: Destination): Sink<Detection> {
  const { plan, output, classNames } = destination;
  const ids = idsFor(plan.inputs);
  const categoryIds = new Map([...classNames].map(([own, given]) => [own, ids.ofClass(given)]));
  const saveFrame = frameSaver(destination);
  const coco = new CocoBuilder();
  return {
    keepsFrames: saveFrame !== undefined,
    async write(outcome) {
      const { place, inputIndex, size, found, error } = outcome;
      const { images, annotations } = coco.document;
      const before = images.length;
      if (error) return;
      const image = coco.image((await saveFrame?.(outcome)) ?? pictureName(outcome, destination), size);
      // A photo that is given twice must not get each box twice.
      if (images.length === before) return;
      image.id = ids.ofImage(plan.inputs[inputIndex]);
      if ('frame' in place) {
        Object.assign(image, {
          video: pathFrom(output, plan.inputs[inputIndex].path),
          frame: place.frame,
          time: place.time,
        });
      }
      for (const detection of found) {
        coco.addDetection(image, detection);
        const annotation = annotations[annotations.length - 1];
        annotation.category_id = categoryIds.get(detection.class) as Id;
        const { size: metres, pose, ground } = detection;
        Object.assign(annotation.attributes ?? {}, {
          size: metres,
          centre: pose?.translation,
          rotation: pose?.rotation,
          ground,
        });
      }
    },
    close() {
      const document = { info: COCO_INFO, ...coco.document, categories: ids.categories };
      const text = `${JSON.stringify(document).replace(QUOTED_LONG_ID, '$1$2')}\n`;
      if (output === undefined) process.stdout.write(text);
      else writeFileAtomically(output, text);
    },
  };
}
