import {
  type Box,
  clipBox,
  createRandom,
  type Image,
  type Label,
  type ObjectView,
  type PosedCamera,
  type Random,
  type Size,
  type Vector3,
} from '@viewsphere/core';
import { checkInteger, clamp, RADIANS_PER_DEGREE, withDefaults } from '@viewsphere/core/internal';
import { viewCamera } from '@viewsphere/geometry';
import { paintStreet } from './backdrop.ts';
import { Canvas } from './canvas.ts';
import { paintCar } from './car-paint.ts';
import { buildCar, type CarShape, designCar } from './car-shape.ts';
import { extentIn } from './placement.ts';

export interface StreetOptions extends Partial<Size> {
  /** They stand side by side, wholly in the picture. 0 gives a background. */
  readonly cars?: number;
  /** For the first cars; the others face any way. */
  readonly azimuthsDegrees?: readonly number[];
  /** The standard deviation of sensor noise, in grey levels. */
  readonly noise?: number;
}

export const STREET_DEFAULTS = { width: 320, height: 240, cars: 1, azimuthsDegrees: [] as readonly number[], noise: 2 };

export interface Street {
  /** RGBA. */
  readonly image: Image;
  readonly cars: readonly { readonly box: Box; readonly view: ObjectView }[];
  /** The same truth as annotations, of the class `car`. */
  readonly labels: readonly Label[];
}

/** Moves a camera made for the car at radius 1 to the car's own frame, in metres. */
function cameraInMetres(
  view: ObjectView,
  car: CarShape,
  radius: number,
  size: Size,
): { camera: PosedCamera; eye: Vector3 } {
  const camera = viewCamera(view, size);
  const r = camera.pose.rotation;
  const [lift, range] = [car.height / 2, view.distanceRadii * radius];
  return {
    camera: { ...camera, pose: { rotation: r, translation: [-r[1] * lift, -r[4] * lift, range - r[7] * lift] } },
    eye: [-r[6] * range, lift - r[7] * range, -r[8] * range],
  };
}

export function paintShadow(canvas: Canvas, camera: PosedCamera, { halfWidth, halfLength }: CarShape): void {
  const [w, l] = [halfWidth + 0.5, halfLength + 0.5];
  const positions = Float32Array.of(-w, 0, -l, w, 0, -l, w, 0, l, -w, 0, l);
  const ground = { positions, triangles: Uint32Array.of(0, 1, 2, 0, 2, 3) };
  canvas.mesh(ground, camera, extentIn(camera, positions), (x, _, z) => {
    const out = Math.hypot(Math.max(0, Math.abs(x) - halfWidth + 0.3), Math.max(0, Math.abs(z) - halfLength + 0.45));
    const t = clamp(1.25 - out / 0.6, 0, 1);
    return [8, 9, 12, 0.9 * t * t * (3 - 2 * t)];
  });
}

function placeCar(view: ObjectView, size: Size, random: Random) {
  const shape = designCar(random);
  const mesh = buildCar(shape);
  let radius = 0;
  for (let i = 0; i < mesh.positions.length; i += 3) {
    radius = Math.max(
      radius,
      Math.hypot(mesh.positions[i], mesh.positions[i + 1] - shape.height / 2, mesh.positions[i + 2]),
    );
  }
  const { camera, eye } = cameraInMetres(view, shape, radius, size);
  return { view, shape, mesh, camera, eye, box: extentIn(camera, mesh.positions) };
}

/** A street with cars of varied shape and paint. Each seed gives another. */
export function renderStreet(seed: number, options?: StreetOptions): Street {
  const { width, height, cars: count, azimuthsDegrees, noise } = withDefaults(STREET_DEFAULTS, options);
  checkInteger('cars', count, 0, 16);
  const canvas = new Canvas({ width, height });
  const random = createRandom(seed);
  const slot = width / Math.max(count, 1);
  const largestRadius = Math.min(0.45 * slot, 0.55 * height);
  const focalPixels = largestRadius * random.between(3.2, 5);
  const elevationDegrees = random.between(3, 18);
  const cars = Array.from({ length: count }, (_, i) => {
    const radiusPixels = largestRadius * random.between(count > 1 ? 0.85 : 0.62, 1);
    const x = (i + 0.5) * slot + random.between(-1, 1) * (slot / 2 - 1.1 * radiusPixels);
    const y = 0.82 * height - 0.72 * largestRadius + (0.3 + random.between(-0.1, 0.1)) * radiusPixels;
    const azimuthDegrees = azimuthsDegrees[i] ?? random.between(0, 360);
    const distanceRadii = focalPixels / radiusPixels;
    return placeCar({ azimuthDegrees, elevationDegrees, distanceRadii, radiusPixels, centre: [x, y] }, canvas, random);
  });
  const behindCars = 0.82 * height - largestRadius * (0.5 + 1.6 * elevationDegrees * RADIANS_PER_DEGREE);
  paintStreet(canvas, behindCars, Math.max(8, largestRadius * random.between(0.45, 0.8)), random);
  for (const { camera, shape } of cars) paintShadow(canvas, camera, shape);
  for (const { mesh, camera, box, shape, eye } of cars)
    canvas.mesh(mesh, camera, box, paintCar(shape, mesh, eye, random));
  return {
    image: canvas.toImage(noise, random),
    cars: cars.map(({ box, view }) => ({ box, view })),
    labels: cars.map(({ box, view }) => ({
      className: 'car',
      box: clipBox(box, canvas),
      azimuthDegrees: view.azimuthDegrees,
      elevationDegrees: view.elevationDegrees,
    })),
  };
}
