import type { Image } from '@viewsphere/core';
import { cropImage, type Panel, paintShapes } from '@viewsphere/io';
import { drawLabel, lineWidthFor } from '@viewsphere/io/internal';

/** Each of the four panels is half as wide as the picture above them. */
const [MIN_WIDTH, MAX_WIDTH] = [1000, 2000];

function paste(sheet: Image, tile: Image, left: number, top: number): void {
  for (let y = 0; y < tile.height; y++) {
    const row = tile.data.subarray(3 * y * tile.width, 3 * (y + 1) * tile.width);
    sheet.data.set(row, 3 * ((top + y) * sheet.width + left));
  }
}

/** One sheet: the photo with its results, and below it the panels two abreast. */
export async function composePanels(photo: Image, shapes: string, panels: readonly Panel[]): Promise<Image> {
  const whole = [0, 0, photo.width, photo.height] as const;
  const longSide = Math.max(photo.width, photo.height);
  const zoom = Math.min(Math.max(longSide, MIN_WIDTH), MAX_WIDTH) / longSide / 2;
  const [width, height] = [photo.width, photo.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const paint = async (scale: number, overlay: string): Promise<Image> => {
    const size = { width: width * scale, height: height * scale };
    return paintShapes(await cropImage(photo, whole, size), overlay, whole);
  };
  const rows = 2 + Math.ceil(panels.length / 2);
  const sheet = { data: new Uint8Array(3 * 2 * width * rows * height), width: 2 * width, height: rows * height };
  paste(sheet, await paint(2, shapes), 0, 0);
  const pen = { colour: '#fff', lineWidth: 1.8 * lineWidthFor(photo) };
  for (const [i, panel] of panels.entries()) {
    const tile = await paint(1, panel.shapes + drawLabel(panel.title, [0, 0], photo, pen));
    paste(sheet, tile, (i % 2) * width, (2 + (i >> 1)) * height);
  }
  return sheet;
}
