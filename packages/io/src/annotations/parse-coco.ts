import { type Box, InputError } from '@viewsphere/core';
import { checkBox, naming, quote } from '@viewsphere/core/internal';
import { decodeText, parseJson } from '../text.ts';
import { cleanAttributes, turnedBox } from './attributes.ts';
import { type CocoDocument, isEmptyBox } from './coco.ts';
import { finishCoco } from './conventions.ts';
import { toFlag, toNumber, toOptionalNumber } from './fields.ts';
import { checkBoxCount } from './limits.ts';

/** Ids made from hashes or times have more digits than a number holds. They are kept whole, as text. */
export const LONG_ID = /("(?:image_|category_|track_)?id"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function records(name: string, list: unknown): Record<string, unknown>[] {
  if (Array.isArray(list) && list.every(isRecord)) return list;
  throw new InputError(`this is not a COCO file: it needs a list of "${name}"`);
}

/** Ids are compared as text, since some tools write 3 in one place and "3" in another. */
function idKey(name: string, id: unknown): string {
  if (typeof id === 'number' || typeof id === 'string') return String(id);
  throw new InputError(`${name} is ${quote(id)}, which is not an id`);
}

function collectIds(what: string, list: readonly Record<string, unknown>[], nameField: string): Set<string> {
  const ids = new Set<string>();
  for (const entry of list) {
    const id = idKey(`the id of one ${what}`, entry.id);
    if (ids.has(id)) throw new InputError(`the ${what} id ${quote(entry.id)} is used twice`);
    if (typeof entry[nameField] !== 'string' || !entry[nameField] || entry[nameField].includes('\0')) {
      throw new InputError(`${what} ${quote(entry.id)} has no "${nameField}"`);
    }
    ids.add(id);
  }
  return ids;
}

function applyRotation(annotation: Record<string, unknown>, attributes: Record<string, unknown>): void {
  // The box of an outline or a mask is around it already.
  const hasOutline = Object.keys(annotation.segmentation ?? []).length > 0;
  if (typeof attributes.rotation !== 'number' || !Number.isFinite(attributes.rotation) || hasOutline) return;
  if (attributes.rotation !== 0) annotation.bbox = turnedBox(annotation.bbox as Box, attributes.rotation);
  attributes.rotation = 0;
}

/** CVAT marks every mask as a crowd, only to say that it is run-length encoded. No other tool has `occluded` beside it. */
function unmarkMask(annotation: Record<string, unknown>, attributes: Record<string, unknown>): void {
  const isMask = isRecord(annotation.segmentation) && 'counts' in annotation.segmentation;
  if (!isMask || attributes.occluded === undefined || attributes.single !== undefined) return;
  annotation.iscrowd = 0;
  // Beside `single`, `iscrowd` counts, so a user can still mark this object as ignored.
  attributes.single = true;
}

function cleanAnnotation(annotation: Record<string, unknown>): void {
  const { bbox, attributes, iscrowd, ignore } = annotation;
  if (!Array.isArray(bbox) || bbox.length !== 4) throw new InputError('"bbox" must be [x, y, width, height]');
  annotation.bbox = bbox.map((value) => toNumber('a value of "bbox"', value));
  if (!isEmptyBox(annotation.bbox as Box)) checkBox(annotation.bbox as Box);
  if (iscrowd !== undefined || ignore)
    annotation.iscrowd = Number(toFlag('iscrowd', iscrowd) || !!toFlag('ignore', ignore));
  // An azimuth outside "attributes" is refused, since it would otherwise be ignored silently.
  const misplaced = annotation.azimuth !== undefined && !(isRecord(attributes) && 'azimuth' in attributes);
  if (misplaced) throw new InputError('"azimuth" belongs under "attributes"');
  if (isRecord(attributes)) {
    applyRotation(annotation, cleanAttributes(attributes));
    unmarkMask(annotation, attributes);
  } else if (attributes && !(Array.isArray(attributes) && attributes.length === 0)) {
    throw new InputError('"attributes" must be an object, such as {"azimuth": 90}');
  }
}

/** Parses and checks a COCO file. Boxes and angles come out as numbers, and azimuths in [0, 360). */
export function parseCoco(content: Uint8Array | string): CocoDocument {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeText(content);
  checkBoxCount(text, '"bbox"');
  const json = parseJson(
    text.replace(LONG_ID, (all, key, id) => (Number.isSafeInteger(Number(id)) ? all : `${key}"${id}"`)),
  );
  if (!isRecord(json)) {
    throw new InputError('this is not a COCO file with "images" and "annotations": export the labels as COCO');
  }
  const images = records('images', json.images);
  const imageIds = collectIds('image', images, 'file_name');
  json.categories ??= [];
  json.annotations ??= [];
  const categoryIds = collectIds('category', records('categories', json.categories), 'name');
  for (const image of images) {
    for (const side of ['width', 'height']) {
      const size = toOptionalNumber(`the ${side} of ${quote(image.file_name)}`, image[side]);
      if (size) image[side] = size;
      else delete image[side];
    }
  }
  records('annotations', json.annotations).forEach((annotation, index) => {
    naming(`annotation ${quote(annotation.id ?? index + 1)}`, () => {
      const { image_id: image, category_id: category } = annotation;
      if (!imageIds.has(idKey('"image_id"', image))) throw new InputError(`no image has the id ${quote(image)}`);
      if (!categoryIds.has(idKey('"category_id"', category))) {
        throw new InputError(`no category has the id ${quote(category)}`);
      }
      cleanAnnotation(annotation);
    });
  });
  return finishCoco(json as CocoDocument);
}
