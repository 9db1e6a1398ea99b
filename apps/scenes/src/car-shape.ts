// A car in metres, standing on y = 0 with its nose towards +Z.

import { createRandom, type Mesh, type Random } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { pick } from './colour.ts';
import { joinSheets, type Sheet, type SheetMesh } from './sheet.ts';

export type CarPiece = 'body' | 'cabin' | 'wheel' | 'mirror';

export interface CarShape {
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly height: number;
  /** The height at which the windows start. */
  readonly belt: number;
  readonly wheelRadius: number;
  /** The z of the rear and front axles. */
  readonly axles: readonly number[];
  /** The z of the foot of the rear window, the two ends of the roof, and the foot of the windscreen. */
  readonly cabin: readonly number[];
}

const STYLES = [
  { halfLength: 2.3, height: 1.44, belt: 0.95, wheelRadius: 0.33, cabin: [-0.8, -0.44, 0.13, 0.52] },
  { halfLength: 2.05, height: 1.48, belt: 0.97, wheelRadius: 0.32, cabin: [-0.97, -0.7, 0.12, 0.58] },
  { halfLength: 2.25, height: 1.68, belt: 1.1, wheelRadius: 0.37, cabin: [-0.98, -0.8, 0.15, 0.52] },
];
const CLEARANCE = 0.19;
const TYRE_WIDTH = 0.23;

export function designCar(random: Random): CarShape {
  const style = pick(STYLES, random);
  const vary = (value: number): number => value * random.between(0.97, 1.03);
  const halfLength = vary(style.halfLength);
  return {
    halfLength,
    halfWidth: vary(0.89),
    height: vary(style.height),
    belt: vary(style.belt),
    wheelRadius: vary(style.wheelRadius),
    axles: [-0.6 * halfLength, 0.61 * halfLength],
    cabin: style.cabin.map((share) => (share + random.between(-0.015, 0.015)) * halfLength),
  };
}

function squared(value: number, exponent: number): number {
  return Math.sign(value) * Math.abs(value) ** exponent;
}

/** The top of the body, which falls away along the bonnet. */
export function deckHeight({ belt, halfLength, cabin }: CarShape, z: number): number {
  const forwards = Math.max(0, (z - cabin[3]) / (halfLength - cabin[3]));
  return belt - (0.03 * z) / halfLength - 0.06 * forwards - 0.1 * forwards ** 3;
}

export function roofHeight({ belt, height, cabin: [rear, roofRear, roofFront, front] }: CarShape, z: number): number {
  const rise = clamp(Math.min((z - rear) / (roofRear - rear), (front - z) / (front - roofFront)), 0, 1.25);
  const rounded = rise < 0.75 ? rise : 1 - (1.25 - rise) ** 2;
  const crown = 0.05 * ((2 * z - roofRear - roofFront) / (roofFront - roofRear)) ** 2;
  return belt - 0.08 + (height - belt + 0.08 - Math.min(crown, 0.1)) * rounded;
}

export function cabinHalfWidth({ halfWidth, halfLength, belt }: CarShape, y: number, z: number): number {
  return (halfWidth - 0.05 - 0.36 * (y - belt)) * (1 - 0.16 * Math.abs(z / halfLength) ** 4);
}

function body(car: CarShape): Sheet<CarPiece> {
  return {
    piece: 'body',
    steps: [44, 36],
    pointAt(u, v) {
      const along = -Math.cos(Math.PI * u);
      const z = car.halfLength * squared(along, 0.7);
      const girth = Math.sin(Math.PI * u);
      const [top, bottom] = [deckHeight(car, z), CLEARANCE + 0.07 * along ** 6];
      const up = squared(-Math.cos(2 * Math.PI * v), 0.36) * girth ** 0.16;
      const x = car.halfWidth * squared(-Math.sin(2 * Math.PI * v), 0.26) * girth ** 0.26 * (1 - 0.04 * up * up);
      return [x, (top + bottom + up * (top - bottom)) / 2, z];
    },
  };
}

function cabin(car: CarShape): Sheet<CarPiece> {
  return {
    piece: 'cabin',
    steps: [36, 24],
    pointAt(u, v) {
      const z = car.cabin[0] + u * (car.cabin[3] - car.cabin[0]);
      const foot = car.belt - 0.12;
      const y = foot + (roofHeight(car, z) - foot) * Math.sin(Math.PI * v) ** 0.24;
      return [-cabinHalfWidth(car, y, z) * squared(Math.cos(Math.PI * v), 0.3), y, z];
    },
  };
}

/** Distance from the axle and depth into the car, as shares of the radius and the tyre's width. */
const WHEEL_PROFILE = [
  [0, 0.05],
  [0.68, 0.06],
  [0.8, 0],
  [0.96, 0.06],
  [1, 0.25],
  [1, 1],
  [0, 1],
];

function wheel({ wheelRadius, halfWidth }: CarShape, side: number, axle: number): Sheet<CarPiece> {
  const last = WHEEL_PROFILE.length - 1;
  return {
    piece: 'wheel',
    steps: [last, 24],
    pointAt(u, v) {
      const from = Math.min(Math.floor(u * last), last - 1);
      const [out, depth] = WHEEL_PROFILE[from].map((a, i) => a + (WHEEL_PROFILE[from + 1][i] - a) * (u * last - from));
      const angle = 2 * Math.PI * v * side;
      const x = side * (halfWidth + 0.012 - depth * TYRE_WIDTH);
      return [x, wheelRadius * (1 + out * Math.cos(angle)), axle + wheelRadius * out * Math.sin(angle)];
    },
  };
}

function mirror(car: CarShape, side: number): Sheet<CarPiece> {
  return {
    piece: 'mirror',
    steps: [6, 8],
    pointAt(u, v) {
      const [girth, angle] = [Math.sin(Math.PI * u) ** 0.6, 2 * Math.PI * v];
      const x = side * (car.halfWidth + 0.02) - 0.11 * girth * Math.sin(angle);
      return [x, car.belt + 0.06 - 0.065 * girth * Math.cos(angle), car.cabin[3] - 0.42 - 0.05 * Math.cos(Math.PI * u)];
    },
  };
}

export function buildCar(car: CarShape): SheetMesh<CarPiece> {
  const sides = [-1, 1].flatMap((side) => [mirror(car, side), ...car.axles.map((axle) => wheel(car, side, axle))]);
  return joinSheets([body(car), cabin(car), ...sides]);
}

/** One car of the class that `renderStreet` draws, in metres, with +Y up and +Z front. */
export function carMesh(seed = 0): Mesh {
  const { positions, triangles } = buildCar(designCar(createRandom(seed)));
  return { positions, triangles };
}
