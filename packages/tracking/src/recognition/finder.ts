// Every way to find a model's objects in a frame: by keypoints, by look, and by the shape of a mesh.

import type { Pose } from '@viewsphere/core';
import { CORNER_BORDER } from '@viewsphere/kernels';
import { startPose, updatePose } from '@viewsphere/pose';
import { LiveObject } from '../live-object.ts';
import { cameraOf, type Scene } from '../measuring/scene.ts';
import type { InstanceModel, LearntObject } from '../model/model.ts';
import { FEW_VIEWS, PHOTO_KEYPOINTS, PHOTO_PIXELS } from '../settings.ts';
import type { ShapeTracker } from '../shapes/seam.ts';
import type { Sighting } from '../sighting.ts';
import { SIZE_GROUPS, searchByLook } from './look-search.ts';
import { type Probe, TILT_COUNT, tileProbe, tilesOf, tiltedProbe, wholeProbe } from './probes.ts';
import { isSettled, Recogniser, type Search } from './recogniser.ts';
import { inSamePlace, settlePlaces } from './rivals.ts';
import { type Candidate, SURE_EVIDENCE } from './verification.ts';

const PHOTO = { keypoints: PHOTO_KEYPOINTS, maxPixels: PHOTO_PIXELS, misses: 8, isThorough: true };
const VIDEO = { keypoints: PHOTO_KEYPOINTS / 2, maxPixels: PHOTO_PIXELS / 2, misses: 2, isThorough: false };

/** One search of a frame. */
export interface SearchReport {
  readonly kind: 'keypoints' | 'steep views' | 'tile' | 'look' | 'contours';
  /** The views that keypoints voted for, in the order tried. */
  readonly candidates: Candidate[];
}

export class Finder {
  readonly objects: readonly LiveObject[];
  /** The searches made since the tracker last emptied this list. */
  readonly searches: SearchReport[] = [];
  readonly #recogniser: Recogniser;
  readonly #shapes: ShapeTracker | undefined;

  constructor({ objects }: InstanceModel, shapes?: ShapeTracker) {
    this.objects = objects.map((object) => new LiveObject(object));
    this.#recogniser = new Recogniser(this.objects);
    this.#shapes = shapes;
  }

  #begin(kind: SearchReport['kind']): Candidate[] {
    const candidates: Candidate[] = [];
    this.searches.push({ kind, candidates });
    return candidates;
  }

  #byKeypoints(scene: Scene, kind: SearchReport['kind'], probe: () => Probe, search: Search): Sighting[] {
    const { width, height } = scene.picture.grey;
    if (this.#recogniser.isEmpty || Math.min(width, height) <= 2 * CORNER_BORDER) return [];
    const found = this.#recogniser.search(scene, probe(), { ...search, candidates: this.#begin(kind) });
    return found.flatMap((sighting) => {
      const { object, state, evidence, fit } = sighting;
      if (!object.learnt.shape || !this.#shapes) return sighting;
      if (!state) return [];
      return {
        object,
        cue: 'keypoints',
        evidence,
        fit,
        state,
        shape: this.#shapes.follow(object.learnt),
      };
    });
  }

  /** The whole frame's keypoints. */
  byKeypoints(
    scene: Scene,
    known: readonly Sighting[] = [],
    { keypoints, maxPixels, misses, isThorough } = VIDEO,
  ): Sighting[] {
    const probe = () => wholeProbe(scene.picture.grey, keypoints, maxPixels);
    return this.#byKeypoints(scene, 'keypoints', probe, { known, misses, isThorough });
  }

  /** Takes the tilts, and then the tiles of a large frame, in turn. */
  byOtherProbe(
    scene: Scene,
    turn: number,
    known: readonly Sighting[] = [],
    { keypoints, maxPixels, misses, isThorough } = VIDEO,
  ): Sighting[] {
    const { grey } = scene.picture;
    const tiles = tilesOf(grey, maxPixels);
    const index = turn % (TILT_COUNT + tiles.length);
    const search = { known, misses: misses / 2, isThorough };
    return index < TILT_COUNT
      ? this.#byKeypoints(scene, 'steep views', () => tiltedProbe(grey, index, keypoints / 2, maxPixels), search)
      : this.#byKeypoints(scene, 'tile', () => tileProbe(grey, tiles[index - TILT_COUNT], 2 * keypoints), search);
  }

  /** Takes the groups of sizes, and then further groups of views, in turn. */
  byLook(scene: Scene, wanted: readonly LiveObject[], turn: number): Sighting[] {
    const views = wanted.flatMap((object) => (object.learnt.shape ? [] : object.views));
    if (views.length === 0) return [];
    const first = FEW_VIEWS * (Math.floor(turn / SIZE_GROUPS.length) % Math.ceil(views.length / FEW_VIEWS));
    this.#begin('look');
    return searchByLook(scene, views.slice(first, first + FEW_VIEWS), SIZE_GROUPS[turn % SIZE_GROUPS.length]);
  }

  byShape(
    scene: Scene,
    wanted: readonly LiveObject[],
    isPhoto: boolean,
    lastPoses: ReadonlyMap<LearntObject, Pose> = new Map(),
  ): Sighting[] {
    const shapes = this.#shapes;
    const objects = new Map(wanted.filter(({ learnt }) => learnt.shape).map((object) => [object.learnt, object]));
    if (!shapes || objects.size === 0) return [];
    const { picture, timeSeconds } = scene;
    const camera = cameraOf(scene);
    this.#begin('contours');
    return shapes.find(picture, camera, [...objects.keys()], { isPhoto, timeSeconds, lastPoses }).flatMap((found) => {
      const [object, { pose, measurement, evidence }] = [objects.get(found.object), found];
      if (!object || evidence < 0) return [];
      const state = updatePose(startPose(pose, camera, { timeSeconds }), [measurement], { maxIterations: 1 });
      return { object, cue: 'contours', evidence, state, shape: shapes.follow(found.object) };
    });
  }

  /** Searches ever harder while something may still be missing. */
  inPhoto(scene: Scene): Sighting[] {
    const found: Sighting[] = [];
    const isSure = (sighting: Sighting): boolean =>
      sighting.object.solidViews.length > 0 ? isSettled(sighting) : sighting.evidence >= SURE_EVIDENCE;
    const missing = () =>
      this.objects.filter((object) => !found.some((each) => each.object === object && isSure(each)));
    found.push(...this.byKeypoints(scene, [], PHOTO));
    for (let tilt = 0; tilt < TILT_COUNT && !found.some(isSure); tilt++)
      found.push(...this.byOtherProbe(scene, tilt, [], PHOTO));
    const tiles = missing().length > 0 ? tilesOf(scene.picture.grey, PHOTO.maxPixels) : [];
    for (const tile of tiles.keys())
      found.push(...this.byOtherProbe(scene, TILT_COUNT + tile, found.filter(isSure), PHOTO));
    found.push(...this.byShape(scene, missing(), true));
    const unsure = this.objects.filter(
      (object) => !found.some((each) => each.object === object && each.evidence >= SURE_EVIDENCE),
    );
    if (this.objects.flatMap(({ views }) => views).length <= FEW_VIEWS)
      for (const turn of SIZE_GROUPS.keys()) found.push(...this.byLook(scene, unsure, turn));
    return keepBest(found, scene);
  }
}

/** One sighting for each copy. Those with a pose come first, and a doubtful one does not count as a further copy. */
export function keepBest(found: readonly Sighting[], { picture }: Scene): Sighting[] {
  const boosted = found.map((each) => {
    const best = Math.max(...found.map((other) => (other.object === each.object ? other.evidence : 0)));
    return { sighting: each, rank: each.evidence + (isSettled(each) ? best : 0) };
  });
  const copies: Sighting[] = [];
  for (const { sighting } of boosted.sort((a, b) => b.rank - a.rank)) {
    const others = copies.filter(({ object }) => object === sighting.object);
    if (
      others.length > 0 &&
      (sighting.evidence < SURE_EVIDENCE || others.some((other) => inSamePlace(other, sighting)))
    )
      continue;
    copies.push(sighting);
  }
  return settlePlaces(copies, picture);
}
