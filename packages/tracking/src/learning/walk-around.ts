// Picks views from a video. The object is followed with the views so far; when none of them fits well any more, the
// box is drawn afresh around it and the frame becomes the next view.
import {
  type Box,
  boxAround,
  boxCentre,
  centredBox,
  clipBox,
  type Frame,
  homographyZoom,
  transformPoint,
} from '@viewsphere/core';
import { flattened } from '../following/correlation.ts';
import { Follower } from '../following/follower.ts';
import { LiveView } from '../live-view.ts';
import { extentOf, type LearntView, photoFromView } from '../model/model.ts';
import { type Picture, pictureOf } from '../picture.ts';
import { findForeground } from './foreground.ts';
import { MIN_BOX_PIXELS, type ViewSource } from './learn-view.ts';

/** A new view is due when the best one fits this badly, and overdue, however blurred the frame, at the second value. */
const DUE_LIKENESS = 0.72;
const OVERDUE_LIKENESS = 0.55;
/** If the frame is also unlike the last few, something has come in front of the object. */
const STEADY_LIKENESS = 0.55;
/** The other views get this many frames to take over first. */
const DUE_FRAMES = 3;
const MAX_WALK_VIEWS = 48;
/** Without a box, the object is taken to fill about this share of the frame's shorter side. */
const GUESSED_SHARE = 0.6;
/** The mask is found in a box this much larger, for which its prior alone gives back the box itself. */
const SEARCH_RATIO = 1.3;
const GRID = 48;
/** A row or column belongs to the object if this share of the fullest one's mask is in it. */
const MIN_COVER = 0.25;

function coveredRange(sums: readonly number[]): [number, number] {
  const floor = MIN_COVER * Math.max(...sums);
  return [sums.findIndex((value) => value >= floor) / GRID, (sums.findLastIndex((value) => value >= floor) + 1) / GRID];
}

/** Tightens or widens a box around what stands out from its surroundings. Following alone slides off as it turns. */
function refitBox(picture: Picture, box: Box): Box {
  const wide = centredBox(...boxCentre(box), box[2] * SEARCH_RATIO, box[3] * SEARCH_RATIO);
  const { data } = findForeground(picture, wide, { width: GRID, height: GRID });
  if (data.every((value) => value === data[0])) return box;
  const [columns, rows] = [0, 1].map(() => new Array<number>(GRID).fill(0));
  for (const [i, value] of data.entries()) {
    columns[i % GRID] += value;
    rows[Math.floor(i / GRID)] += value;
  }
  const [[left, right], [top, bottom]] = [columns, rows].map(coveredRange);
  return [wide[0] + left * wide[2], wide[1] + top * wide[3], (right - left) * wide[2], (bottom - top) * wide[3]];
}

export class WalkAround {
  readonly #learn: (source: ViewSource) => LearntView;
  readonly #firstBox: Box | undefined;
  readonly #object = { name: '', views: [] as LearntView[] };
  readonly #views: LiveView[] = [];
  #follower: Follower | undefined;
  #dueFrames = 0;

  constructor(learn: (source: ViewSource) => LearntView, firstBox?: Box) {
    this.#learn = learn;
    this.#firstBox = firstBox;
  }

  advance(image: Frame, timeSeconds: number): Box | undefined {
    const picture = pictureOf(image);
    const follower = this.#follower;
    if (!follower) {
      const side = GUESSED_SHARE * Math.min(image.width, image.height);
      const guess = (): Box =>
        refitBox(picture, refitBox(picture, centredBox(image.width / 2, image.height / 2, side, side)));
      return this.#addView(image, picture, this.#firstBox ?? guess(), timeSeconds);
    }
    follower.follow(picture, timeSeconds);
    if (follower.lostSeconds > 0) follower.scan(picture);
    if (!follower.isInSight) return undefined;

    const { view, homography, likeness, recentLikeness } = follower;
    this.#dueFrames = likeness < DUE_LIKENESS ? this.#dueFrames + 1 : 0;
    const isDue = this.#dueFrames >= DUE_FRAMES || likeness < OVERDUE_LIKENESS;
    if (
      isDue &&
      follower.lostSeconds === 0 &&
      recentLikeness > STEADY_LIKENESS &&
      this.#views.length < MAX_WALK_VIEWS
    ) {
      const zoom = homographyZoom(flattened(homography), [0, 0]);
      const [width, height] = extentOf(view.learnt.box).map((side) => side * zoom);
      const box = clipBox(
        refitBox(picture, refitBox(picture, centredBox(...transformPoint(homography, [0, 0]), width, height))),
        image,
      );
      // An object that is half out of the frame makes a poor view.
      if (box[2] > Math.max(MIN_BOX_PIXELS, width / 2) && box[3] > Math.max(MIN_BOX_PIXELS, height / 2))
        return this.#addView(image, picture, box, timeSeconds);
    }
    return boxAround(view.outline(homography));
  }

  #addView(image: Frame, picture: Picture, box: Box, timeSeconds: number): Box {
    const learnt = this.#learn({ image, box });
    const view = new LiveView(this.#object, this.#object.views.push(learnt) - 1);
    this.#views.push(view);
    this.#follower = new Follower(this.#views, { view, homography: photoFromView(learnt.box) }, picture, timeSeconds);
    this.#dueFrames = 0;
    return learnt.box;
  }
}
