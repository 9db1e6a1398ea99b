// A camera from points of the ground whose pixels are known. A homography between the two gives the start (Zhang,
// "A flexible new technique for camera calibration", 2000), and least squares on the pixels refines it.

import {
  applyPose,
  type Camera,
  composePoses,
  InputError,
  invertPose,
  LimitError,
  type Matrix3,
  type Point,
  type Pose,
  type PosedCamera,
  projectPoint,
  type Size,
  type Vector3,
} from '@viewsphere/core';
import {
  argMax,
  cross3,
  dot3,
  IDENTITY_POSE,
  mean,
  multiply3,
  nearestRotation,
  rotationAbout,
  scale3,
  transpose3,
  unit3,
  zoomPose,
} from '@viewsphere/core/internal';
import { estimateHomography, leastSquares } from '@viewsphere/pose';

export interface GroundPoint {
  readonly pixel: Point;
  /** In metres, from any origin. */
  readonly position: readonly [east: number, north: number];
}

const MAX_POINTS = 1000;
/** Points that spread less than this across their line, against their spread along it, lie on it. */
const LEAST_THICKNESS = 0.004;
/** Smaller than any real stretch of ground, and larger than most in degrees of latitude and longitude. */
const LEAST_SPREAD_METRES = 0.005;
/** Points are clicked and paced out, but beyond this share of the image's diagonal something is wrong. */
const MOST_ERROR = 0.02;
/** Focal lengths to start from, in the image's longer side. The first is also what an unknown one leans towards. */
const FOCAL_STARTS = [1, 0.4, 3];
/** In the image's longer side. A cropped picture's principal point is not its middle. */
const CENTRE_SPREAD = 0.03;

function middleOf(points: readonly Point[]): Point {
  return [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
}

/** The standard deviations along the points' best line and across it. */
function spreadsOf(points: readonly Point[]): [along: number, across: number] {
  const middle = middleOf(points);
  const moment = (i: number, j: number): number => mean(points.map((p) => (p[i] - middle[i]) * (p[j] - middle[j])));
  const [xx, xy, yy] = [moment(0, 0), moment(0, 1), moment(1, 1)];
  const half = Math.hypot((xx - yy) / 2, xy);
  return [Math.sqrt((xx + yy) / 2 + half), Math.sqrt(Math.max(0, (xx + yy) / 2 - half))];
}

/** A homography needs four points of which no three are on a line. They exist unless all but one point are on a line. */
function checkSpread(points: readonly Point[], where: string): void {
  const isLine = (some: readonly Point[]): boolean => {
    const [along, across] = spreadsOf(some);
    return across <= LEAST_THICKNESS * along;
  };
  const all = isLine(points);
  if (!all && !points.some((_, left) => isLine(points.toSpliced(left, 1)))) return;
  throw new InputError(
    `the ground points do not fix a plane: ${all ? 'all' : 'all but one'} of them lie on one line ${where}. Choose four that make a quadrilateral`,
  );
}

function checkPoints(points: readonly GroundPoint[]): void {
  if (!Array.isArray(points) || points.length < 4)
    throw new InputError(`the ground needs at least 4 points, not ${points?.length ?? 0}`);
  if (points.length > MAX_POINTS)
    throw new LimitError(`the ground may have ${MAX_POINTS} points, not ${points.length}`);
  for (const [i, point] of points.entries()) {
    const numbers = [point?.pixel?.[0], point?.pixel?.[1], point?.position?.[0], point?.position?.[1]];
    if (!numbers.every(Number.isFinite))
      throw new InputError(`ground point ${i + 1} needs four numbers: a pixel's x and y, and metres east and north`);
  }
  const positions = points.map(({ position }) => position);
  checkSpread(positions, 'on the ground');
  checkSpread(
    points.map(({ pixel }) => pixel),
    'in the image',
  );
  if (spreadsOf(positions)[0] < LEAST_SPREAD_METRES)
    throw new InputError('the ground points are millimetres apart: give metres, not degrees of longitude and latitude');
}

/** The homography's columns are the ground's east, north and origin, seen through the camera and up to one factor. */
function poseOfPlane(h: Matrix3, { focalPixels, centre }: Camera): Pose {
  const [east, north, origin] = [0, 1, 2].map(
    (i): Vector3 => [
      (h[i] - centre[0] * h[6 + i]) / focalPixels,
      (h[3 + i] - centre[1] * h[6 + i]) / focalPixels,
      h[6 + i],
    ],
  );
  const axes = [east, north, cross3(east, north)].flatMap(unit3);
  const length = (dot3(east, east) * dot3(north, north)) ** 0.25;
  return { rotation: nearestRotation(transpose3(axes)), translation: scale3(origin, 1 / length) };
}

/** A focal length that is not given is fitted too, and with it the centre, unless that is given. */
export function locateCamera(points: readonly GroundPoint[], image: Size, known: Partial<Camera>): PosedCamera {
  checkPoints(points);
  // Map coordinates run to millions of metres, so the fit measures from the points' middle, in their spread.
  const positions = points.map(({ position }) => position);
  const [middle, [unit]] = [middleOf(positions), spreadsOf(positions)];
  const onGround = positions.map(([east, north]): Point => [(east - middle[0]) / unit, (north - middle[1]) / unit]);
  const pixels = points.map(({ pixel }) => pixel);
  const side = Math.max(image.width, image.height);
  const h = estimateHomography(onGround, pixels, { thresholdPixels: side })?.model;
  if (!h || onGround.some(([x, y]) => h[6] * x + h[7] * y + h[8] <= 0))
    throw new InputError('no camera sees the ground points in that order: check that each pixel has its own position');

  const [middleX, middleY] = known.centre ?? [image.width / 2, image.height / 2];
  const centreSpread = known.centre || known.focalPixels ? 0 : CENTRE_SPREAD * side;
  const cameraAt = ([logFocal, x, y]: readonly number[]): Camera => ({
    focalPixels: known.focalPixels ?? side * Math.exp(logFocal),
    centre: [middleX + x * centreSpread, middleY + y * centreSpread],
  });
  const errorsOf = (camera: PosedCamera): Point[] =>
    onGround.map((point, i) => {
      const [x, y] = projectPoint(camera, camera.pose, [...point, 0]);
      return [x - pixels[i][0], y - pixels[i][1]];
    });
  const fits = FOCAL_STARTS.slice(0, known.focalPixels ? 1 : undefined).map((focal) => {
    const lens = [Math.log(focal), 0, 0];
    const start = poseOfPlane(h, cameraAt(lens));
    const posedAt = (at: readonly number[]): PosedCamera => ({
      ...cameraAt(at),
      pose: {
        rotation: multiply3(rotationAbout(at[3], at[4], at[5]), start.rotation),
        translation: [at[6], at[7], at[8]],
      },
    });
    const { position, cost } = leastSquares(
      (at) => [...errorsOf(posedAt(at)).flat(), ...at.slice(0, lens.length)],
      [...lens, 0, 0, 0, ...start.translation],
    );
    return { camera: posedAt(position), cost };
  });
  const { camera } = fits[argMax(fits.map(({ cost }) => -cost))];

  const errors = errorsOf(camera).map((error) => Math.hypot(...error));
  const worst = argMax(errors);
  const isBehind = onGround.some((point) => !(applyPose(camera.pose, [...point, 0])[2] > 0));
  if (isBehind || !(errors[worst] <= MOST_ERROR * Math.hypot(image.width, image.height))) {
    throw new InputError(
      `the ground points fit no flat ground${known.focalPixels ? ' with this focal length' : ''}: point ${worst + 1} is ${Math.round(errors[worst])} pixels off`,
    );
  }
  if (invertPose(camera.pose).translation[2] <= 0)
    throw new InputError('the ground points put the camera under the ground: east must lie clockwise of north');
  const shift: Pose = { ...IDENTITY_POSE, translation: [-middle[0], -middle[1], 0] };
  return { ...camera, pose: composePoses(zoomPose(camera.pose, unit), shift) };
}
