import type { Box, Label, LabelledPhoto, Size, Vector3 } from '@viewsphere/core';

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

/** A stray click leaves one, as in COCO's own data set. It stays in the document, and gives no label. */
export const isEmptyBox = ([, , width, height]: Box): boolean => Math.min(width, height) === 0;

/** Other tools use the same names for other things, such as a size of "large". */
const isVector = (value: unknown): value is Vector3 =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

function toLabel({ bbox, iscrowd, attributes }: CocoAnnotation, className: string): Label {
  const { azimuth, elevation, clear, difficult, size, centre, instance, track_id: track } = attributes ?? {};
  const identity = [instance, track].find((value) => typeof value === 'number' || (typeof value === 'string' && value));
  return {
    className,
    box: bbox,
    ...(azimuth !== undefined && { azimuthDegrees: azimuth }),
    ...(elevation !== undefined && { elevationDegrees: elevation }),
    ...(isVector(size) && size.every((side) => side > 0) && { sizeMetres: size }),
    ...(isVector(centre) && centre.some(Boolean) && { centreMetres: centre }),
    ...(iscrowd ? { ignored: true, ...(difficult === true && { difficult }) } : {}),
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
