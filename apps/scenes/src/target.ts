import { createRandom, type Mesh, type Random, type Vector3 } from '@viewsphere/core';
import { Canvas } from './canvas.ts';
import { anyColour, type Colour, dim, grey, mix } from './colour.ts';
import { joinSheets, type Sheet } from './sheet.ts';

export type TargetShape = 'poster' | 'box' | 'can';

/** A printed object, centred on the origin and 2 units tall, with +Y up and +Z front. */
export interface Target {
  readonly mesh: Mesh;
  readonly halfSize: Vector3;
  /** `towardsLight` is a unit vector in the object's frame. */
  colourAt(x: number, y: number, z: number, triangle: number, towardsLight: readonly number[]): Colour;
}

const HALF_SIZES: Record<TargetShape, Vector3> = { poster: [0.75, 1, 0], box: [0.72, 1, 0.42], can: [0.62, 1, 0.62] };
const TEXELS_PER_UNIT = 200;

/** A sheet knows where on the print each of its points lies, in the object's units. */
type Printed = (x: number, y: number, z: number) => readonly [across: number, down: number];

function paintWord(print: Canvas, x: number, y: number, size: number, ink: Colour, random: Random): void {
  for (let letter = 2 + random.below(5); letter > 0; letter--) {
    for (let cell = 0; cell < 15; cell++) {
      const [left, top] = [x + (4 * letter + (cell % 3)) * size, y + Math.floor(cell / 3) * size];
      if (random.next() < (cell % 3 === 1 ? 0.4 : 0.75)) print.rectangle([left, top, size, size], ink);
    }
  }
}

/** Shapes and made-up lettering, large first and then ever smaller. */
function designPrint(widthUnits: number, random: Random): Canvas {
  const print = new Canvas({ width: Math.ceil(widthUnits * TEXELS_PER_UNIT), height: 2 * TEXELS_PER_UNIT });
  const [bright, deep] = [anyColour(random), anyColour(random)];
  const inks = [bright, mix(bright, grey(255), 0.6), deep, dim(deep, 0.35), grey(245), grey(28), anyColour(random)];
  print.rectangle([0, 0, print.width, print.height], inks[1]);
  const count = 70 * widthUnits;
  for (let i = 0; i < count; i++) {
    const size = 90 * 0.12 ** (i / count);
    const [x, y, ink] = [random.next() * print.width, random.next() * print.height, inks[random.below(inks.length)]];
    const kind = random.next();
    if (kind < 0.3) print.disc(x, y, size * 0.7, ink);
    else if (kind < 0.7)
      print.rectangle([x - size, y - size, size * random.between(0.6, 2), size * 1.4], ink, random.between(-1, 1));
    else paintWord(print, x - 60, y, Math.round(random.between(3, 7)), ink, random);
  }
  return print;
}

function flatFace(centre: Vector3, right: Vector3, up: Vector3, startUnits: number): Sheet<Printed> {
  const [halfWidth, halfHeight] = [Math.hypot(...right), Math.hypot(...up)];
  const along = (axis: Vector3, x: number, y: number, z: number): number => axis[0] * x + axis[1] * y + axis[2] * z;
  const at = (axis: number, u: number, v: number) => centre[axis] + (2 * u - 1) * right[axis] + (2 * v - 1) * up[axis];
  return {
    piece: (x, y, z) => [
      startUnits + halfWidth + along(right, x, y, z) / halfWidth,
      1 - along(up, x, y, z) / halfHeight,
    ],
    steps: [1, 1],
    pointAt: (u, v) => [at(0, u, v), at(1, u, v), at(2, u, v)],
  };
}

function boxSheets([w, h, d]: Vector3): Sheet<Printed>[] {
  const up: Vector3 = [0, h, 0];
  return [
    flatFace([0, 0, d], [w, 0, 0], up, 0),
    flatFace([w, 0, 0], [0, 0, -d], up, 2 * w),
    flatFace([0, 0, -d], [-w, 0, 0], up, 2 * w + 2 * d),
    flatFace([-w, 0, 0], [0, 0, d], up, 4 * w + 2 * d),
    ...[1, -1].map((side) => flatFace([0, side * h, 0], [w, 0, 0], [0, 0, -side * d], 4 * w + 4 * d)),
  ];
}

function canSheets([radius, h]: Vector3): Sheet<Printed>[] {
  const ring = (u: number, out: number, y: number): Vector3 => [
    out * Math.sin(2 * Math.PI * u),
    y,
    out * Math.cos(2 * Math.PI * u),
  ];
  const lid = (side: number): Sheet<Printed> => ({
    piece: (x, _, z) => [(2 * Math.PI + 1) * radius + x, 1 + z],
    steps: [48, 1],
    pointAt: (u, v) => ring(side * u, radius * (1 - v), side * h),
  });
  const wall: Sheet<Printed> = {
    piece: (x, y, z) => [(Math.PI + Math.atan2(x, z)) * radius, 1 - y],
    steps: [48, 1],
    pointAt: (u, v) => ring(u, radius, (2 * v - 1) * h),
  };
  return [wall, lid(1), lid(-1)];
}

/** Each seed gives another print. */
export function createTarget(shape: TargetShape, seed = 0): Target {
  const halfSize = HALF_SIZES[shape];
  const sheets = shape === 'can' ? canSheets(halfSize) : boxSheets(halfSize).slice(0, shape === 'poster' ? 1 : 6);
  const mesh = joinSheets(sheets);
  const { normals } = mesh;
  const print = designPrint(
    shape === 'poster' ? 2 * halfSize[0] : 6 * halfSize[0] + 4 * halfSize[2],
    createRandom(seed),
  );
  return {
    mesh,
    halfSize,
    colourAt(x, y, z, triangle, light) {
      const place = mesh.pieces[triangle](x, y, z);
      // Each triangle is small or flat, so the normal at its first corner will do.
      const at = 3 * mesh.triangles[3 * triangle];
      const lit =
        0.66 + 0.36 * Math.max(0, normals[at] * light[0] + normals[at + 1] * light[1] + normals[at + 2] * light[2]);
      return dim(print.colourAt(place[0] * TEXELS_PER_UNIT, place[1] * TEXELS_PER_UNIT), lit);
    },
  };
}
