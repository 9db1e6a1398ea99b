import type { Box, Size } from '@viewsphere/core';

/** A box this near the edge meets it. */
const EDGE_PIXELS = 1;

/** Whether the left, top, right and bottom of a box meet the image's edge. */
export function meetsEdges([x, y, width, height]: Box, image: Size): boolean[] {
  return [x, y, image.width - x - width, image.height - y - height].map((gap) => gap <= EDGE_PIXELS);
}

/** Which sides the image cuts off. A box that fills the image on all sides is a crop of the object, and is whole. */
export function cutSides(box: Box, image: Size): boolean[] {
  const edges = meetsEdges(box, image);
  return edges.every(Boolean) ? edges.map(() => false) : edges;
}
