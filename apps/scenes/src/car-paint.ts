// What each point of a car looks like: its material, lit by a sky that glossy surfaces mirror.

import type { Random, Vector3 } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import type { Shader } from './canvas.ts';
import { type CarPiece, type CarShape, cabinHalfWidth, deckHeight, roofHeight } from './car-shape.ts';
import { type Colour, dim, grey, mix, pick } from './colour.ts';
import { type SheetMesh, smoothNormal } from './sheet.ts';

interface Material {
  readonly colour: Colour;
  /** How much of the surroundings it mirrors when seen square on. */
  readonly gloss: number;
}

const PAINTS: readonly Colour[] = [
  [196, 30, 36],
  [28, 78, 168],
  [232, 233, 235],
  [168, 173, 180],
  [44, 47, 54],
  [236, 176, 32],
  [30, 112, 104],
  [104, 112, 124],
];
const GLASS: Material = { colour: [16, 24, 30], gloss: 0.2 };
const BLACK: Material = { colour: grey(14), gloss: 0 };
const RUBBER: Material = { colour: grey(34), gloss: 0 };
const METAL: Material = { colour: grey(215), gloss: 0.1 };
const PLATE: Material = { colour: [270, 270, 255], gloss: 0 };
const HEADLIGHT: Material = { colour: [265, 275, 285], gloss: 0.15 };
const TAIL_LIGHT: Material = { colour: [215, 16, 22], gloss: 0.06 };
const SEAM_WIDTH = 0.009;

/** Under 1 inside a rounded rectangle of the given half sides. */
function patch(across: number, up: number, halfWidth: number, halfHeight: number): number {
  const [a, b] = [(across / halfWidth) ** 2, (up / halfHeight) ** 2];
  return a * a + b * b;
}

function plate(x: number, up: number): Material | undefined {
  if (Math.abs(x) > 0.25 || Math.abs(up) > 0.055) return undefined;
  return Math.abs(up) < 0.03 && Math.abs(x) < 0.21 && Math.sin(x * 95) > 0.2 ? RUBBER : PLATE;
}

function nose({ belt, halfWidth }: CarShape, x: number, y: number): Material | undefined {
  const [out, line] = [Math.abs(x), belt - 0.3];
  const lamp = patch(out - 0.74 * halfWidth, y - line - 0.2 * (out - 0.55), 0.21, 0.07);
  if (lamp < 1)
    return lamp > 0.55 || Math.abs(Math.hypot(out - 0.62, y - line - 0.01) - 0.04) < 0.012 ? RUBBER : HEADLIGHT;
  if (Math.hypot(x, y - line + 0.02) < 0.045) return METAL;
  if (patch(x, y - line + 0.02, 0.4, 0.08) < 1) return Math.sin(y * 130) > 0.75 ? METAL : BLACK;
  const intake = patch(x, y - 0.37, 0.48, 0.065) < 1 || patch(out - 0.66, y - 0.39, 0.1, 0.05) < 1;
  return plate(x, y - 0.46) ?? (intake ? BLACK : undefined);
}

function tail({ belt, halfWidth }: CarShape, x: number, y: number): Material | undefined {
  const lamp = patch(Math.abs(x) - 0.77 * halfWidth, y - belt + 0.17, 0.24, 0.075);
  if (lamp < 1) return lamp > 0.7 ? BLACK : TAIL_LIGHT;
  if (y < 0.38 || Math.abs(y - belt + 0.4) < SEAM_WIDTH) return RUBBER;
  return plate(x, y - belt + 0.26);
}

function flank(car: CarShape, y: number, z: number): Material | undefined {
  const pillar = (car.cabin[2] + car.axles[0]) / 2 + 0.3;
  const [front, rear] = [car.axles[1] - 0.5, car.axles[0] + 0.1 + 0.5 * (car.belt - y)];
  if (y < 0.26) return RUBBER;
  if (y < 0.33 || y > car.belt - 0.05) return undefined;
  if (Math.min(Math.abs(z - front), Math.abs(z - pillar), Math.abs(z - rear)) < SEAM_WIDTH) return RUBBER;
  const handle = Math.min(Math.abs(z - pillar - 0.2), Math.abs(z - car.axles[0] - 0.38));
  return patch(handle, y - car.belt + 0.17, 0.09, 0.02) < 1 ? RUBBER : undefined;
}

function bodyDetail(car: CarShape, x: number, y: number, z: number): Material | undefined {
  const fromAxle = Math.hypot(z - car.axles[z > 0 ? 1 : 0], Math.max(0, y - car.wheelRadius));
  if (y < 0.22 || fromAxle < car.wheelRadius + 0.06) return BLACK;
  if (z > car.halfLength - 0.45) return nose(car, x, y);
  if (z < 0.42 - car.halfLength) return tail(car, x, y);
  return Math.abs(x) > 0.8 * car.halfWidth ? flank(car, y, z) : undefined;
}

function cabinDetail(car: CarShape, x: number, y: number, z: number): Material | undefined {
  const aboveDeck = y - deckHeight(car, z);
  const belowRoof = roofHeight(car, z) - y;
  if (Math.abs(x) < 0.84 * cabinHalfWidth(car, y, z)) {
    if (z < car.cabin[2] + 0.05 && z > car.cabin[1] - 0.08) return undefined;
    return aboveDeck < 0.04 ? (z > 0 ? BLACK : undefined) : GLASS;
  }
  const inset = Math.min(aboveDeck, belowRoof - 0.11, z - car.cabin[1] + 0.25 - 0.6 * aboveDeck);
  if (inset < 0) return undefined;
  const pillar = Math.abs(z - (car.cabin[2] + car.axles[0]) / 2 - 0.3 + 0.15 * aboveDeck) < 0.05;
  return inset < 0.015 || pillar || Math.abs(z - car.axles[0] - 0.15) < 0.025 ? BLACK : GLASS;
}

function wheelDetail(car: CarShape, spokes: number, x: number, y: number, z: number): Material {
  const [up, along] = [y - car.wheelRadius, z - car.axles[z > 0 ? 1 : 0]];
  const out = Math.hypot(up, along) / car.wheelRadius;
  if (out > 0.69 || Math.abs(x) < car.halfWidth - 0.1) return RUBBER;
  if (out < 0.08) return RUBBER;
  return out > 0.62 || out < 0.2 || Math.cos(spokes * Math.atan2(up, along)) > 0.25 ? METAL : BLACK;
}

/** Sky above a ragged skyline, and road below the horizon. */
function surroundings(x: number, y: number, z: number): Colour {
  const skyline = 0.16 + 0.07 * Math.sin(9 * x + 2) * Math.sin(7 * z);
  const low = mix(grey(70), [96, 100, 92], 1 + 8 * y);
  return mix(low, mix([250, 252, 255], [150, 190, 245], y), (y - skyline) * 12);
}

/** `eye` is the camera's place in the car's frame. */
export function paintCar(car: CarShape, mesh: SheetMesh<CarPiece>, eye: Vector3, random: Random): Shader {
  const paint: Material = { colour: dim(pick(PAINTS, random), random.between(0.85, 1)), gloss: 0.09 };
  const spokes = pick([5, 6, 7, 10], random);
  const bearing = Math.atan2(eye[0], eye[2]) + random.between(-1.3, 1.3);
  const sun = [0.65 * Math.sin(bearing), 0.76, 0.65 * Math.cos(bearing)];
  const details: Record<CarPiece, (x: number, y: number, z: number) => Material | undefined> = {
    body: (x, y, z) => bodyDetail(car, x, y, z),
    cabin: (x, y, z) => cabinDetail(car, x, y, z),
    wheel: (x, y, z) => wheelDetail(car, spokes, x, y, z),
    mirror: (_x, _y, z) => (z < car.cabin[3] - 0.44 ? BLACK : undefined),
  };
  return (x, y, z, triangle) => {
    const { colour, gloss } = details[mesh.pieces[triangle]](x, y, z) ?? paint;
    const [nx, ny, nz] = smoothNormal(mesh, x, y, z, triangle);
    const light = 0.56 + 0.12 * ny + 0.42 * Math.max(0, nx * sun[0] + ny * sun[1] + nz * sun[2]);
    const matt = dim(colour, light * clamp(0.55 + 0.7 * y, 0, 1));
    if (gloss === 0) return matt;
    const range = Math.sqrt((eye[0] - x) ** 2 + (eye[1] - y) ** 2 + (eye[2] - z) ** 2);
    const [ex, ey, ez] = [(eye[0] - x) / range, (eye[1] - y) / range, (eye[2] - z) / range];
    const facing = nx * ex + ny * ey + nz * ez;
    const mirrored = surroundings(2 * facing * nx - ex, 2 * facing * ny - ey, 2 * facing * nz - ez);
    return mix(matt, mirrored, gloss + 0.55 * (1 - Math.abs(facing)) ** 4);
  };
}
