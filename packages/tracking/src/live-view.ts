import {
  applyPose,
  invertPose,
  type Matrix3,
  type Point,
  rayThrough,
  transformPoint,
  type Vector3,
} from '@viewsphere/core';
import { clamp, determinant3, invert3, listPoints, multiply3, scale3, similarity } from '@viewsphere/core/internal';
import { createPyramid, type Pyramid } from '@viewsphere/features';
import type { Picture } from '@viewsphere/features/internal';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import { principalZooms, rollOf, squeezeOf } from './homography-shape.ts';
import type { LiveObject } from './live-object.ts';
import { findNeighbours, type PointField } from './measuring/propagation.ts';
import { createTemplate, FINE, spreadWeights, type Template } from './measuring/template.ts';
import { unpackPatches, type ViewPatches } from './measuring/view-patches.ts';
import { decodeKeypoints, type KeypointClasses } from './model/keypoint-coding.ts';
import { cornersOf, type LearntView, viewFromOther, viewFromRaster } from './model/model.ts';
import { decodeThumbnail, type Thumbnail } from './model/thumbnail.ts';
import { asSeen, classCeilings, NOMINAL_UNIT_PIXELS } from './recognition/keypoint-classifier.ts';
import {
  countPlaces,
  findAgreeing,
  fitView,
  matchClasses,
  type SeenKeypoints,
  type ViewMatch,
} from './recognition/view-matching.ts';
import { PATCH_PIXELS } from './settings.ts';

/** No view is trusted when it is squeezed more than this, or when one corner is this many times nearer than another. */
const MAX_DISTORTION = 5;
/** Two views show the same thing when this many places match. */
export const RELATED_PLACES = AMPLE_MATCHES / 2;

/** A learnt view, unpacked piece by piece as it is needed, so that a large model starts at once. */
export class LiveView {
  readonly object: LiveObject;
  /** Its position among its object's views. An extra view has that of the view it belongs to. */
  readonly index: number;
  readonly learnt: LearntView;
  readonly corners: Point[];
  /** For a flat object: the homography from its plane to view units. */
  readonly plane: Matrix3 | undefined;
  /** For a solid one: where the camera stood, in the object's frame. */
  readonly eye: Vector3 | undefined;
  readonly closeUps: LiveView[] = [];
  /** For an extra view: the view that it belongs to, and the map to that one's units. */
  readonly parent: LiveView | undefined;
  readonly parentFromView: Matrix3;
  readonly viewFromThumbnail: Matrix3;
  #keypoints?: KeypointClasses;
  #ceilings?: Int16Array;
  #thumbnail?: Thumbnail;
  #pyramid?: Pyramid;
  #middle?: Vector3;
  #field?: PointField;
  #patches?: ViewPatches;
  #weightsWithRim?: Float32Array;
  readonly #relations = new Map<LiveView, Matrix3>();
  readonly #templates = new Map<number, Template>();

  constructor(object: LiveObject, index: number, learnt: LearntView, parent?: LiveView) {
    this.object = object;
    this.index = index;
    this.learnt = learnt;
    this.parent = parent;
    this.corners = cornersOf(learnt.box);
    this.parentFromView = parent ? viewFromOther(parent.learnt.box, learnt.box) : similarity(1);
    this.plane = parent ? parent.plane && multiply3(invert3(this.parentFromView), parent.plane) : learnt.plane;
    this.eye = learnt.camera && invertPose(learnt.camera.pose).translation;
    this.viewFromThumbnail = viewFromRaster(learnt.box, learnt.thumbnail);
  }

  get keypoints(): KeypointClasses {
    this.#keypoints ??= decodeKeypoints(this.learnt.box, this.learnt.keypoints);
    return this.#keypoints;
  }

  get thumbnail(): Thumbnail {
    this.#thumbnail ??= decodeThumbnail(this.learnt.thumbnail);
    return this.#thumbnail;
  }

  get pyramid(): Pyramid {
    this.#pyramid ??= createPyramid(this.thumbnail.grey);
    return this.#pyramid;
  }

  get patches(): ViewPatches {
    this.#patches ??= unpackPatches(this.learnt, this.object.learnt.surface);
    return this.#patches;
  }

  /** For a solid view: the point behind the middle of its box that is as far away as the object's centre. */
  get middle(): Vector3 | undefined {
    const [{ camera }, { centre }] = [this.learnt, this.object];
    if (!camera || !centre) return undefined;
    this.#middle ??= applyPose(
      invertPose(camera.pose),
      scale3(rayThrough(camera, [0, 0]), applyPose(camera.pose, centre)[2]),
    );
    return this.#middle;
  }

  /** Its patches, for matches to spread over. */
  get field(): PointField {
    if (!this.#field) {
      const pixels = listPoints('the patches', this.patches.pixels) as Point[];
      this.#field = { pyramid: this.pyramid, pixels, neighbours: findNeighbours(pixels) };
    }
    return this.#field;
  }

  match(seen: SeenKeypoints, ranges?: Int32Array): ViewMatch | undefined {
    this.#ceilings ??= classCeilings(this.keypoints.classes);
    return fitView(findAgreeing(matchClasses(this.keypoints, this.#ceilings, seen, ranges)));
  }

  outline(frameFromView: Matrix3): Point[] {
    return this.corners.map((corner) => transformPoint(frameFromView, corner));
  }

  /** Whether a camera could see the view like this. */
  allows(h: Matrix3): boolean {
    const depths = this.corners.map((corner) => (h[6] * corner[0] + h[7] * corner[1] + h[8]) / h[8]);
    if (!(Math.min(...depths) * MAX_DISTORTION > Math.max(...depths))) return false;
    return determinant3(h) / h[8] ** 3 > PATCH_PIXELS ** 2 && squeezeOf(h) < MAX_DISTORTION;
  }

  /** Its look at `density` cells a unit, in colour if both it and the frame have any. */
  template(density: number, { hasColour }: Picture): Template {
    const key = hasColour ? density : -density;
    const template = this.#templates.get(key) ?? createTemplate(this.learnt.box, this.thumbnail, density, hasColour);
    this.#templates.set(key, template);
    return template;
  }

  weightsWithRim(frame: Picture): Float32Array {
    this.#weightsWithRim ??= spreadWeights(this.template(FINE, frame));
    return this.#weightsWithRim;
  }

  /** The roll and zoom that make this view's object stand as it does in another view; none if they share nothing. */
  relationTo(other: LiveView): Matrix3 {
    const reverse = other.#relations.get(this);
    let relation = this.#relations.get(other) ?? (reverse && invert3(reverse));
    if (!relation) {
      const match = this.match(asSeen(other.keypoints));
      relation = similarity(1);
      if (match && this.index !== other.index && countPlaces(match.inliers) >= RELATED_PLACES) {
        const [most, least] = principalZooms(match.homography).map((zoom) => zoom / NOMINAL_UNIT_PIXELS);
        // A turn squeezes one axis or stretches it. The other, nearer to 1, holds the zoom.
        relation = similarity(clamp(1, least, most), 0, 0, rollOf(match.homography));
      }
      this.#relations.set(other, relation);
    }
    return relation;
  }
}

/** A view, and the homography from its units to the frame. */
export interface Placement {
  readonly view: LiveView;
  readonly homography: Matrix3;
}
