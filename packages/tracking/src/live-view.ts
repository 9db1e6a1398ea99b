import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { clamp, determinant3, homographyZoom, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { createPicture, type Picture } from '@viewsphere/features/internal';
import { type Alignment, alignSheet, createSheet, type Sheet } from './following/alignment.ts';
import {
  COARSE,
  FINE,
  findTemplate,
  sampleCells,
  spreadWeights,
  type Template,
  viewFromCells,
} from './following/template.ts';
import { principalZooms, rollOf, squeezeOf } from './homography-shape.ts';
import { decodeKeypoints, type KeypointClasses } from './model/keypoint-coding.ts';
import { findLandmarks, type Landmark } from './model/landmarks.ts';
import { cornersOf, extentOf, type LearntObject, type LearntView, viewFromRaster } from './model/model.ts';
import { COARSE_FACTOR, decodeThumbnail, type Thumbnail } from './model/thumbnail.ts';
import { asSeen, classCeilings, NOMINAL_UNIT_PIXELS } from './recognition/keypoint-classifier.ts';
import { countPlaces, matchView, type SeenKeypoints, type ViewMatch } from './recognition/view-matching.ts';

/** No view is trusted when it is squeezed more than this, or when one corner is this many times nearer than another. */
const MAX_SQUEEZE = 5;
const MAX_DEPTH_RATIO = 6;
const MIN_UNIT_PIXELS = 10;
const REALIGN_PIXELS = 1.5;
const MIN_SHARED_PLACES = 10;
/** Background counts this much in a template: the mask may be wrong, and the outline lies on its rim. */
const BACKGROUND_WEIGHT = 0.05;

/** A learnt view, unpacked piece by piece as it is needed, so that a large model starts at once. */
export class LiveView {
  readonly object: LearntObject;
  /** Its position among its object's views. */
  readonly index: number;
  readonly learnt: LearntView;
  readonly corners: Point[];
  #keypoints?: KeypointClasses;
  #ceilings?: Int16Array;
  #landmarks?: Landmark[];
  #thumbnail?: Thumbnail;
  #weightsWithRim?: Float32Array;
  readonly #relations = new Map<LiveView, Matrix3>();
  readonly #sheets: Sheet[] = [];
  readonly #templates = new Map<number, Template>();

  constructor(object: LearntObject, index: number) {
    this.object = object;
    this.index = index;
    this.learnt = object.views[index];
    this.corners = cornersOf(this.learnt.box);
  }

  get keypoints(): KeypointClasses {
    this.#keypoints ??= decodeKeypoints(this.learnt.box, this.learnt.keypoints);
    return this.#keypoints;
  }

  /** The keypoints whose depth is known. */
  get landmarks(): readonly Landmark[] {
    this.#landmarks ??= findLandmarks(this.learnt, this.keypoints);
    return this.#landmarks;
  }

  get thumbnail(): Thumbnail {
    this.#thumbnail ??= decodeThumbnail(this.learnt.thumbnail);
    return this.#thumbnail;
  }

  match(seen: SeenKeypoints): ViewMatch | undefined {
    this.#ceilings ??= classCeilings(this.keypoints.classes);
    return matchView(this.keypoints, this.#ceilings, seen);
  }

  outline(frameFromView: Matrix3): Point[] {
    return this.corners.map((corner) => transformPoint(frameFromView, corner));
  }

  /** Whether a camera could see the view like this. */
  allows(h: Matrix3): boolean {
    const depths = this.corners.map(([x, y]) => (h[6] * x + h[7] * y + h[8]) / h[8]);
    if (!(Math.min(...depths) * MAX_DEPTH_RATIO > Math.max(...depths))) return false;
    return determinant3(h) / h[8] ** 3 > MIN_UNIT_PIXELS ** 2 && squeezeOf(h) < MAX_SQUEEZE;
  }

  /** The thumbnail at the size that suits an object seen like this. */
  sheet(frameFromView: Matrix3): Sheet {
    const { grey, mask } = this.thumbnail;
    const excess = Math.sqrt(grey.data.length) / homographyZoom(frameFromView, [0, 0]);
    const octave = clamp(Math.floor(Math.log2(excess) + 0.25), 0, Math.min(grey.width, grey.height) >= 64 ? 1 : 0);
    if (!this.#sheets[octave]) {
      const reduced = createPyramid(grey).octave(octave);
      this.#sheets[octave] = createSheet(
        reduced,
        mask,
        viewFromRaster(this.learnt.box, reduced),
        this.landmarks.map(({ place }) => place),
      );
    }
    return this.#sheets[octave];
  }

  /** Refines a homography, twice if the first pass had far to go. */
  align({ grey }: Picture, frameFromView: Matrix3, octaves: number): Alignment | undefined {
    const sheet = this.sheet(frameFromView);
    let alignment = alignSheet(sheet, grey, frameFromView, octaves);
    if (alignment && alignment.moved > REALIGN_PIXELS && this.allows(alignment.homography)) {
      alignment = alignSheet(sheet, grey, alignment.homography, 1);
    }
    return alignment && this.allows(alignment.homography) ? alignment : undefined;
  }

  /** Its look at `density` cells a unit, in colour if both it and the frame have any. */
  template(density: number, frame: Picture): Template {
    const key = frame.hasColour ? density : -density;
    const known = this.#templates.get(key);
    if (known) return known;
    const { grey, mask, colour } = this.thumbnail;
    // Even sides keep the grids of all views in step.
    const [columns, rows] = extentOf(this.learnt.box).map((side) => 2 * Math.max(1, Math.round((side * density) / 2)));
    const greyFromView = invert3(viewFromRaster(this.learnt.box, grey));
    const picture = createPicture(grey, 1 / COARSE_FACTOR, colour && (() => colour));
    const maskFromCells = multiply3(
      multiply3(similarity(1 / COARSE_FACTOR), greyFromView),
      viewFromCells(density, columns, rows),
    );
    const cover = createPyramid(mask).warp(maskFromCells, { width: columns, height: rows }).data;
    const template = {
      ...sampleCells(picture, greyFromView, density, { columns, rows }, frame.hasColour),
      weights: Float32Array.from(cover, (value) => Math.max(BACKGROUND_WEIGHT, value / 255)),
    };
    this.#templates.set(key, template);
    return template;
  }

  /** Makes all that following it at this size will ask for. */
  unpack(frame: Picture, frameFromView: Matrix3, present: LiveView): void {
    this.sheet(frameFromView);
    this.template(COARSE, frame);
    this.weightsWithRim(frame);
    if (present !== this) this.relationTo(present);
  }

  weightsWithRim(frame: Picture): Float32Array {
    this.#weightsWithRim ??= spreadWeights(this.template(FINE, frame));
    return this.#weightsWithRim;
  }

  /** The roll and zoom that make this view's object stand as it does in another view; none if they share nothing. */
  relationTo(other: LiveView): Matrix3 {
    let relation = this.#relations.get(other);
    if (!relation) {
      const match = this.match(asSeen(other.keypoints));
      relation = similarity(1);
      if (match && countPlaces(match.inliers) >= MIN_SHARED_PLACES) {
        const [most, least] = principalZooms(match.homography).map((zoom) => zoom / NOMINAL_UNIT_PIXELS);
        // A turn squeezes one axis or stretches it. The other, nearer to 1, holds the zoom.
        relation = similarity(clamp(1, least, most), 0, 0, rollOf(match.homography));
      }
      this.#relations.set(other, relation);
    }
    return relation;
  }

  /** The frame's cells where this view would be, with `margin` cells around. */
  cellsIn(frame: Picture, frameFromView: Matrix3, density: number, margin: number) {
    const { columns, rows } = this.template(density, frame);
    const size = { columns: columns + 2 * margin, rows: rows + 2 * margin };
    return sampleCells(frame, frameFromView, density, size, this.learnt.thumbnail.hasColour);
  }

  /** How much the frame looks like this view, from −1 to 1. */
  likeness(frame: Picture, frameFromView: Matrix3): number {
    return findTemplate(this.cellsIn(frame, frameFromView, FINE, 1), this.template(FINE, frame)).score;
  }
}
