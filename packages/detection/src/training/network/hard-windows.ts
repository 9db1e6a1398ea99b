// The network soon dismisses nearly all that the templates propose. What it still takes for an object is rare, and is
// mostly found where its own corrections lead.
import { createNetworkReader, type NetworkModel } from '@viewsphere/appearance/internal';
import type { Box, Random } from '@viewsphere/core';
import { sigmoid, suppressOverlaps } from '@viewsphere/core/internal';
import { judgeBox } from '../examples.ts';
import { type ImageLoader, type PhotoBatch, visitPhotos } from '../photo-batch.ts';
import { jitterBox, randomBox } from '../random-draws.ts';
import type { HardWindow, NetworkPhoto } from './network-photos.ts';

/** The first proposal is drawn about five times as often as the last. */
const RANK_OFFSET = 20;
/** For each class of a photo. */
const TRIED_WINDOWS = 32;
const KEPT_WINDOWS = 12;
/** A window that is less likely than this is neither followed nor kept. */
const LEAST_PROBABILITY = 0.1;
const SAME_WINDOW_OVERLAP = 0.6;

/** One of a class's proposals, moved a little. */
export function drawProposal(photo: NetworkPhoto, head: number, random: Random): Box {
  const boxes = photo.proposals[head];
  if (boxes.length === 0) return randomBox(photo, 1.5, random);
  const at = 4 * Math.floor(RANK_OFFSET * ((1 + boxes.length / 4 / RANK_OFFSET) ** random.next() - 1));
  return jitterBox([boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]], 0.07, random);
}

/** For each photo, the background that the networks take for an object of a class that is boxed there. */
export async function listHardWindows(
  { batch, networks }: { batch: PhotoBatch<NetworkPhoto>; networks: readonly NetworkModel[] },
  loadImage: ImageLoader,
): Promise<HardWindow[][]> {
  const read = createNetworkReader(networks);
  const lists: HardWindow[][] = [];
  await visitPhotos(batch, loadImage, ({ photo, random }) => {
    const found: HardWindow[] = [];
    for (const head of networks.keys()) {
      if (!photo.isLabelled[head]) continue;
      const examples = photo.examples.filter((example) => example.head === head);
      const readAt = (window: Box): Box | undefined => {
        const { near, box } = read(photo.image, window)(head);
        const probability = sigmoid(near);
        if (probability < LEAST_PROBABILITY) return undefined;
        if (judgeBox(window, examples, photo).isBackground) found.push({ box: window, head, crops: probability ** 2 });
        return box;
      };
      for (const known of photo.hardWindows) if (known.head === head) readAt(known.box);
      for (let i = 0; i < TRIED_WINDOWS; i++) {
        const corrected = readAt(drawProposal(photo, head, random));
        if (corrected) readAt(corrected);
      }
    }
    found.sort((a, b) => b.crops - a.crops);
    const most = KEPT_WINDOWS * photo.isLabelled.filter(Boolean).length;
    lists.push(suppressOverlaps(found, ({ box }) => box, SAME_WINDOW_OVERLAP, most));
  });
  return lists;
}
