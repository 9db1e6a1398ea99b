// Sports, road and off-road motorbikes and cruisers of random proportions, in metres.
import { createRandom, type Mesh, type Random, type Vector3 } from '@viewsphere/core';
import { body, type Colour, joinLofts, type Loft, pair, rod, tyre } from './loft.ts';

const PAINT: Colour = [190, 190, 190];
const RUBBER: Colour = [22, 22, 24];
const LEATHER: Colour = [30, 28, 30];
const LAMP: Colour = [245, 245, 235];
const RED_LAMP: Colour = [200, 20, 20];

function wheel(metal: Colour, hub: Vector3, thickness: number, spokes: number): Loft[] {
  const [, radius, z] = hub;
  const rim = radius - 2 * thickness;
  const spoke = (_: unknown, i: number): Loft => {
    const angle = (2 * Math.PI * i) / spokes;
    return rod(metal, hub, [0, radius + rim * Math.cos(angle), z + rim * Math.sin(angle)], 0.06 / spokes);
  };
  return [
    tyre(RUBBER, hub, radius, thickness),
    tyre(metal, hub, rim + 0.015, 0.02),
    rod(metal, [-0.05, radius, z], [0.05, radius, z], 0.1),
    ...Array.from({ length: spokes }, spoke),
  ];
}

function fairing(head: Vector3): Loft[] {
  const [, y, z] = head;
  return [
    body(PAINT, [
      [-0.2, 0.25, 0.16, 0.08],
      [0.15, 0.45, 0.23, 0.3],
      [0.38, 0.55, 0.24, 0.38],
      [z + 0.14, y - 0.1, 0.22, 0.16],
      [z + 0.4, y - 0.14, 0.06, 0.04],
    ]),
    body(LEATHER, [
      [z - 0.02, y + 0.12, 0.13, 0.08],
      [z + 0.26, y - 0.02, 0.1, 0.04],
    ]),
    ...pair(rod(LAMP, [0.08, y - 0.11, z + 0.2], [0.08, y - 0.12, z + 0.36], 0.05)),
  ];
}

function frontEnd({ between, next }: Random, metal: Colour, head: Vector3, hub: Vector3, isFaired: boolean): Loft[] {
  const [, y, z] = head;
  const [, radius, ahead] = hub;
  const grip: Vector3 = [between(0.3, 0.42), y + (isFaired ? -0.02 : between(0.04, 0.2)), z - 0.14];
  const mirror: Vector3 = [grip[0] - 0.03, grip[1] + 0.17, z];
  const guard = 2 * radius + (next() < 0.25 && !isFaired ? 0.14 : 0.01);
  return [
    ...pair(rod(metal, [0.1, radius, ahead], [0.1, y, z], 0.027)),
    ...pair(rod(LEATHER, head, grip, 0.018)),
    ...(next() < 0.7
      ? [rod(metal, grip, mirror, 0.008), rod(LEATHER, mirror, [mirror[0], mirror[1], z + 0.03], 0.05)].flatMap(pair)
      : []),
    body(PAINT, [
      [ahead - 0.27, guard - 0.13, 0.07, 0.03],
      [ahead - 0.05, guard, 0.08, 0.03],
      [ahead + 0.22, guard - 0.05, 0.06, 0.02],
    ]),
    ...(isFaired
      ? fairing(head)
      : [
          rod(metal, [0, y - 0.08, z + 0.05], [0, y - 0.08, z + 0.2], 0.1),
          rod(LAMP, [0, y - 0.08, z + 0.1], [0, y - 0.08, z + 0.21], 0.085),
        ]),
  ];
}

export function makeMotorbike(seed: number): Mesh {
  const random = createRandom(seed);
  const { between, next } = random;
  const isFaired = seed % 3 === 0;
  const isCruiser = seed % 3 === 1 && next() < 0.6;
  const grey = (low: number, high: number): Colour => {
    const level = between(low, high);
    return [level, level, level];
  };
  const [metal, block] = [grey(40, 220), grey(25, 140)];
  const [radius, half] = [between(0.3, 0.34), isCruiser ? between(0.78, 0.85) : between(0.68, 0.74)];
  const [front, rear] = [half, -half].map((z): Vector3 => [0, radius, z]);
  const head: Vector3 = [0, between(0.92, 1.02), half - (isCruiser ? 0.42 : 0.3)];
  const seat = isCruiser ? 0.64 : between(0.74, 0.82);
  const tail = seat + (isFaired ? 0.16 : between(0, 0.08));
  const spokes = [3, 5, 6, 14][random.below(4)];
  const exhaust = rod(metal, [0.18, 0.27, -0.25], [0.2, isCruiser ? 0.3 : between(0.35, 0.65), -half - 0.2], 0.05);
  const luggage = body(
    LEATHER,
    [-half - 0.25, -half + 0.2].map((z) => [z, 0.55, 0.11, 0.17]),
    0.26,
  );
  return joinLofts([
    ...wheel(metal, front, between(0.045, 0.06), spokes),
    ...wheel(metal, rear, between(0.06, 0.08), spokes),
    ...frontEnd(random, metal, head, front, isFaired),
    body(PAINT, [
      [-0.15, seat, 0.1, 0.06],
      [0.08, seat + 0.08, 0.18, 0.14],
      [0.28, seat + 0.1, 0.17, 0.12],
      [head[2], seat + 0.1, 0.07],
    ]),
    body(LEATHER, [
      [-0.75, tail + 0.02, 0.1, 0.04],
      [-0.35, seat, 0.16, 0.06],
      [-0.05, seat + 0.02, 0.1, 0.05],
    ]),
    body(PAINT, [
      [-half - 0.25, isCruiser ? 0.52 : tail, 0.07, 0.03],
      [-half + 0.05, tail - 0.05, 0.15, 0.07],
      [-0.15, seat - 0.17, 0.14, 0.13],
    ]),
    rod(RED_LAMP, [-0.07, tail - 0.03, -half - 0.26], [0.07, tail - 0.03, -half - 0.26], 0.035),
    rod(LAMP, [0, tail - 0.17, -half - 0.3], [0, tail - 0.16, -half - 0.29], 0.08),
    body(block, [
      [-0.3, 0.34, 0.16, 0.14],
      [0, 0.34, 0.2, 0.17],
      [0.28, 0.36, 0.15, 0.13],
    ]),
    ...[0.25, -0.05].map((z) => rod(block, [0, 0.4, 0.1], [0, seat - 0.06, z], 0.11)),
    ...[
      rod(metal, [0.12, 0.36, -0.2], [0.12, radius, -half], 0.035),
      rod(LEATHER, [0.04, head[1] - 0.1, head[2]], [0.1, 0.2, 0.3], 0.02),
    ].flatMap(pair),
    ...(isFaired ? [] : pair(rod(metal, [0.13, radius, -half + 0.05], [0.13, seat - 0.05, -half + 0.2], 0.025))),
    ...(next() < 0.5 ? pair(exhaust) : [exhaust]),
    ...(next() < 0.25 ? pair(luggage) : []),
  ]);
}
