import { type Box, InputError } from '@viewsphere/core';
import { checkBox, naming } from '@viewsphere/core/internal';
import { isEmptyBox } from '../annotations/coco.ts';
import { toNumber, toOptionalNumber } from '../annotations/fields.ts';
import { checkBoxCount } from '../annotations/limits.ts';
import { LONG_ID } from '../annotations/parse-coco.ts';
import { COCO_CLASSES } from '../class-names.ts';
import { parseJson } from '../text.ts';
import { addTo, type FoundBox } from './found-box.ts';

/** COCO planned 91 classes and labelled 80. */
const UNUSED_IDS = [12, 26, 29, 30, 45, 66, 68, 69, 71, 83];

/** The names of COCO's own category ids. */
export function cocoCategoryNames(): Map<number, string> {
  const ids = Array.from({ length: 90 }, (_, i) => i + 1).filter((id) => !UNUSED_IDS.includes(id));
  return new Map(ids.map((id, i) => [id, COCO_CLASSES[i]]));
}

export const looksLikeResultsList = (start: string): boolean =>
  /^\s*\[\s*(\]\s*$|\{)/.test(start) && (!start.includes('{') || /"(image_id|category_id)"\s*:/.test(start));

/** The boxes of a list of COCO results, by `image_id`. */
export function parseResultsList(text: string): Map<string, FoundBox[]> {
  checkBoxCount(text, '"bbox"');
  const byImageId = new Map<string, FoundBox[]>();
  for (const [i, result] of (parseJson(text.replace(LONG_ID, '$1"$2"')) as unknown[]).entries()) {
    naming(`result ${i + 1}`, () => {
      const { image_id: imageId, category_id: category, bbox, score, track_id: track } = Object(result);
      if (!['number', 'string'].includes(typeof imageId) || !Array.isArray(bbox)) {
        throw new InputError('a result needs an "image_id" and a "bbox"');
      }
      const box = bbox.map((value) => toNumber('a value of "bbox"', value)) as unknown as Box;
      if (isEmptyBox(box)) return;
      checkBox(box);
      addTo(byImageId, String(imageId), {
        box,
        classNumber: toOptionalNumber('"category_id"', category),
        id: toOptionalNumber('"track_id"', track),
        score: toOptionalNumber('"score"', score),
      });
    });
  }
  return byImageId;
}
