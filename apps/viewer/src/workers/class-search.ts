import type { Box, Image } from '@viewsphere/core';
import {
  type CameraOptions,
  type ClassModel,
  createDetector,
  createVideoDetector,
  type Detection,
  type Explanation,
} from '@viewsphere/detection';
import type { NetworkBox, NetworkDetector } from '@viewsphere/io/portable';
import { takePixels } from '@viewsphere/web/internal';
import type { Picture } from '../media/photo.ts';
import { isJump } from '../media/time.ts';

/** What to search with, by the ids that the worker gave. */
export interface SearchPlan {
  readonly models: readonly number[];
  readonly network?: number;
  readonly camera?: CameraOptions;
}

export interface ClassSearch {
  /** A video's objects are followed from frame to frame, as in the command. Any jump in time starts afresh. */
  find(picture: Picture): Promise<Detection[]>;
  explain(picture: Picture): Promise<Explanation>;
  /** A viewpoint for each box. */
  estimate(picture: Picture, boxes: Box[]): Detection[];
  /** The next frame starts a new video. */
  forgetVideo(): void;
}

/** Each box takes time to get its viewpoint, so a network's faintest are left out even at a threshold of 0. */
const LEAST_NETWORK_SCORE = 0.1;
/** A video detector reports an object only from its fourth frame, so the frames before that are also searched as photos. */
const WARM_UP_FRAMES = 3;

/** The user's settings over the photo's own. A camera's height is of no use for a photo without a focal length. */
export function cameraFor(
  picture: Picture,
  { focalPixels = picture.focalPixels, ground }: CameraOptions = {},
): CameraOptions {
  return { focalPixels, ground: ground && (focalPixels !== undefined || 'points' in ground) ? ground : undefined };
}

const asGiven = (proposals: readonly NetworkBox[]) => ({
  boxes: proposals.map(({ box }) => box),
  classes: proposals.map((proposal) => proposal.class),
});

/** A network's boxes keep its scores. */
function withScores<Found extends Detection>(found: readonly Found[], proposals?: readonly NetworkBox[]): Found[] {
  return found.map((one, i) => ({ ...one, score: proposals?.[i].score ?? one.score }));
}

export function createClassSearch(
  models: readonly ClassModel[],
  camera?: CameraOptions,
  network?: NetworkDetector,
): ClassSearch {
  const classes = models.map(({ className }) => className);
  for (const name of classes) network?.indexOf(name);
  // The page filters by score, so that its slider needs no new search.
  const detector = createDetector(models, { threshold: 0 });
  const startVideo = () => ({ detector: createVideoDetector(models, { threshold: 0 }), frames: 0, lastSeconds: 0 });
  let video: ReturnType<typeof startVideo> | undefined;
  const propose = async (image: Image) => network?.detect(image, { classes, threshold: LEAST_NETWORK_SCORE });

  async function explain(picture: Picture): Promise<Explanation> {
    const image = takePixels(picture);
    const proposals = await propose(image);
    const { windows, detections } = detector.explain(image, {
      ...cameraFor(picture, camera),
      ...(proposals && asGiven(proposals)),
    });
    return { windows, detections: withScores(detections, proposals) };
  }

  async function findInPhoto(image: Image, options: CameraOptions): Promise<Detection[]> {
    const proposals = await propose(image);
    if (!proposals) return detector.detect(image, options);
    const given = asGiven(proposals);
    return withScores(detector.estimate(image, given.boxes, { ...options, ...given }), proposals);
  }

  async function find(picture: Picture): Promise<Detection[]> {
    const [image, options, { timeSeconds }] = [takePixels(picture), cameraFor(picture, camera), picture];
    if (timeSeconds === undefined) return findInPhoto(image, options);
    if (!video || isJump(video.lastSeconds, timeSeconds)) video = startVideo();
    video.lastSeconds = timeSeconds;
    const proposals = video.detector.needsSearch(timeSeconds) ? await propose(image) : undefined;
    const followed = video.detector.detect(image, { ...options, timeSeconds, proposals });
    return ++video.frames > WARM_UP_FRAMES ? followed : findInPhoto(image, options);
  }

  function forgetVideo(): void {
    video = undefined;
  }

  const estimate = (picture: Picture, boxes: Box[]) => detector.estimate(takePixels(picture), boxes, picture);
  return { find, explain, estimate, forgetVideo };
}
