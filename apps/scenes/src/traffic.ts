import {
  type Box,
  type Camera,
  clipBox,
  composePoses,
  createRandom,
  type Image,
  invertPose,
  type Point,
  type Pose,
  type PosedCamera,
  type Size,
  wrapDegrees,
} from '@viewsphere/core';
import {
  boxArea,
  IDENTITY_POSE,
  intersectionArea,
  RADIANS_PER_DEGREE,
  rotationAbout,
  withDefaults,
} from '@viewsphere/core/internal';
import { Canvas } from './canvas.ts';
import { paintCar } from './car-paint.ts';
import { buildCar, designCar } from './car-shape.ts';
import { dim } from './colour.ts';
import { extentIn } from './placement.ts';
import { LANE_METRES, mottle, paintRoadScene } from './road.ts';
import { paintShadow } from './street.ts';

/** In the road's frame: metres to the right of its middle line, and along it at time 0. */
export interface TrafficCar {
  readonly across: number;
  readonly along: number;
  /** In metres a second, along the road. */
  readonly speed: number;
  /** By default it faces the way it goes. */
  readonly facesBack?: boolean;
}

export interface TrafficOptions extends Partial<Size> {
  readonly focalPixels?: number;
  readonly cameraHeightMetres?: number;
  readonly pitchDegrees?: number;
  /** How far the camera stands to the right of the road's middle line, and looks to the right of the road's direction. */
  readonly cameraAcross?: number;
  readonly panDegrees?: number;
  /** How fast it goes along the road, in metres a second, and pans, in degrees a second. */
  readonly cameraSpeed?: number;
  readonly panSpeed?: number;
  /** The amplitude of its shaking. */
  readonly shakeDegrees?: number;
  /** A wall beside the road that hides cars: how far across it stands, where it starts and ends, and its height. */
  readonly wall?: readonly [across: number, from: number, to: number, height: number];
  /** By default, four lanes that keep to the right. */
  readonly cars?: readonly TrafficCar[];
}

export const TRAFFIC_DEFAULTS = {
  width: 640,
  height: 480,
  focalPixels: 900,
  cameraHeightMetres: 6,
  pitchDegrees: 14,
  cameraAcross: 11,
  panDegrees: -27,
  cameraSpeed: 0,
  panSpeed: 0,
  shakeDegrees: 0,
};

export interface TrafficFrame {
  /** RGBA. */
  readonly image: Image;
  /** Those in the picture, with the origin under the camera and north where it looks. */
  readonly cars: readonly {
    readonly id: number;
    readonly box: Box;
    /** The share of the box that neither the image's edge nor the box of something nearer hides. */
    readonly visible: number;
    readonly position: Point;
    readonly heading: number;
    readonly speed: number;
  }[];
}

export interface Traffic {
  readonly camera: Camera;
  /** With `camera`, the options of a detector. */
  readonly ground: { readonly cameraHeightMetres: number; readonly pitchDegrees: number };
  frameAt(timeSeconds: number): TrafficFrame;
}

/** Enough cars for this long. */
const TRAFFIC_SECONDS = 30;
const FARTHEST_METRES = 120;
const NEAREST_METRES = 3.2;

function fillLanes(seed: number): TrafficCar[] {
  const random = createRandom(seed);
  return [-1.5, -0.5, 0.5, 1.5].flatMap((lane) => {
    const speed = Math.sign(lane) * random.between(7, 18);
    const cars: TrafficCar[] = [];
    for (let seconds = random.between(-4, -1); seconds < TRAFFIC_SECONDS; seconds += random.between(2.5, 6)) {
      cars.push({ across: lane * LANE_METRES + random.between(-0.3, 0.3), along: 22 - speed * seconds, speed });
    }
    return cars;
  });
}

function paintWall(canvas: Canvas, camera: PosedCamera, [x, from, to, height]: readonly number[]): Box {
  const positions = Float32Array.of(x, from, 0, x, to, 0, x, to, height, x, from, height);
  const box = extentIn(camera, positions);
  canvas.mesh({ positions, triangles: Uint32Array.of(0, 1, 2, 0, 2, 3) }, camera, box, (_, y, z) =>
    dim([168, 120, 96], 1 + 0.5 * mottle(2 * y, 2 * z, 0)),
  );
  return box;
}

/** Cars on a road, filmed by a known camera. Each seed gives other cars. */
export function createTraffic(seed: number, options?: TrafficOptions): Traffic {
  const settings = withDefaults(TRAFFIC_DEFAULTS, options);
  const { width, height, focalPixels, cameraHeightMetres, pitchDegrees, cameraSpeed, panSpeed, shakeDegrees, wall } =
    settings;
  const lens: Camera = { focalPixels, centre: [width / 2, height / 2] };
  const fleet = (settings.cars ?? fillLanes(seed)).map((car, id) => ({
    ...car,
    id,
    shape: designCar(createRandom(1000 * seed + id)),
  }));
  const meshes = new Map<number, ReturnType<typeof buildCar>>();
  let stillRoad: Canvas | undefined;

  function paintRoad(camera: PosedCamera): Canvas {
    if (stillRoad) return stillRoad.copy();
    const canvas = new Canvas({ width, height });
    paintRoadScene(canvas, camera);
    if (cameraSpeed === 0 && panSpeed === 0 && shakeDegrees === 0) stillRoad = canvas.copy();
    return canvas;
  }

  function frameAt(time: number): TrafficFrame {
    const panDegrees = settings.panDegrees + panSpeed * time + shakeDegrees * Math.sin(23 * time);
    const tilt = (90 + pitchDegrees + shakeDegrees * Math.sin(37 * time)) * RADIANS_PER_DEGREE;
    const groundFromRoad = composePoses(
      { ...IDENTITY_POSE, rotation: rotationAbout(0, 0, panDegrees * RADIANS_PER_DEGREE) },
      { ...IDENTITY_POSE, translation: [-settings.cameraAcross, -cameraSpeed * time, -cameraHeightMetres] },
    );
    const camera = {
      ...lens,
      pose: composePoses({ ...IDENTITY_POSE, rotation: rotationAbout(tilt, 0, 0) }, groundFromRoad),
    };
    const placed = fleet.flatMap(({ id, shape, across, along, speed, facesBack = speed < 0 }) => {
      const way = facesBack ? -1 : 1;
      const roadFromCar: Pose = {
        rotation: [-way, 0, 0, 0, 0, way, 0, 1, 0],
        translation: [across, along + speed * time, 0],
      };
      const own = { ...lens, pose: composePoses(camera.pose, roadFromCar) };
      const depth = own.pose.translation[2];
      if (depth < NEAREST_METRES || depth > FARTHEST_METRES) return [];
      const mesh = meshes.get(id) ?? buildCar(shape);
      meshes.set(id, mesh);
      const [east, north] = composePoses(groundFromRoad, roadFromCar).translation;
      const truth = {
        id,
        position: [east, north] as Point,
        heading: wrapDegrees((facesBack ? 180 : 0) - panDegrees),
        speed: Math.abs(speed),
      };
      const box = extentIn(own, mesh.positions);
      return boxArea(clipBox(box, settings)) > 0
        ? { truth, shape, mesh, own, box, range: Math.hypot(east, north) }
        : [];
    });
    placed.sort((a, b) => b.range - a.range);

    const canvas = paintRoad(camera);
    for (const { own, shape } of placed) paintShadow(canvas, own, shape);
    for (const { truth, shape, mesh, own, box } of placed) {
      canvas.mesh(
        mesh,
        own,
        box,
        paintCar(shape, mesh, invertPose(own.pose).translation, createRandom(2000 * seed + truth.id)),
      );
    }
    const walls = wall ? [paintWall(canvas, camera, wall)] : [];
    const cars = placed.map(({ truth, box }, i) => {
      const shown = clipBox(box, settings);
      const hidden = [...walls, ...placed.slice(i + 1).map((nearer) => nearer.box)].map((other) =>
        intersectionArea(other, shown),
      );
      return { ...truth, box: shown, visible: (boxArea(shown) - Math.max(0, ...hidden)) / boxArea(box) };
    });
    return { image: canvas.toImage(2, createRandom(Math.round(1000 * time))), cars };
  }

  return { camera: lens, ground: { cameraHeightMetres, pitchDegrees }, frameAt };
}
