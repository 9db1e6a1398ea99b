// Compares the finest detail of a view with the frame, to tell an object from others that are mostly the same.

import { type Image, transformPoint } from '@viewsphere/core';
import { boxCorners, median, multiply3 } from '@viewsphere/core/internal';
import { type Picture, warpFinely } from '@viewsphere/features/internal';
import type { LiveView, Placement } from '../live-view.ts';

const BLOCK = 8;
/** The variance, in grey levels squared, of a block that shows only noise. */
const QUIET_VARIANCE = 60;

function seenAs({ view, homography }: Placement, frame: Picture): Image['data'] {
  return warpFinely(frame.grey, multiply3(homography, view.viewFromThumbnail), view.thumbnail.grey).data;
}

/** The mean, over small blocks of the thumbnail, of the squared share that the frame fails to match. */
export function detailError(placement: Placement, frame: Picture): number {
  const { data, width, height } = placement.view.thumbnail.grey;
  const seen = seenAs(placement, frame);
  let [total, blocks] = [0, 0];
  for (let top = 0; top + BLOCK <= height; top += BLOCK / 2) {
    for (let left = 0; left + BLOCK <= width; left += BLOCK / 2, blocks++) {
      let [a, b, squares, product] = [0, 0, 0, 0];
      for (let i = 0; i < BLOCK * BLOCK; i++) {
        const at = (top + Math.floor(i / BLOCK)) * width + left + (i % BLOCK);
        a += data[at];
        b += seen[at];
        squares += data[at] ** 2 + seen[at] ** 2;
        product += data[at] * seen[at];
      }
      const spread = squares - (a * a + b * b) / BLOCK ** 2;
      const shared = 2 * (product - (a * b) / BLOCK ** 2);
      // Squared, so that one wrong word outweighs a little blur everywhere.
      total += ((spread - shared) / (spread + 2 * QUIET_VARIANCE * BLOCK ** 2)) ** 2;
    }
  }
  return total / blocks;
}

/** A pixel has a tone if it lies within this share of the contrast from it. */
const TONE_SHARE = 0.25;
/** Print is two-toned if this share of its pixels have one of the tones, and the rarer tone this share. */
const TONED_SHARE = 0.75;
const RARER_SHARE = 0.03;
const MIN_CONTRAST = 24;
/** Print is compared in blocks of this side, each of which may have slipped this far, as bent paper does. */
const PRINT_BLOCK = 24;
const SLIP = 3;
/** A block differs if this share of its pixels changed tone each way. */
const FLIPPED_SHARE = 0.02;

/** −1 for dark, 1 for light, and 0 for a pixel of neither tone. */
function toTones(data: Image['data'], dark: number, light: number): Int8Array {
  const slack = TONE_SHARE * (light - dark);
  const tones = Int8Array.from({ length: 256 }, (_, grey) =>
    Math.abs(grey - dark) < slack ? -1 : Number(Math.abs(grey - light) < slack),
  );
  const result = new Int8Array(data.length);
  for (let i = 0; i < data.length; i++) result[i] = tones[data[i]];
  return result;
}

/** The medians of `data` where `tones` is dark and where it is light, from a sample. */
function levelsAt(data: Image['data'], toneAt: (pixel: number) => number): number[] {
  const sides: number[][] = [[], [], []];
  for (let i = 0; i < data.length; i += 23) sides[toneAt(i) + 1].push(data[i]);
  return [median(sides[0]), median(sides[2])];
}

const printTones = new WeakMap<LiveView, Int8Array | undefined>();

/** The tones of a view that shows two-tone print, such as lettering or a code. */
function tonesOf(view: LiveView): Int8Array | undefined {
  if (printTones.has(view)) return printTones.get(view);
  const { data } = view.thumbnail.grey;
  let [dark, light] = [0, 255];
  for (let i = 0, low = 255, high = 0; i < data.length; i += 23) {
    dark = low = Math.min(low, data[i]);
    light = high = Math.max(high, data[i]);
  }
  [dark, light] = levelsAt(data, (i) => (2 * data[i] > dark + light ? 1 : -1));
  const tones = toTones(data, dark, light);
  const counts = [0, 0, 0];
  for (let i = 0; i < tones.length; i += 7) counts[tones[i] + 1] += 7 / tones.length;
  const isToned =
    light - dark > MIN_CONTRAST && counts[1] < 1 - TONED_SHARE && Math.min(counts[0], counts[2]) > RARER_SHARE;
  printTones.set(view, isToned ? tones : undefined);
  return printTones.get(view);
}

/** Whether a view shows two-tone print on a flat object. */
export function isPrint(view: LiveView): boolean {
  return view.object.views.every(({ plane }) => plane) && tonesOf(view) !== undefined;
}

/**
 * Whether the frame shows other print in the same two tones, as another code or another number does. Something in
 * front of the object is told from that: it has other tones, or turns pixels to one tone only.
 */
export function isLookalike(placement: Placement, frame: Picture): boolean {
  const { view } = placement;
  const learnt = isPrint(view) ? tonesOf(view) : undefined;
  if (!learnt) return false;
  const grey = seenAs(placement, frame);
  const [dark, light] = levelsAt(grey, (i) => learnt[i]);
  if (!(light - dark > MIN_CONTRAST)) return false;
  const seen = toTones(grey, dark, light);
  const { width, height } = view.thumbnail.grey;
  const area = PRINT_BLOCK ** 2;
  const differsAt = (start: number, slip: number): boolean => {
    let [darkened, lightened, toned] = [0, 0, 0];
    for (let row = start; row < start + PRINT_BLOCK * width; row += width) {
      for (let at = row; at < row + PRINT_BLOCK; at++) {
        const change = seen[at + slip] - learnt[at];
        if (change === 2) lightened++;
        if (change === -2) darkened++;
        toned += seen[at + slip] & 1;
      }
    }
    return Math.min(darkened, lightened) > FLIPPED_SHARE * area && (slip !== 0 || toned > 0.6 * area);
  };
  const slips = [0, -SLIP, SLIP].flatMap((y) => [0, -SLIP, SLIP].map((x) => y * width + x));
  // Past the frame its edge repeats, which would look like other print.
  const frameFromThumbnail = multiply3(placement.homography, view.viewFromThumbnail);
  const isInFrame = (left: number, top: number): boolean =>
    boxCorners([left, top, PRINT_BLOCK, PRINT_BLOCK]).every((corner) => {
      const [x, y] = transformPoint(frameFromThumbnail, corner);
      return x >= 0 && y >= 0 && x <= frame.grey.width && y <= frame.grey.height;
    });
  let differing = 0;
  for (let top = SLIP; top + PRINT_BLOCK + SLIP <= height; top += PRINT_BLOCK / 3) {
    for (let left = SLIP; left + PRINT_BLOCK + SLIP <= width; left += PRINT_BLOCK / 3) {
      if (slips.every((slip) => differsAt(top * width + left, slip)) && isInFrame(left, top) && ++differing > 1)
        return true;
    }
  }
  return false;
}
