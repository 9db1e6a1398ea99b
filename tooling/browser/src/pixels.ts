// What a person would see on the page. It is used only by tests, so it is not compiled.
import { boxAround } from '@viewsphere/core';
import { loadSharp } from '@viewsphere/io/internal/node';

/** Hiding the caret takes a style sheet, which the page's content policy refuses. */
const AS_IT_IS = { caret: 'initial' };

async function decode(picture) {
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** An element as it is on the screen, in RGBA. */
export async function pixelsOf(locator) {
  return decode(loadSharp()(await locator.screenshot(AS_IT_IS)));
}

/** The picture on the stage with all that is drawn over it, at the picture's own size. It must not be zoomed. */
export async function stagePixels(page, { width, height }) {
  const screenshot = await page.locator('.work .stage').screenshot(AS_IT_IS);
  return decode(loadSharp()(screenshot).resize(width, height, { fit: 'cover' }));
}

/** The points whose red, green and blue pass a test. */
export function pointsOf({ data, width }, isWanted) {
  const points = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (isWanted(data[4 * i], data[4 * i + 1], data[4 * i + 2])) points.push([i % width, Math.floor(i / width)]);
  }
  return points;
}

/** The box round those points, or undefined if there are none. */
export function boxOf(image, isWanted) {
  const points = pointsOf(image, isWanted);
  return points.length > 0 ? boxAround(points) : undefined;
}

/** A test for colours close to `#rrggbb`. */
export function near(colour, tolerance = 40) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return (r, g, b) => Math.max(Math.abs(r - red), Math.abs(g - green), Math.abs(b - blue)) <= tolerance;
}

/** The share of pixels in which two RGBA images of one size agree. */
export function shareAlike(a, b, tolerance = 24) {
  let alike = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const [red, green, blue] = [
      a.data[at] - b.data[at],
      a.data[at + 1] - b.data[at + 1],
      a.data[at + 2] - b.data[at + 2],
    ];
    if (Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) <= tolerance) alike++;
  }
  return alike / (a.width * a.height);
}
