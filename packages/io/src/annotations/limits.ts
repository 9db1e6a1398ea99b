import { LimitError } from '@viewsphere/core';

/** Just under the longest string that V8 holds. */
export const MAX_ANNOTATION_BYTES = 500_000_000;
/** Twice what COCO's training set has, and within Node's usual heap. */
const MAX_BOXES = 2_000_000;

/** Refuses a text before it is parsed, by counting a `marker` that each of its boxes has. */
export function checkBoxCount(text: string, marker: string): void {
  for (let count = 0, at = text.indexOf(marker); at >= 0; at = text.indexOf(marker, at + 1)) {
    if (++count > MAX_BOXES)
      throw new LimitError(`it is over the limit of ${MAX_BOXES / 1e6} million boxes in one file`);
  }
}
