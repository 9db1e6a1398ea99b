// Airliners, light aircraft and fighters of random proportions. The fuselage runs from z = −1 to 1.
import { createRandom, type Mesh, type Random, type Vector3 } from '@viewsphere/core';
import { body, type Colour, joinLofts, type Loft, pair, rod, tyre } from './loft.ts';

const PAINT: Colour = [225, 225, 228];
const DARK: Colour = [25, 27, 32];

/** From the middle of the root's chord to that of the tip's. One that rises more than it spreads is a fin. */
function wing(colour: Colour, root: Vector3, tip: Vector3, chord: number, taper: number): Loft {
  const isFin = tip[1] - root[1] > tip[0] - root[0];
  const section = (middle: Vector3, half: number): [Vector3, Vector3, Vector3] => [
    middle,
    [0, 0, half],
    isFin ? [half / 9, 0, 0] : [0, half / 8, 0],
  ];
  return { colour, sections: [section(root, chord / 2), section(tip, (taper * chord) / 2)] };
}

function leg([x, y, z]: Vector3, ground: number, radius: number): Loft[] {
  const hub: Vector3 = [x, ground + radius, z];
  return [rod(DARK, [0.7 * x, y, z], hub, radius / 4), tyre(DARK, hub, radius, radius / 2.2)];
}

function engine(colour: Colour, [x, y, z]: Vector3, radius: number): Loft[] {
  const stations = [
    [z - 2.4 * radius, y, radius / 2],
    [z, y, radius],
    [z + 1.5 * radius, y, 0.9 * radius],
  ];
  return [body(colour, stations, x), rod(DARK, [x, y, z], [x, y, z + 1.52 * radius], 0.75 * radius)].flatMap(pair);
}

function airliner({ between, next }: Random, livery: Colour): Loft[] {
  const [r, span, sweep, fin] = [between(0.075, 0.12), between(0.8, 1), between(0.2, 0.5), between(0.3, 0.4)];
  const hasTTail = next() < 0.3;
  const hull = [
    [-1, 0.6 * r, r / 8],
    [-0.75, 0.4 * r, 0.58 * r],
    [-0.42, 0, r],
    [0.72, 0, r],
    [0.86, -r / 8, 0.8 * r],
    [0.96, -0.3 * r, 0.42 * r],
    [1, -0.35 * r, r / 8],
  ];
  const pods: Vector3[] = hasTTail ? [[1.5 * r, 0.4 * r, -0.52]] : [[0.3, -1.05 * r, 0.2]];
  if (!hasTTail && next() < 0.3) pods.push([0.58, -0.75 * r, 0.2 - 0.35 * sweep]);
  const tailplane: Vector3 = hasTTail ? [0, fin + r / 2, -1] : [0, r / 2, -0.84];
  const wheels = [
    ...leg([0, -r, 0.76], -1.75 * r, r / 4),
    ...leg([0.14, -r / 2, -0.08], -1.75 * r, r / 3).flatMap(pair),
  ];
  return [
    body(PAINT, hull),
    body(DARK, [
      [0.83, 0.42 * r, 0.7 * r, 0.3 * r],
      [0.93, 0.1 * r, 0.4 * r, 0.2 * r],
    ]),
    body(
      next() < 0.5 ? DARK : livery,
      [-0.5, 0.72].map((z) => [z, r / 6, 1.01 * r, r / 3]),
    ),
    ...pair(wing([170, 172, 178], [0, -0.6 * r, 0.08], [span, -0.6 * r + 0.09 * span, 0.08 - sweep], 0.42, 0.22)),
    ...pair(wing(PAINT, tailplane, [0.33, tailplane[1] + 0.03, tailplane[2] - 0.14], 0.2, 0.4)),
    wing(livery, [0, r / 2, -0.72], [0, fin + r / 2, -0.97], 0.36, hasTTail ? 0.6 : 0.35),
    ...pods.flatMap((at) => engine(next() < 0.5 ? PAINT : livery, at, r / 2)),
    ...(next() < 0.75 ? wheels : []),
  ];
}

function lightAircraft({ between, next }: Random, livery: Colour): Loft[] {
  const [r, span, kind, fin] = [between(0.12, 0.17), between(1.1, 1.4), next(), between(0.3, 0.45)];
  const hull = [
    [-1, 0.04, r / 8, r / 4],
    [-0.2, 0, 0.65 * r, 0.85 * r],
    [0.35, 0, r, 1.1 * r],
    [0.88, 0.02, 0.8 * r],
    [0.92, 0.02, r / 4],
    [1, 0.02, 0.01],
  ];
  // A high wing, a low one, or both.
  const heights = [...(kind < 0.6 ? [1.7 * r] : []), ...(kind > 0.4 ? [-0.8 * r] : [])];
  const blade = between(0, Math.PI);
  const [across, up] = [0.24 * Math.cos(blade), 0.24 * Math.sin(blade)];
  const wheels = [
    ...leg([0.28, -r / 2, 0.3], -2.4 * r, 0.06).flatMap(pair),
    ...(next() < 0.6 ? leg([0, -r / 2, 0.76], -2.4 * r, 0.05) : []),
  ];
  return [
    body(PAINT, hull),
    body(DARK, [
      [-0.1, 0.6 * r, r / 3],
      [0.15, 0.85 * r, 0.8 * r],
      [0.45, 0.85 * r, 0.8 * r],
      [0.62, 0.6 * r, r / 3],
    ]),
    body(
      livery,
      hull.slice(0, 4).map(([z, y, half]) => [z, y, 1.04 * half, r / 3]),
    ),
    ...heights.flatMap((y) =>
      pair(wing(PAINT, [0, y, 0.3], [span, y + (y < 0 ? 0.12 : 0.03), 0.3], 0.4, between(0.5, 0.9))),
    ),
    ...(kind < 0.6 ? pair(rod(PAINT, [r, -0.7 * r, 0.35], [0.6, 1.7 * r, 0.35], 0.012)) : []),
    ...pair(wing(PAINT, [0, 0.06, -0.84], [0.42, 0.06, -0.87], 0.28, 0.6)),
    wing(next() < 0.5 ? PAINT : livery, [0, 0.04, -0.8], [0, fin, between(-1, -0.86)], 0.36, 0.5),
    rod(DARK, [across, up, 0.94], [-across, -up, 0.94], 0.012),
    ...(kind < 0.6 || next() < 0.7 ? wheels : []),
  ];
}

function fighter({ between, next }: Random, livery: Colour): Loft[] {
  const [r, span, chord] = [between(0.075, 0.1), between(0.55, 0.75), between(0.6, 1)];
  const fins = next() < 0.4 ? 0.13 : 0;
  const wheels = [...leg([0, -r / 2, 0.5], -2.4 * r, 0.035), ...leg([0.18, 0, -0.2], -2.4 * r, 0.045).flatMap(pair)];
  return [
    body(PAINT, [
      [-0.92, 0, r, 0.75 * r],
      [-0.3, 0, 1.7 * r, r],
      [0.2, 0, 1.6 * r, r],
      [0.25, 0.01, r],
      [0.65, 0, 0.75 * r],
      [1, -r / 3, 0.004],
    ]),
    body(DARK, [
      [0.22, 0.7 * r, r / 4],
      [0.45, 0.95 * r, 0.55 * r, 0.65 * r],
      [0.68, 0.5 * r, r / 5],
    ]),
    rod(DARK, [0, 0, -1], [0, 0, -0.9], 0.7 * r),
    ...pair(wing(PAINT, [0, 0, -0.15], [span, 0, -0.15 - chord * between(0.3, 0.5)], chord, 0.15)),
    ...pair(wing(PAINT, [0, 0, -0.74], [0.38, -0.02, -0.92], 0.34, 0.3)),
    ...pair(
      wing(next() < 0.6 ? PAINT : livery, [fins, r / 2, -0.6], [1.7 * fins, between(0.34, 0.45), -0.88], 0.46, 0.3),
    ),
    ...(next() < 0.5 ? wheels : []),
  ];
}

const KINDS = [airliner, lightAircraft, airliner, lightAircraft, fighter];

export function makeAeroplane(seed: number): Mesh {
  const random = createRandom(seed);
  const shade = (): number => 20 + 200 * random.next() ** 2;
  return joinLofts(KINDS[seed % KINDS.length](random, [shade(), 0.6 * shade(), shade()]));
}
