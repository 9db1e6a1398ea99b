// Picks views from a video. The object is followed with the views so far; when none of them fits well any more, the
// box is drawn afresh around it and the frame becomes the next view.

import { type Box, boxAround, clipBox, type Frame, transformPoint } from '@viewsphere/core';
import { centredBox } from '@viewsphere/core/internal';
import { type Picture, pictureOf } from '@viewsphere/features/internal';
import { Follower } from '../following/follower.ts';
import { principalZooms, squeezeOf } from '../homography-shape.ts';
import { LiveView } from '../live-view.ts';
import { extentOf, type LearntView, photoFromView } from '../model/model.ts';
import { BoxFitter } from './box-fitter.ts';
import { MIN_BOX_PIXELS, type ViewSource } from './view-source.ts';

/** A new view is due when the best one fits this badly, and overdue, however blurred the frame, at the second value. */
const DUE_LIKENESS = 0.72;
const OVERDUE_LIKENESS = 0.55;
/** A flat face goes on fitting as it turns away, so a view is also due once it is squeezed as by a turn of 22°. */
const DUE_SQUEEZE = 1.08;
/** If the frame is also unlike the last few, something has come in front of the object. */
const STEADY_LIKENESS = 0.55;
/** The other views get this many frames to take over first. */
const DUE_FRAMES = 3;
const MAX_WALK_VIEWS = 48;
/** Without a box, the object is taken to fill about this share of the frame's shorter side. */
const GUESSED_SHARE = 0.6;

export class WalkAround {
  readonly #learn: (source: ViewSource) => LearntView;
  readonly #firstBox: Box | undefined;
  readonly #object = { name: '', views: [] as LearntView[] };
  readonly #views: LiveView[] = [];
  readonly #fitter = new BoxFitter();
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
      const middle = centredBox(image.width / 2, image.height / 2, side, side);
      if (!this.#firstBox) this.#fitter.learn(picture, middle);
      return this.#addView(image, picture, this.#firstBox ?? this.#fitter.fit(picture, middle), timeSeconds);
    }
    follower.follow(picture, timeSeconds);
    if (follower.lostSeconds > 0) follower.scan(picture);
    if (!follower.isInSight) return undefined;

    const { view, homography, likeness, recentLikeness } = follower;
    this.#dueFrames = likeness < DUE_LIKENESS || squeezeOf(homography) > DUE_SQUEEZE ? this.#dueFrames + 1 : 0;
    const isDue = this.#dueFrames >= DUE_FRAMES || likeness < OVERDUE_LIKENESS;
    if (
      isDue &&
      follower.lostSeconds === 0 &&
      recentLikeness > STEADY_LIKENESS &&
      this.#views.length < MAX_WALK_VIEWS
    ) {
      const [zoom] = principalZooms(homography);
      const [width, height] = extentOf(view.learnt.box).map((side) => side * zoom);
      const box = clipBox(
        this.#fitter.fit(picture, centredBox(...transformPoint(homography, [0, 0]), width, height)),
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
    this.#fitter.learn(picture, learnt.box);
    this.#follower = new Follower(this.#views, { view, homography: photoFromView(learnt.box) }, picture, timeSeconds);
    this.#dueFrames = 0;
    return learnt.box;
  }
}
