// Artwork with a transparent ground, such as a logo. Its detail is the edge of the ink, which a mask would throw away,
// and its look depends on the paper, so it is learnt on light paper and on dark.

import type { Image } from '@viewsphere/core';
import { similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { warpImage } from '@viewsphere/kernels';

/** Artwork has flat colours, and a photo has noise: this share of neighbours are exactly equal. */
const FLAT_SHARE = 0.6;
const EDGE_LEVELS = 24;
/** The edge of the ink matters unless the edges inside it are this many times as long. */
const INNER_EDGES = 3;
/** Ink that differs less than this from a paper, on average, cannot be seen on it. */
const MIN_CONTRAST = 30;
/** The paper counts as far as about this share of the artwork's size from the ink. */
const MARGIN_SHARE = 1 / 24;

export function isInk(grey: Image, alpha: Image): boolean {
  let [pairs, equal, inner, outer] = [0, 0, 0, 0];
  for (let i = 1; i < grey.data.length; i++) {
    const opaque = (alpha.data[i] >> 7) + (alpha.data[i - 1] >> 7);
    if (opaque === 1) outer++;
    if (opaque < 2) continue;
    const step = Math.abs(grey.data[i] - grey.data[i - 1]);
    pairs++;
    if (step === 0) equal++;
    if (step > EDGE_LEVELS && alpha.data[i] === alpha.data[i - 1]) inner++;
  }
  return equal > FLAT_SHARE * pairs && inner < INNER_EDGES * outer;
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
    .filter(({ contrast }) => contrast > MIN_CONTRAST)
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
