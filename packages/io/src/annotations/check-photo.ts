import { clipBox, InputError, type LabelledPhoto, type Size } from '@viewsphere/core';
import { boxArea } from '@viewsphere/core/internal';

/** A box may stick out of its photo, but one that is mostly outside was drawn on another. */
const MIN_SHARE_INSIDE = 0.1;
const EXIF_ADVICE = 'label the upright photo, or remove its EXIF orientation';

/** Throws if a photo's annotations cannot have been made on an image of this size. `turned` is by EXIF. */
export function checkPhotoSize(photo: LabelledPhoto, actual: Size & { readonly turned?: boolean }): void {
  const { source, width = actual.width, height = actual.height, labels } = photo;
  const size = `${actual.width}×${actual.height}`;
  if (width !== actual.width || height !== actual.height) {
    const cause =
      width === actual.height && height === actual.width
        ? `the labels were made with the photo on its side, as when a tool ignores EXIF rotation: ${EXIF_ADVICE}`
        : 'it was resized or replaced after labelling';
    throw new InputError(`${source}: the image is ${size}, but its annotations say ${width}×${height}; ${cause}`);
  }
  const outside = labels.find(({ box }) => boxArea(clipBox(box, actual)) < MIN_SHARE_INSIDE * boxArea(box));
  if (outside) {
    const cause = actual.turned ? `; if the labelling tool ignored EXIF rotation, ${EXIF_ADVICE}` : '';
    throw new InputError(`${source}: the box [${outside.box.join(', ')}] lies outside the ${size} image${cause}`);
  }
}
