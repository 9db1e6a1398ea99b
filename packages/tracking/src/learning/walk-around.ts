// Picks views from a video. The object is followed with the views so far; when none of them fits well any more, the
// box is drawn afresh around it and the frame becomes the next view.

import { type Box, boxAround, clipBox, type Frame, transformPoint } from '@viewsphere/core';
import { centredBox } from '@viewsphere/core/internal';
import { pictureOf } from '@viewsphere/features/internal';
import { IN_SIGHT, SEARCH_SECONDS } from '../following/settings.ts';
import { isReported, isSeen } from '../following/states.ts';
import { followTrack, scanForTrack, startTrack, type Track } from '../following/track.ts';
import { principalZooms, squeezeOf } from '../homography-shape.ts';
import { LiveObject } from '../live-object.ts';
import { measureLook } from '../measuring/correlation.ts';
import type { Scene } from '../measuring/scene.ts';
import { extentOf, type LearntView, photoFromView } from '../model/model.ts';
import { BoxFitter } from './box-fitter.ts';
import { MIN_BOX_PIXELS, type ViewSource } from './view-source.ts';

/** A new view is due when the best one fits this badly. */
const DUE_LIKENESS = 0.72;
/** A flat face goes on fitting as it turns away, so a view is also due once it is squeezed as by a turn of 22°. */
const DUE_SQUEEZE = 1.08;
const MAX_WALK_VIEWS = 48;

export class WalkAround {
  readonly #learn: (source: ViewSource) => LearntView;
  readonly #firstBox: Box | undefined;
  readonly #views: LearntView[] = [];
  readonly #fitter = new BoxFitter();
  #track: Track | undefined;
  #fittedSeconds = 0;
  #frames = 0;

  constructor(learn: (source: ViewSource) => LearntView, firstBox?: Box) {
    this.#learn = learn;
    this.#firstBox = firstBox;
  }

  advance(image: Frame, timeSeconds: number): Box | undefined {
    const picture = pictureOf(image);
    const scene: Scene = { picture, timeSeconds, centre: [image.width / 2, image.height / 2] };
    if (!this.#track) {
      const side = Math.min(image.width, image.height) / 2;
      const middle = centredBox(image.width / 2, image.height / 2, side, side);
      if (!this.#firstBox) this.#fitter.learn(picture, middle);
      return this.#addView(image, scene, this.#firstBox ?? this.#fitter.fit(picture, middle));
    }
    this.#track = followTrack(this.#track, scene, ++this.#frames);
    if (!isSeen(this.#track.state)) this.#track = scanForTrack(this.#track, scene, this.#frames);
    const { state, memory } = this.#track;
    // The walk never gives the object up, since nothing else would find it again.
    if (state.name === 'gone')
      this.#track = { ...this.#track, state: { ...state, name: 'lost', seenSeconds: timeSeconds - 1 } };
    if (!memory || !isReported(state)) return undefined;

    const { view, homography, likeness, recentLikeness } = memory.last.look;
    if (likeness >= DUE_LIKENESS && squeezeOf(homography) <= DUE_SQUEEZE) this.#fittedSeconds = timeSeconds;
    // The other views get a moment to take over first, unless the object is about to be lost.
    const isDue = timeSeconds - this.#fittedSeconds >= SEARCH_SECONDS.searching || likeness < IN_SIGHT.clearLikeness;
    // A frame that is unlike the last few has something in front of the object.
    if (isDue && isSeen(state) && recentLikeness > IN_SIGHT.clearLikeness && this.#views.length < MAX_WALK_VIEWS) {
      const [zoom] = principalZooms(homography);
      const [width, height] = extentOf(view.learnt.box).map((side) => side * zoom);
      const box = clipBox(
        this.#fitter.fit(picture, centredBox(...transformPoint(homography, [0, 0]), width, height)),
        image,
      );
      // An object that is half out of the frame makes a poor view.
      if (box[2] > Math.max(MIN_BOX_PIXELS, width / 2) && box[3] > Math.max(MIN_BOX_PIXELS, height / 2))
        return this.#addView(image, scene, box);
    }
    return boxAround(view.outline(homography));
  }

  #addView(image: Frame, scene: Scene, box: Box): Box {
    const learnt = this.#learn({ image, box });
    this.#views.push(learnt);
    const object = new LiveObject({ name: '', views: [...this.#views] });
    const view = object.views[object.views.length - 1];
    const look = measureLook({ view, homography: photoFromView(learnt.box) }, scene.picture);
    this.#fitter.learn(scene.picture, learnt.box);
    // The view was just taken here, so all its patches are in place.
    const fit = { patches: 1, tried: 1, moved: 1, noisePixels: 0 };
    this.#track = startTrack(1, { object, cue: 'patches', evidence: 0, look, fit }, scene);
    this.#fittedSeconds = scene.timeSeconds;
    return learnt.box;
  }
}
