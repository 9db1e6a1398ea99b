import {
  type Box,
  boxCentre,
  centredBox,
  checkBox,
  InputError,
  type Label,
  type LabelledPhoto,
  RADIANS_PER_DEGREE,
  type Size,
  wrapDegrees,
} from '@viewsphere/core';
import { naming } from '../naming.ts';
import { decodeText, parseJson, quote } from '../text.ts';
import { checkConventions } from './conventions.ts';
import { toFlag, toNumber, toOptionalNumber } from './fields.ts';
import { checkBoxCount } from './limits.ts';

type Id = number | string;

export interface CocoImage extends Partial<Size> {
  id: Id;
  file_name: string;
  [field: string]: unknown;
}

export interface CocoCategory {
  id: Id;
  name: string;
  [field: string]: unknown;
}

export interface CocoAttributes {
  azimuth?: number;
  elevation?: number;
  clear?: boolean;
  [field: string]: unknown;
}

export interface CocoAnnotation {
  id: Id;
  image_id: Id;
  category_id: Id;
  bbox: Box;
  iscrowd?: number;
  attributes?: CocoAttributes;
  [field: string]: unknown;
}

/** Fields that viewsphere does not use are kept as they came. */
export interface CocoDocument {
  images: CocoImage[];
  categories: CocoCategory[];
  annotations: CocoAnnotation[];
  [field: string]: unknown;
}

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

/** Turns the text that tools write into numbers and flags, under keys in lower case. */
export function cleanAttributes(attributes: Record<string, unknown>): CocoAttributes {
  for (const key of Object.keys(attributes)) {
    const name = key.trim().toLowerCase();
    if (name !== 'azimuth' && name !== 'elevation' && name !== 'clear') continue;
    const value = name === 'clear' ? toFlag(name, attributes[key]) : toOptionalNumber(`the ${name}`, attributes[key]);
    if (value === undefined || key !== name) delete attributes[key];
    if (value !== undefined) attributes[name] = value;
  }
  const { elevation = 0 } = attributes as CocoAttributes;
  if (Math.abs(elevation) > 90 && !(elevation >= 270 && elevation <= 360)) {
    throw new InputError(`the elevation is ${elevation}, and must be in degrees from -90 to 90`);
  }
  if (elevation >= 270) attributes.elevation = elevation - 360;
  if (toFlag('occluded', attributes.occluded) || toFlag('truncated', attributes.truncated)) attributes.clear ??= false;
  return attributes;
}

/** A stray click leaves one, as in COCO's own data set. It stays in the document, and gives no label. */
export const isEmptyBox = ([, , width, height]: Box): boolean => Math.min(width, height) === 0;

/** CVAT writes a turned rectangle as it was before the turn about its centre. This is the upright box around it. */
export function turnedBox(box: Box, rotationDegrees: number): Box {
  const angle = rotationDegrees * RADIANS_PER_DEGREE;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const turned = centredBox(...boxCentre(box), box[2] * cos + box[3] * sin, box[2] * sin + box[3] * cos);
  return turned.map((value) => Math.round(value * 100) / 100 + 0) as unknown as Box;
}

function applyRotation(annotation: Record<string, unknown>, attributes: Record<string, unknown>): void {
  // The box of an outline or a mask is around it already.
  const hasOutline = Object.keys(annotation.segmentation ?? []).length > 0;
  if (typeof attributes.rotation !== 'number' || !Number.isFinite(attributes.rotation) || hasOutline) return;
  if (attributes.rotation !== 0) annotation.bbox = turnedBox(annotation.bbox as Box, attributes.rotation);
  attributes.rotation = 0;
}

function cleanAnnotation(annotation: Record<string, unknown>): void {
  const { bbox, attributes, iscrowd, ignore } = annotation;
  if (!Array.isArray(bbox) || bbox.length !== 4) throw new InputError('"bbox" must be [x, y, width, height]');
  annotation.bbox = bbox.map((value) => toNumber('a value of "bbox"', value));
  if (!isEmptyBox(annotation.bbox as Box)) checkBox(annotation.bbox as Box);
  if (iscrowd !== undefined || ignore)
    annotation.iscrowd = Number(toFlag('iscrowd', iscrowd) || !!toFlag('ignore', ignore));
  // An azimuth anywhere else would be lost without a word.
  const misplaced = annotation.azimuth !== undefined && !(isRecord(attributes) && 'azimuth' in attributes);
  if (misplaced) throw new InputError('"azimuth" belongs under "attributes"');
  if (isRecord(attributes)) applyRotation(annotation, cleanAttributes(attributes));
  else if (attributes && !(Array.isArray(attributes) && attributes.length === 0)) {
    throw new InputError('"attributes" must be an object, such as {"azimuth": 90}');
  }
}

/** The last step of every format: checks the units, then wraps the azimuths. */
export function finishCoco(coco: CocoDocument): CocoDocument {
  checkConventions(coco);
  for (const { attributes } of coco.annotations) {
    if (attributes?.azimuth !== undefined) attributes.azimuth = wrapDegrees(attributes.azimuth);
  }
  return coco;
}

/** Parses and checks a COCO file. Boxes and angles come out as numbers, and azimuths in [0, 360). */
export function parseCoco(content: Uint8Array | string): CocoDocument {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeText(content);
  checkBoxCount(text, '"bbox"');
  const json = parseJson(text);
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

function toLabel({ bbox, iscrowd, attributes }: CocoAnnotation, className: string): Label {
  const { azimuth, elevation, clear, instance, track_id: track } = attributes ?? {};
  const identity = [instance, track].find((value) => typeof value === 'number' || (typeof value === 'string' && value));
  return {
    className,
    box: bbox,
    ...(azimuth !== undefined && { azimuthDegrees: azimuth }),
    ...(elevation !== undefined && { elevationDegrees: elevation }),
    ...(iscrowd ? { ignored: true } : {}),
    ...(clear !== undefined && { clear }),
    ...(identity !== undefined && { instance: String(identity) }),
  };
}

/** One photo for each of the document's images, in its order, with the `file_name` as its source. */
export function cocoToPhotos({ images, categories, annotations }: CocoDocument): LabelledPhoto[] {
  const classNames = new Map(categories.map(({ id, name }) => [String(id), name.trim()]));
  const labels = new Map<string, Label[]>(images.map(({ id }) => [String(id), []]));
  for (const annotation of annotations) {
    if (isEmptyBox(annotation.bbox)) continue;
    const className = classNames.get(String(annotation.category_id)) ?? '';
    labels.get(String(annotation.image_id))?.push(toLabel(annotation, className));
  }
  return images.map(({ id, file_name, width, height }) => ({
    source: file_name,
    ...(width && height ? { width, height } : {}),
    labels: labels.get(String(id)) ?? [],
  }));
}
