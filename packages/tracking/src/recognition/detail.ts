// Compares the finest detail of a view with the frame, to tell an object from others that are mostly the same.

import { type Image, transformPoint } from '@viewsphere/core';
import { boxCorners, median, multiply3 } from '@viewsphere/core/internal';
import { type Picture, warpFinely } from '@viewsphere/features/internal';
import { STRAY_SHARE } from '@viewsphere/pose/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { EDGE_LEVELS, MOST_SHARE, NOISE_LEVELS, PATCH_PIXELS, SAMPLE_STEP } from '../settings.ts';

const BLOCK = PATCH_PIXELS;
/** The variance of a block that shows only noise, in two pictures. */
const NOISE_VARIANCE = 2 * NOISE_LEVELS ** 2;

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
      total += ((spread - shared) / (spread + 2 * NOISE_VARIANCE * BLOCK ** 2)) ** 2;
    }
  }
  return total / blocks;
}

/** A pixel has a tone if it lies within this share of the contrast from it. */
const TONE_SHARE = 0.25;
/** Print is compared in blocks of this side, each of which may have slipped this far, as bent paper does. */
const PRINT_BLOCK = 3 * PATCH_PIXELS;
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

/** The medians of `data` where `toneAt` is dark and where it is light. */
function levelsAt(data: Image['data'], toneAt: (pixel: number) => number): number[] {
  const sides: number[][] = [[], [], []];
  for (let i = 0; i < data.length; i += SAMPLE_STEP) sides[toneAt(i) + 1].push(data[i]);
  return [median(sides[0]), median(sides[2])];
}

/** The same, for a picture's own darker and lighter pixels. */
function ownLevels(data: Image['data']): number[] {
  let [darkest, lightest] = [255, 0];
  for (let i = 0; i < data.length; i += SAMPLE_STEP) {
    darkest = Math.min(darkest, data[i]);
    lightest = Math.max(lightest, data[i]);
  }
  return levelsAt(data, (i) => (2 * data[i] > darkest + lightest ? 1 : -1));
}

const printTones = new WeakMap<LiveView, Int8Array | undefined>();

/** The tones of a view that shows two-tone print, such as lettering or a code. */
function tonesOf(view: LiveView): Int8Array | undefined {
  if (printTones.has(view)) return printTones.get(view);
  const { data } = view.thumbnail.grey;
  const [dark, light] = ownLevels(data);
  const tones = toTones(data, dark, light);
  const counts = [0, 0, 0];
  for (let i = 0; i < tones.length; i++) counts[tones[i] + 1] += 1 / tones.length;
  const isToned =
    light - dark > EDGE_LEVELS && counts[1] < 1 - MOST_SHARE && Math.min(counts[0], counts[2]) > STRAY_SHARE;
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
  let [dark, light] = levelsAt(grey, (i) => learnt[i]);
  // Where the ink is not where it was learnt, as when a sign is fitted upside down, the frame must show its own tones.
  if (!(light - dark > EDGE_LEVELS)) [dark, light] = ownLevels(grey);
  if (!(light - dark > EDGE_LEVELS)) return false;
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
    return Math.min(darkened, lightened) > FLIPPED_SHARE * area && (slip !== 0 || toned > area / 2);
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
