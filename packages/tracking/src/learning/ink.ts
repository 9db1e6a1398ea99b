// Artwork with a transparent ground, such as a logo. Its detail is the edge of the ink, which a mask would throw away,
// and its look depends on the paper, so it is learnt on light paper and on dark.

import type { Image } from '@viewsphere/core';
import { similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { warpImage } from '@viewsphere/kernels';
import { MAX_THUMBNAIL_UNIT } from '../model/model.ts';
import { EDGE_LEVELS, PATCH_PIXELS } from '../settings.ts';

/** The edge of the ink matters unless the edges inside it are this many times as long. */
const INNER_EDGES = 3;
/** The paper counts as far as about one patch of a thumbnail from the ink. */
const MARGIN_SHARE = PATCH_PIXELS / MAX_THUMBNAIL_UNIT;

export function isInk(grey: Image, alpha: Image): boolean {
  let [pairs, equal, inner, outer] = [0, 0, 0, 0];
  for (let i = 1; i < grey.data.length; i++) {
    const opaque = Number(alpha.data[i] > 127) + Number(alpha.data[i - 1] > 127);
    if (opaque === 1) outer++;
    if (opaque < 2) continue;
    const step = Math.abs(grey.data[i] - grey.data[i - 1]);
    pairs++;
    if (step === 0) equal++;
    if (step > EDGE_LEVELS && alpha.data[i] === alpha.data[i - 1]) inner++;
  }
  // Artwork has flat colours, so most neighbours are exactly equal, where a photo has noise.
  return equal > pairs / 2 && inner < INNER_EDGES * outer;
}

/** The artwork on each paper that shows it, the clearer first. */
export function onPapers({ data, width, height }: Image, alpha: Image): Image[] {
  const prints = [255, 0].map((paper) => {
    const printed = new Uint8Array(data.length);
    let [contrast, cover] = [0, 0];
    for (let i = 0; i < data.length; i++) {
      printed[i] = paper + ((data[i] - paper) * alpha.data[i]) / 255;
      contrast += Math.abs(printed[i] - paper);
      cover += alpha.data[i] / 255;
    }
    return { image: { data: printed, width, height }, contrast: contrast / cover };
  });
  return prints
    .sort((a, b) => b.contrast - a.contrast)
    .filter(({ contrast }) => contrast > EDGE_LEVELS)
    .map(({ image }) => image);
}

/** A mask of the ink and the paper near it. */
export function nearInk(alpha: Image): Image {
  const pyramid = createPyramid(alpha);
  const margin = MARGIN_SHARE * Math.sqrt(alpha.width * alpha.height);
  const octave = Math.min(pyramid.octaves - 1, Math.max(0, Math.round(Math.log2(margin))));
  const spread = warpImage(pyramid.octave(octave), similarity(2 ** -octave), alpha);
  return { ...spread, data: spread.data.map((value) => (value > 2 ? 255 : 0)) };
}
