import { type Box, boxOverlap, type Point, type Size } from '@viewsphere/core';
import { drawLabel, labelBox, type Pen } from './svg.ts';

export interface Tag {
  /** From the fullest to the shortest. */
  readonly texts: readonly string[];
  /** What it belongs to. */
  readonly area: Box;
  readonly pen: Pen;
}

/** Where a tag may stand, best first: on its area, under it, and inside its top and bottom edges. */
function placesFor([x, y, , height]: Box, tagHeight: number): Point[] {
  return [y, y + height + tagHeight, y + tagHeight, y + height].map((bottom) => [x, bottom]);
}

/**
 * Labels that never cover each other. All are placed with their shortest text, and then each takes the fullest for which
 * there is room. Earlier ones choose first, and one that finds no room at all is left out.
 */
export function drawLabels(tags: readonly Tag[], image: Size): string {
  const placed = new Map<Tag, { text: string; point: Point; box: Box }>();
  function place(tag: Tag, texts: readonly string[]): void {
    const others = [...placed].flatMap(([other, { box }]) => (other === tag ? [] : [box]));
    const points = placesFor(tag.area, labelBox('', [0, 0], image, tag.pen)[3]);
    const free = texts
      .flatMap((text) => points.map((point) => ({ text, point, box: labelBox(text, point, image, tag.pen) })))
      .find(({ box }) => others.every((other) => boxOverlap(box, other) === 0));
    if (free) placed.set(tag, free);
  }
  for (const tag of tags) place(tag, tag.texts.slice(-1));
  for (const tag of tags) place(tag, tag.texts);
  return [...placed].map(([{ pen }, { text, point }]) => drawLabel(text, point, image, pen)).join('');
}
