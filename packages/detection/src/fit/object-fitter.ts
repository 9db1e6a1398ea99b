// The one 3D fit: the most probable pose and size of a class's shape, given an object's box, its viewpoint, the class's
// usual size and the ground. Each belief is a residual in standard deviations, and their squares are minimised.

import { invertPose, type Pose, type PosedCamera, rayThrough, type Vector3 } from '@viewsphere/core';
import {
  boxArea,
  checkBox,
  checkFinite,
  checkPositive,
  clamp,
  dot3,
  mean,
  RADIANS_PER_DEGREE,
  scale3,
  USUAL_DISTANCE_RADII,
} from '@viewsphere/core/internal';
import { type AnglePrior, leastSquares } from '@viewsphere/pose';
import type { ClassModel } from '../model/class-model.ts';
import { BoxMatch } from './box-match.ts';
import { type ClassShape, shapeOfClass } from './class-shape.ts';
import { groundResiduals, standingAngles, upOf } from './ground-contact.ts';
import type { ObjectFit, ObjectPrior } from './object-fit.ts';
import { huber } from './robust-losses.ts';
import type { SceneCamera } from './scene-camera.ts';
import { boxOfSides, clipPolygon, convexOutline, projectShape, sidesOfPolygon } from './silhouette.ts';
import { poseOfAngles } from './viewing-angles.ts';

export interface ObjectFitter {
  fit(prior: ObjectPrior, scene: SceneCamera): ObjectFit;
}

/** How much objects of a class differ: in the log of their overall size, and then of their width, height and length. */
const SCALE_SPREAD = 0.06;
const STRETCH_SPREADS = [0.06, 0.04, 0.12];
/** Of a class without a size, only the ground says how large an object is. */
const UNKNOWN_SCALE_SPREAD = 5;
/** A box says next to nothing about roll, which without a measurement must not soak up the box's errors. */
const UNMEASURED_ROLL_SPREAD_DEGREES = 0.001;
/** Nearer, the camera would be inside the object. */
const LEAST_DISTANCE_RADII = 1.05;
const SOLVER = { maxIterations: 12, tolerance: 0.02 };
/** The solver sees only the hull's points on the outline. If it leaves others this far outside, it runs again. */
const STALE_OUTLINE = 0.005;
const MOST_RUNS = 3;

/** The unknowns: angles in radians, the middle's place in the image in box sizes, and logs of lengths. */
const [AZIMUTH, ELEVATION, ROLL, X, Y, ZOOM, SCALE, STRETCH] = [0, 1, 2, 3, 4, 5, 6, 7];
type Unknowns = readonly number[];

type FullPrior = ObjectPrior & Required<Pick<ObjectPrior, 'elevation' | 'roll' | 'distanceRadii'>>;

function angleResidual(radians: number, { degrees, spreadDegrees }: AnglePrior): number {
  return (radians / RADIANS_PER_DEGREE - degrees) / spreadDegrees;
}

function stretchOf(at: Unknowns): Vector3 {
  return [Math.exp(at[STRETCH]), Math.exp(at[STRETCH + 1]), Math.exp(at[STRETCH + 2])];
}

/** The fit of one object. */
class FitProblem {
  readonly #shape: ClassShape;
  readonly #prior: FullPrior;
  readonly #scene: SceneCamera;
  readonly #match: BoxMatch;
  readonly #unitPixels: number;
  /** Only if the object can stand on the ground. */
  readonly #groundFromCamera?: Pose;
  /** The hull's points that made the outline when it was last traced. */
  #rim: number[] = [];

  constructor(shape: ClassShape, prior: FullPrior, scene: SceneCamera) {
    this.#shape = shape;
    this.#prior = prior;
    this.#scene = scene;
    this.#match = new BoxMatch(prior, scene.image);
    this.#unitPixels = Math.sqrt(boxArea(prior.box));
    const { camera, cameraFromGround } = scene;
    if (!camera || !cameraFromGround) return;
    // Above the horizon the ground says nothing of an object's size, so the class must.
    const foot = rayThrough(camera, [this.#match.middle[0], this.#match.sides[3]]);
    if (shape.metresPerRadius || dot3(foot, upOf(cameraFromGround)) < 0)
      this.#groundFromCamera = invertPose(cameraFromGround);
  }

  solve(): ObjectFit {
    let at: Unknowns = this.#start();
    let outline = this.#trace(at);
    for (let run = 0, isStale = true; run < MOST_RUNS && isStale; run++) {
      at = leastSquares((tried) => this.#residuals(tried), at, SOLVER).position;
      const used = this.#match.reach(this.#project(at, this.#stand(at)));
      outline = this.#trace(at);
      isStale = this.#match
        .reach(outline)
        .some((side, i) => Math.abs(side - used[i]) > STALE_OUTLINE * this.#unitPixels);
    }
    const { pose, ...camera } = this.#stand(at);
    const { image } = this.#scene;
    const visible = clipPolygon(outline, [0, 0, image.width, image.height]);
    return {
      camera,
      ...this.#measure(at, pose),
      isMetric: !!this.#groundFromCamera || (!!this.#scene.camera && !!this.#shape.metresPerRadius),
      box: boxOfSides(sidesOfPolygon(outline)),
      ...(visible.length > 0 && { visibleBox: boxOfSides(sidesOfPolygon(visible)) }),
    };
  }

  /** The unstretched shape at the prior's angles, shifted and zoomed onto the box's sides that are not cut. */
  #start(): Unknowns {
    const { box, azimuth, elevation, roll } = this.#prior;
    const { camera, cameraFromGround } = this.#scene;
    const { middle, sides, cutOff } = this.#match;
    const upright =
      camera && cameraFromGround && this.#groundFromCamera
        ? standingAngles(rayThrough(camera, middle), cameraFromGround)
        : { elevation: elevation.degrees, roll: roll.degrees };
    const angles = [azimuth.degrees, upright.elevation, upright.roll].map((degrees) => degrees * RADIANS_PER_DEGREE);
    const at = [...angles, 0, 0, Math.log(0.75), 0, 0, 0, 0];
    // Under a real camera the perspective changes with the zoom, so that takes a few rounds.
    for (let round = camera ? 3 : 1; round > 0; round--) {
      const before = this.#match.reach(this.#trace(at));
      const zooms = [0, 1].map(
        (axis) => box[2 + axis] / Math.max(before[2 + axis] - before[axis], 0.01 * this.#unitPixels),
      );
      const whole = zooms.filter((_, axis) => !cutOff[axis] && !cutOff[2 + axis]);
      at[ZOOM] += clamp(whole.length > 0 ? mean(whole.map(Math.log)) : Math.log(Math.max(...zooms)), -1, 1);
      const after = this.#match.reach(this.#project(at, this.#stand(at)));
      for (const axis of [0, 1]) {
        const anchors = [axis, 2 + axis].filter((side) => !cutOff[side] || cutOff[side ^ 2]);
        at[X + axis] += clamp(mean(anchors.map((side) => sides[side] - after[side])) / this.#unitPixels, -1, 1);
      }
    }
    return at;
  }

  /** The camera and the object's pose, in radii. */
  #stand(at: Unknowns): PosedCamera {
    const { middle } = this.#match;
    const pixel = [middle[0] + at[X] * this.#unitPixels, middle[1] + at[Y] * this.#unitPixels] as const;
    const radiusPixels = this.#unitPixels * Math.exp(at[ZOOM]);
    const camera = this.#scene.camera ?? { focalPixels: radiusPixels * this.#prior.distanceRadii, centre: pixel };
    const ray = rayThrough(camera, pixel);
    const depth = Math.max(camera.focalPixels / radiusPixels, LEAST_DISTANCE_RADII / Math.sqrt(dot3(ray, ray)));
    const angles = {
      azimuth: at[AZIMUTH] / RADIANS_PER_DEGREE,
      elevation: at[ELEVATION] / RADIANS_PER_DEGREE,
      roll: at[ROLL] / RADIANS_PER_DEGREE,
    };
    return { focalPixels: camera.focalPixels, centre: camera.centre, pose: poseOfAngles(angles, scale3(ray, depth)) };
  }

  #project(at: Unknowns, camera: PosedCamera, points: readonly number[] = this.#rim): number[] {
    return projectShape(points, stretchOf(at), camera, camera.pose);
  }

  /** Finds the hull's points on the outline anew, and gives that outline. */
  #trace(at: Unknowns): number[] {
    const { hull } = this.#shape;
    const camera = this.#stand(at);
    this.#rim = [];
    for (const i of convexOutline(this.#project(at, camera, hull)))
      this.#rim.push(hull[3 * i], hull[3 * i + 1], hull[3 * i + 2]);
    return this.#project(at, camera);
  }

  /** In the scene's unit of length. */
  #measure(at: Unknowns, { rotation, translation }: Pose): Pick<ObjectFit, 'pose' | 'size' | 'radius'> {
    const { size, metresPerRadius = 1 } = this.#shape;
    const radius = this.#scene.camera ? metresPerRadius * Math.exp(at[SCALE]) : 1;
    const [width, height, length] = scale3(stretchOf(at), radius);
    return {
      pose: { rotation, translation: scale3(translation, radius) },
      size: [size[0] * width, size[1] * height, size[2] * length],
      radius,
    };
  }

  #residuals(at: Unknowns): number[] {
    const { azimuth, elevation, roll } = this.#prior;
    const camera = this.#stand(at);
    const residuals = [
      angleResidual(at[AZIMUTH], azimuth),
      huber(at[SCALE] / (this.#shape.metresPerRadius ? SCALE_SPREAD : UNKNOWN_SCALE_SPREAD)),
      at[STRETCH] / STRETCH_SPREADS[0],
      at[STRETCH + 1] / STRETCH_SPREADS[1],
      at[STRETCH + 2] / STRETCH_SPREADS[2],
    ];
    this.#match.addResiduals(this.#project(at, camera), residuals);
    if (this.#groundFromCamera) {
      const object = this.#measure(at, camera.pose);
      residuals.push(...groundResiduals(object, this.#groundFromCamera, this.#scene.groundSpreadDegrees));
    } else residuals.push(angleResidual(at[ELEVATION], elevation), angleResidual(at[ROLL], roll));
    return residuals;
  }
}

/**
 * Fits a class's shape to boxes. It reads no pixels.
 *
 * @example
 * const scene = calibrateCamera(image, { focalPixels: 720 });
 * const fit = createObjectFitter(model).fit({ box, azimuth: { degrees: 200, spreadDegrees: 5 } }, scene);
 * const { pose, size, cuboid } = describeFit(fit, scene);
 */
export function createObjectFitter(model: Pick<ClassModel, 'geometry' | 'sizeMetres'>): ObjectFitter {
  const shape = shapeOfClass(model);
  const [lowest, highest] = model.geometry.elevationRangeDegrees;
  const anyElevation = { degrees: (lowest + highest) / 2, spreadDegrees: Math.max(1, (highest - lowest) / 3) };
  return {
    fit(prior, scene) {
      const {
        box,
        boxRollDegrees = 0,
        cutOff,
        azimuth,
        elevation = anyElevation,
        distanceRadii = USUAL_DISTANCE_RADII,
      } = prior;
      const { roll = { degrees: boxRollDegrees, spreadDegrees: UNMEASURED_ROLL_SPREAD_DEGREES } } = prior;
      checkBox(box);
      checkPositive('distanceRadii', distanceRadii);
      for (const angle of [azimuth, elevation, roll]) {
        checkFinite("the prior's angles", [angle?.degrees]);
        checkPositive("an angle's spread", angle.spreadDegrees);
      }
      return new FitProblem(
        shape,
        { box, boxRollDegrees, cutOff, azimuth, elevation, roll, distanceRadii },
        scene,
      ).solve();
    },
  };
}
