// What the tracker gets from the objects that were learnt from meshes. All poses here are in radii.

import type { Camera, Frame, Pose } from '@viewsphere/core';
import { IDENTITY_POSE } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { COLOUR_BINS, type ColourModel, ShapeFitter, ShapeScene } from '@viewsphere/kernels';
import { startPose, updatePose } from '@viewsphere/pose';
import type { LearntObject, StoredShape } from '../model/model.ts';
import type { Contestant } from './contest.ts';
import { ContourFollower, IMPLAUSIBLE } from './contour-follower.ts';
import { measureFit } from './fit-measurement.ts';
import { packPose, unpackPose } from './packed-pose.ts';
import { paletteOfHistogram } from './palettes.ts';
import type { PoseCandidate, ShapeFollower, ShapeSearch, ShapeTracker } from './seam.ts';
import { poseOfMesh, readShape, type Shape } from './shape.ts';
import { boxOfShape } from './shape-box.ts';
import { ShapeFinder, type Wanted } from './shape-finder.ts';
import { nearestAlike } from './symmetric-pose.ts';

/** In video, one object is searched for over the whole frame this often. */
const SEARCH_SECONDS = 0.1;
/** A plain mesh is then tried in this share of the image's colours at a time. */
const COLOUR_TURNS = 3;
/** Video gives a lookalike many chances, and the real object too, so more evidence is asked than of a photo. */
const VIDEO_ODDS = -1;
/** An object that was just lost is likelier than a lookalike to turn up where it was. */
const NEARBY_ODDS = 1.5;
/** It is looked for there in every frame for this long. */
const NEARBY_SECONDS = 0.4;

/** A followed object whose evidence falls this far below its usual is searched for, and a rival this much better wins. */
const [SHAKEN, RIVAL_MARGIN] = [4, 1.5];
/** The usual evidence moves this share of the way to each frame's. */
const USUAL_RATE = 0.05;

/** What is remembered of an object from when it was last followed. */
interface Memory {
  readonly colours: ColourModel;
  readonly rotation: Pose['rotation'];
  readonly seconds: number;
  readonly proof: number;
  palette?: Uint8Array;
}

const frameOf = (picture: Picture): Frame => picture.frame as Frame;
const shapeOf = (object: LearntObject): Shape => readShape(object.shape as StoredShape);

/** Finds and follows the objects of a model that have a shape. */
export function createShapeTracker(objects: readonly LearntObject[]): ShapeTracker {
  const shapes = objects.filter(({ shape }) => shape).map(shapeOf);
  const scene = new ShapeScene(shapes);
  const fitter = new ShapeFitter(scene);
  const finder = new ShapeFinder(scene, fitter);
  const memories = new Map<LearntObject, Memory>();
  const searches = new Map<LearntObject, number>();
  let searchedSeconds = -Infinity;

  function asSeen(object: LearntObject): Wanted {
    const memory = memories.get(object);
    if (memory) memory.palette ??= paletteOfHistogram(memory.colours.histograms.subarray(0, COLOUR_BINS));
    return { shape: shapeOf(object), palette: memory?.palette };
  }

  /** The best pose in each place. A symmetric shape gets the one of its alike poses that is nearest to `rotation`. */
  function candidatesOf(
    object: LearntObject,
    camera: Camera,
    finalists: readonly Contestant[],
    odds: number,
    rotation: Pose['rotation'],
  ): PoseCandidate[] {
    const shape = shapeOf(object);
    const isBeside = ({ pose: a }: Contestant, { pose: b }: Contestant): boolean =>
      Math.hypot(a[9] / a[11] - b[9] / b[11], a[10] / a[11] - b[10] / b[11]) < 0.7 / Math.min(a[11], b[11]);
    return finalists
      .filter(
        (finalist, rank) =>
          finalist.score + odds > 0 && !finalists.slice(0, rank).some((other) => isBeside(finalist, other)),
      )
      .map(({ pose, score, information }) => {
        const alike = nearestAlike(shape.symmetry, unpackPose(pose), rotation);
        const measurement = measureFit(shape, alike, camera, information as Float64Array);
        return { object, pose: alike, measurement, evidence: score + odds };
      });
  }

  function findInVideo(
    frame: Frame,
    camera: Camera,
    wanted: readonly LearntObject[],
    { lastPoses, timeSeconds }: ShapeSearch,
  ): PoseCandidate[] {
    const near = wanted.flatMap((object) => {
      const last = lastPoses.get(object);
      const isRecent = timeSeconds - (memories.get(object)?.seconds ?? -Infinity) < NEARBY_SECONDS;
      return last && isRecent
        ? candidatesOf(object, camera, finder.findNear(frame, camera, asSeen(object), last), NEARBY_ODDS, last.rotation)
        : [];
    });
    const missing = wanted.filter((object) => near.every((found) => found.object !== object));
    if (missing.length === 0 || Math.abs(timeSeconds - searchedSeconds) < SEARCH_SECONDS - 1e-3) return near;
    searchedSeconds = timeSeconds;
    // The object that has waited longest goes next. Every other search is in the colours that it last had.
    const next =
      missing.find((each) => !searches.has(each)) ?? [...searches.keys()].filter((each) => missing.includes(each))[0];
    const count = searches.get(next) ?? 0;
    searches.delete(next);
    searches.set(next, count + 1);
    const sought = count % 2 === 0 ? asSeen(next) : { shape: shapeOf(next) };
    const [finalists] = finder.findAnywhere(frame, camera, [sought], {
      isTried: (rank) => (rank + count) % COLOUR_TURNS === 0,
    });
    return [
      ...near,
      ...candidatesOf(next, camera, finalists, VIDEO_ODDS, (memories.get(next) ?? IDENTITY_POSE).rotation),
    ];
  }

  return {
    find(picture, camera, wanted, search) {
      const frame = frameOf(picture);
      if (!search.isPhoto) return findInVideo(frame, camera, wanted, search);
      const finalists = finder.findAnywhere(
        frame,
        camera,
        wanted.map((object) => ({ shape: shapeOf(object) })),
      );
      return wanted.flatMap((object, i) => candidatesOf(object, camera, finalists[i], 0, IDENTITY_POSE.rotation));
    },

    follow(object): ShapeFollower {
      const shape = shapeOf(object);
      const follower = new ContourFollower(scene, fitter, shape, memories.get(object)?.proof);
      let [usual, challengedSeconds] = [-Infinity, -Infinity];
      return {
        refine(picture, predicted, others, start) {
          const [frame, { camera, timeSeconds }] = [frameOf(picture), predicted];
          const held = follower.refine(frame, predicted, others, start);
          const { asFound } = follower;
          if (asFound > -Infinity) usual = usual === -Infinity ? asFound : usual + USUAL_RATE * (asFound - usual);
          const isShaken = asFound < Math.max(IMPLAUSIBLE, usual - SHAKEN) && held.evidence > 0 && others.length === 0;
          if (!isShaken || timeSeconds - challengedSeconds < SEARCH_SECONDS - 1e-3) return held;
          // A fit that has slipped into a wrong pose can hold it well enough, so a search must tell.
          challengedSeconds = timeSeconds;
          const { pose } = held.state;
          const [rival] = candidatesOf(
            object,
            camera,
            finder.findNear(frame, camera, asSeen(object), pose),
            0,
            pose.rotation,
          );
          if (!(rival?.evidence > asFound + RIVAL_MARGIN)) return held;
          const fresh = startPose(rival.pose, camera, { ...predicted.settings, timeSeconds });
          return { state: updatePose(fresh, [rival.measurement], { maxIterations: 1 }), evidence: rival.evidence };
        },
        accept(picture, state) {
          follower.accept(frameOf(picture), state);
          memories.set(object, {
            colours: follower.colours,
            rotation: state.pose.rotation,
            seconds: state.timeSeconds,
            proof: follower.proof,
          });
        },
        describe({ pose, camera }) {
          fitter.select(shape, camera);
          const view = fitter.nearestView(packPose(pose));
          return { box: boxOfShape(shape, view, pose, camera), view, pose: poseOfMesh(shape, pose) };
        },
      };
    },
  };
}
