// The one 3D fit: the most probable pose and size of a class's shape, given an object's box, its viewpoint, the class's
// usual size and the ground. Each belief is a residual in standard deviations, and their squares are minimised.

import { type Camera, clipBox, invertPose, type Pose, rayThrough, type Vector3 } from '@viewsphere/core';
import {
  boxArea,
  boxCentre,
  checkBox,
  clamp,
  dot3,
  mean,
  RADIANS_PER_DEGREE,
  scale3,
  USUAL_DISTANCE_RADII,
  unit3,
} from '@viewsphere/core/internal';
import { type AnglePrior, leastSquares } from '@viewsphere/pose';
import { cutSides } from '../detector/edges.ts';
import type { ClassModel } from '../model/class-model.ts';
import { groundResiduals, standingAngles, upOf } from './ground-contact.ts';
import type { ObjectFit, ObjectPrior } from './object-fit.ts';
import type { SceneCamera } from './scene-camera.ts';
import {
  boxOfSides,
  clipPolygon,
  convexOutline,
  projectShape,
  type Sides,
  sidesOfBox,
  sidesOfPolygon,
  turnPolygon,
} from './silhouette.ts';
import { poseOfAngles } from './viewing-angles.ts';

export interface ObjectFitter {
  fit(prior: ObjectPrior, scene: SceneCamera): ObjectFit;
}

/** The standard deviation of a box's side, as a share of the box. Beyond the image's edge it is only a guess. */
const EDGE_SPREAD = 0.04;
const CUT_EDGE_SPREAD = 0.2;
/** How much objects of a class differ: in the log of their overall size, and then of their width, height and length. */
const SCALE_SPREAD = 0.06;
const STRETCH_SPREADS = [0.06, 0.04, 0.12];
/** Of a class without a size, only the ground says how large an object is. */
const UNKNOWN_SCALE_SPREAD = 5;
/** A box says next to nothing about roll, which without a measurement must not soak up the box's errors. */
const UNMEASURED_ROLL_SPREAD_DEGREES = 0.001;
/** The most by which the shape may be wider or longer than its 3D box, or the box than the shape. */
const MOST_OVERHANG = 1.15;
/** Nearer, the camera would be inside the object. */
const LEAST_DISTANCE_RADII = 1.05;
const PLACING_ROUNDS = 3;
const SOLVER = { maxIterations: 12, tolerance: 0.01 };

/** The unknowns: angles in radians, the middle's place in the image in box sizes, and logs of lengths. */
const [AZIMUTH, ELEVATION, ROLL, X, Y, ZOOM, SCALE, STRETCH] = [0, 1, 2, 3, 4, 5, 6, 7];
type Unknowns = readonly number[];

/** Huber's loss, smoothed, as a residual: a hidden side or a van among cars pulls no harder than 2 deviations do. */
function soften(residual: number): number {
  return residual * Math.sqrt(2 / (1 + Math.sqrt(1 + (residual * residual) / 4)));
}

/** Cauchy's loss as a residual: far out it stops pulling at all. */
function distrust(residual: number): number {
  return Math.sign(residual) * Math.sqrt(Math.log1p(residual * residual));
}

function angleResidual(radians: number, { degrees, spreadDegrees }: AnglePrior): number {
  return (radians / RADIANS_PER_DEGREE - degrees) / spreadDegrees;
}

/**
 * Brings a shape of radius 1 to a class's size. Its height decides, since a box shows that from every side. It keeps
 * its own width and length if they are near the stated ones: a car's mirrors stick out of its 3D box.
 */
function scaleShape(halfSize: Vector3, sizeMetres?: Vector3) {
  const own = scale3(halfSize, 2);
  if (!sizeMetres || own.some((side) => !(side > 0)))
    return { metresPerRadius: sizeMetres ? Math.hypot(...sizeMetres) / 2 : 1, usualSize: own, usualStretch: [1, 1, 1] };
  const metresPerRadius = sizeMetres[1] / own[1];
  const usualSize = scale3(sizeMetres, 1 / metresPerRadius);
  const usualStretch = usualSize.map(
    (side, axis) => clamp(own[axis], side / MOST_OVERHANG, side * MOST_OVERHANG) / own[axis],
  );
  return { metresPerRadius, usualSize, usualStretch };
}

/**
 * Fits a class's shape to boxes. It reads no pixels, and takes about a tenth of a millisecond.
 *
 * @example
 * const scene = calibrateCamera(image, { focalPixels: 720 });
 * const fit = createObjectFitter(model).fit({ box, azimuth: { degrees: 200, spreadDegrees: 5 } }, scene);
 * const { pose, size, cuboid } = describeFit(fit, scene);
 */
export function createObjectFitter({
  geometry,
  sizeMetres,
}: Pick<ClassModel, 'geometry' | 'sizeMetres'>): ObjectFitter {
  const { hull, halfSize, elevationRangeDegrees } = geometry;
  const { metresPerRadius, usualSize, usualStretch } = scaleShape(halfSize, sizeMetres);
  const [lowest, highest] = elevationRangeDegrees;
  const anyElevation = { degrees: (lowest + highest) / 2, spreadDegrees: Math.max(1, (highest - lowest) / 3) };

  function fit(prior: ObjectPrior, scene: SceneCamera): ObjectFit {
    const { box, boxRollDegrees = 0, azimuth, distanceRadii = USUAL_DISTANCE_RADII } = prior;
    checkBox(box);
    const { cutOff = cutSides(box, scene.image), elevation = anyElevation } = prior;
    const { roll = { degrees: boxRollDegrees, spreadDegrees: UNMEASURED_ROLL_SPREAD_DEGREES } } = prior;
    const [middle, unit, sides] = [boxCentre(box), Math.sqrt(boxArea(box)), sidesOfBox(box)];
    const shown = sidesOfBox(clipBox(box, scene.image));
    const limits = shown.map((at, side) => (cutOff[side] ? at : side < 2 ? -Infinity : Infinity));
    // Above the horizon the ground says nothing of an object's size, and nothing else does either.
    const foot = scene.camera && rayThrough(scene.camera, [middle[0], sides[3]]);
    const isOnGround =
      !!foot && !!scene.cameraFromGround && (!!sizeMetres || dot3(foot, upOf(scene.cameraFromGround)) < 0);
    const groundFromCamera = isOnGround && scene.cameraFromGround ? invertPose(scene.cameraFromGround) : undefined;

    const stretchOf = (at: Unknowns): number[] => usualStretch.map((usual, i) => usual * Math.exp(at[STRETCH + i]));

    /** In radii. */
    function stand(at: Unknowns): { camera: Camera; pose: Pose } {
      const centre = [middle[0] + at[X] * unit, middle[1] + at[Y] * unit] as const;
      const radiusPixels = unit * Math.exp(at[ZOOM]);
      const camera = scene.camera ?? { focalPixels: radiusPixels * distanceRadii, centre };
      const ray = rayThrough(camera, centre);
      const depth = Math.max(camera.focalPixels / radiusPixels, LEAST_DISTANCE_RADII / Math.sqrt(dot3(ray, ray)));
      const angles = {
        azimuth: at[AZIMUTH] / RADIANS_PER_DEGREE,
        elevation: at[ELEVATION] / RADIANS_PER_DEGREE,
        roll: at[ROLL] / RADIANS_PER_DEGREE,
      };
      return { camera, pose: poseOfAngles(angles, scale3(ray, depth)) };
    }

    /** The hull's points that made the outline when it was last found. A tiny step keeps them. */
    let rim: number[] = [];
    function outline(at: Unknowns, { camera, pose }: ReturnType<typeof stand>, isDerivative = false): number[] {
      const stretch = stretchOf(at);
      if (!isDerivative) {
        rim = [];
        for (const i of convexOutline(projectShape(hull, stretch, camera, pose)))
          rim.push(hull[3 * i], hull[3 * i + 1], hull[3 * i + 2]);
      }
      return projectShape(rim, stretch, camera, pose);
    }

    /** In the box's own frame: at a cut side where the whole shape ends, and elsewhere where its visible part does. */
    function reach(polygon: readonly number[]): Sides {
      const upright = boxRollDegrees ? turnPolygon(polygon, -boxRollDegrees * RADIANS_PER_DEGREE, middle) : polygon;
      const whole = sidesOfPolygon(upright);
      if (!cutOff.includes(true)) return whole;
      const visible = sidesOfPolygon(clipPolygon(upright, limits));
      return whole.map((at, side) => (cutOff[side] || !Number.isFinite(visible[side]) ? at : visible[side]));
    }

    function inLengthUnit(
      at: Unknowns,
      { rotation, translation }: Pose,
    ): { pose: Pose; size: Vector3; radius: number } {
      const radius = scene.camera ? metresPerRadius * Math.exp(at[SCALE]) : 1;
      const [width, height, length] = usualSize.map((side, axis) => side * Math.exp(at[STRETCH + axis]) * radius);
      return { pose: { rotation, translation: scale3(translation, radius) }, size: [width, height, length], radius };
    }

    function residuals(at: Unknowns, isDerivative: boolean): number[] {
      const stance = stand(at);
      const reached = reach(outline(at, stance, isDerivative));
      const errors = [
        angleResidual(at[AZIMUTH], azimuth),
        soften(at[SCALE] / (sizeMetres ? SCALE_SPREAD : UNKNOWN_SCALE_SPREAD)),
      ];
      for (let axis = 0; axis < 3; axis++) errors.push(at[STRETCH + axis] / STRETCH_SPREADS[axis]);
      for (let side = 0; side < 4; side++) {
        const length = box[2 + (side & 1)];
        const miss = (reached[side] - sides[side]) / length;
        if (cutOff[side]) {
          const shortfall = Math.max(0, ((side < 2 ? 1 : -1) * (reached[side] - shown[side])) / length);
          errors.push(distrust(miss / CUT_EDGE_SPREAD), soften(shortfall / EDGE_SPREAD));
        } else errors.push(soften(miss / EDGE_SPREAD));
      }
      if (!groundFromCamera) errors.push(angleResidual(at[ELEVATION], elevation), angleResidual(at[ROLL], roll));
      else errors.push(...groundResiduals(inLengthUnit(at, stance.pose), groundFromCamera, scene.groundSpreadDegrees));
      return errors;
    }

    /** Shifts and zooms the unstretched shape onto the box's sides that are not cut. */
    function place(at: number[]): void {
      const before = reach(outline(at, stand(at)));
      const zooms = [0, 1].map((axis) =>
        Math.log(box[2 + axis] / Math.max(before[2 + axis] - before[axis], 0.01 * unit)),
      );
      const whole = zooms.filter((_, axis) => !cutOff[axis] && !cutOff[2 + axis]);
      at[ZOOM] += clamp(whole.length > 0 ? mean(whole) : Math.max(...zooms), -1, 1);
      const after = reach(outline(at, stand(at)));
      for (const axis of [0, 1]) {
        const anchors = [axis, 2 + axis].filter((side) => !cutOff[side] || cutOff[side ^ 2]);
        at[X + axis] += clamp(mean(anchors.map((side) => sides[side] - after[side])) / unit, -1, 1);
      }
    }

    const angles =
      scene.camera && scene.cameraFromGround && isOnGround
        ? standingAngles(unit3(rayThrough(scene.camera, middle)), scene.cameraFromGround)
        : { elevation: elevation.degrees, roll: roll.degrees };
    const turns = [azimuth.degrees, angles.elevation, angles.roll].map((degrees) => degrees * RADIANS_PER_DEGREE);
    const start = [...turns, 0, 0, 0, 0, 0, 0, 0];
    for (let round = 0; round < PLACING_ROUNDS; round++) place(start);
    const { position } = leastSquares(residuals, start, SOLVER);

    const stance = stand(position);
    const polygon = outline(position, stance);
    const visible = clipPolygon(polygon, [0, 0, scene.image.width, scene.image.height]);
    return {
      camera: stance.camera,
      ...inLengthUnit(position, stance.pose),
      isMetric: isOnGround || (!!scene.camera && !!sizeMetres),
      box: boxOfSides(sidesOfPolygon(polygon)),
      ...(visible.length > 0 && { visibleBox: boxOfSides(sidesOfPolygon(visible)) }),
    };
  }

  return { fit };
}
