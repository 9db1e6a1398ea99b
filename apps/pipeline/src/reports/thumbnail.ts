import { type Box, clipBox, type Image, type Size } from '@viewsphere/core';
import { boxCentre, centredBox } from '@viewsphere/core/internal';
import { cropImage, encodeImage, svgDocument } from '@viewsphere/io';
import { element } from '@viewsphere/io/internal';

/** A box is shown with this much of its surroundings. */
const CONTEXT = 1.25;

export async function toDataUrl(image: Image, format: 'jpeg' | 'png' = 'jpeg'): Promise<string> {
  return `data:image/${format};base64,${Buffer.from(await encodeImage(image, format)).toString('base64')}`;
}

/** A self-contained SVG picture of a box in a photo. `draw` gives shapes in the photo's pixels, for a line width. */
export async function drawThumbnail(
  photo: Image,
  box: Box,
  size: Size,
  draw: (lineWidth: number) => string,
): Promise<string> {
  const zoom = Math.min(size.width / box[2], size.height / box[3]) / CONTEXT;
  const view = centredBox(...boxCentre(box), size.width / zoom, size.height / zoom);
  const inside = clipBox(view, photo);
  const [x, y] = [Math.floor(inside[0]), Math.floor(inside[1])];
  const [width, height] = [Math.ceil(inside[0] + inside[2]) - x, Math.ceil(inside[1] + inside[3]) - y];
  const shown = {
    width: Math.ceil(Math.max(1, width * Math.min(zoom, 1))),
    height: Math.ceil(Math.max(1, height * Math.min(zoom, 1))),
  };
  const href = await toDataUrl(await cropImage(photo, [x, y, width, height], shown));
  const picture = element('image', { x, y, width, height, preserveAspectRatio: 'none', href });
  return svgDocument(size, picture + draw(1.6 / zoom), view);
}
