// Finds each input's boxes in other tools' results, which know a picture only by a number or a stem.

import { parse } from 'node:path';
import { InputError } from '@viewsphere/core';
import { groupBy, quote } from '@viewsphere/core/internal';
import { COCO_CLASSES } from '@viewsphere/io/internal';
import { cocoCategoryNames, type FoundBox, type FoundBoxes, type Input } from '@viewsphere/io/internal/node';
import { STDIN } from '../batch/plan.ts';
import type { InputBoxes } from './annotated-boxes.ts';

type Groups<Key> = ReadonlyMap<Key, readonly FoundBox[]>;

const isOneVideo = (inputs: readonly Input[]): boolean => inputs.length === 1 && inputs[0].kind === 'video';
const ofPhoto = (boxes?: readonly FoundBox[]): InputBoxes => ({ frames: new Map(boxes && [[0, boxes]]) });

function mapBoxes<Key>(groups: Groups<Key>, change: (found: FoundBox) => FoundBox): Groups<Key> {
  return new Map(Array.from(groups, ([key, boxes]) => [key, boxes.map(change)]));
}

function matchFrames(byFrame: Groups<number>, inputs: readonly Input[]): InputBoxes[] {
  if (isOneVideo(inputs)) return [{ frames: byFrame }];
  if (inputs.some(({ kind }) => kind === 'video'))
    throw new InputError('it is about one video, and there are more inputs');
  const beyond = [...byFrame.keys()].find((frame) => frame >= inputs.length);
  if (beyond !== undefined)
    throw new InputError(`it has boxes for image ${beyond + 1}, and there are ${inputs.length}`);
  return inputs.map((_, i) => ofPhoto(byFrame.get(i) ?? []));
}

/** A photo goes by its stem. Frame n of a video, from 1, goes by `stem_n`. */
function matchStems(byStem: Groups<string>, inputs: readonly Input[]): InputBoxes[] {
  const stems = inputs.map(({ path }) => parse(path).name);
  const frames = Array.from(byStem, ([name, boxes]) => {
    const [, video = '', number] = /^(?:(.*)_)?(\d+)$/.exec(name) ?? [];
    return { video, number: Number(number), boxes };
  }).filter(({ number }) => number >= 0);
  const byVideo = groupBy(frames, ({ video }) => video);
  const pathOfStem = new Map<string, string>();
  return inputs.map(({ kind, path }, i) => {
    const rival = pathOfStem.get(stems[i]) ?? path;
    pathOfStem.set(stems[i], path);
    if (rival !== path && (kind === 'video' ? byVideo : byStem).has(stems[i])) {
      throw new InputError(`its boxes for ${quote(stems[i])} could be those of ${rival} or of ${path}`);
    }
    if (kind !== 'video') return ofPhoto(byStem.get(stems[i]));
    const isSole = isOneVideo(inputs) && byVideo.size === 1 && (path === STDIN || byVideo.has(''));
    const own = isSole ? frames : (byVideo.get(stems[i]) ?? []);
    const first = own.some(({ number }) => number === 0) ? 0 : 1;
    return { frames: new Map(own.map(({ number, boxes }) => [number - first, boxes])) };
  });
}

/** A list's ids are those of the COCO file that is the input. Without one, they are stems and COCO's own categories. */
function matchResultsList(byImageId: Groups<string>, inputs: readonly Input[]): InputBoxes[] {
  const origins = inputs.map((input) => (input.kind === 'image' ? input.coco : undefined));
  const [document, ...others] = new Set(origins.map((origin) => origin?.document));
  if (others.length > 0) throw new InputError('its ids are those of one COCO file, so that must be the only input');
  const countsFromZero = [...byImageId.values()].some((boxes) => boxes.some(({ classNumber }) => classNumber === 0));
  const ownNames = document && new Map(document.categories.map(({ id, name }) => [Number(id), name]));
  const names = ownNames ?? (countsFromZero ? new Map(COCO_CLASSES.entries()) : cocoCategoryNames());
  const named = mapBoxes(byImageId, (found) => ({ ...found, className: names.get(found.classNumber ?? -1) }));
  if (document) {
    const known = new Set(document.images.map(({ id }) => String(id)));
    if ([...named.keys()].every((id) => known.has(id))) {
      return origins.map((origin) => ofPhoto(named.get(String(origin?.image.id)) ?? []));
    }
  }
  // The id of 000139.jpg is 139.
  const stemOfNumber = new Map(
    inputs.map(({ path }) => parse(path).name).map((stem) => [stem.replace(/^0+(?=\d+$)/, ''), stem]),
  );
  const byStem = new Map(Array.from(named, ([id, boxes]) => [stemOfNumber.get(id) ?? id, boxes]));
  return matchStems(isOneVideo(inputs) ? named : byStem, inputs);
}

export function matchResults(found: FoundBoxes, inputs: readonly Input[]): InputBoxes[] {
  if (found.format === 'mot') return matchFrames(found.byFrame, inputs);
  const matched =
    found.format === 'ultralytics' ? matchStems(found.byStem, inputs) : matchResultsList(found.byImageId, inputs);
  const [example] = (found.format === 'ultralytics' ? found.byStem : found.byImageId).keys();
  if (example !== undefined && matched.every(({ frames }) => frames.size === 0)) {
    const advice =
      found.format === 'coco-results' ? '; if the ids are those of a COCO file, give that as the input' : '';
    throw new InputError(`none of its pictures, such as ${quote(example)}, is among the inputs${advice}`);
  }
  return matched;
}
