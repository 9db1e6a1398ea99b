// Plain parts, as a CAD program or a scanner would give them. They are in millimetres, and made of overlapping solids.

import { createRandom, type Mesh, type Point, type Random, type Vector3 } from '@viewsphere/core';
import { addScaled3, rotationAbout, transformVector } from '@viewsphere/core/internal';

export type PartKind = 'bracket' | 'flange' | 'gear' | 'mug' | 'machine' | 'toy';

/** Turns a profile of (radius, height) round the Y axis. `radiusAt` scales each of the `sides` meridians. */
function lathe(profile: readonly Point[], sides = 48, radiusAt = (_side: number): number => 1): Mesh {
  const [positions, triangles]: number[][] = [[], []];
  for (const [ring, [radius, height]] of profile.entries()) {
    for (let side = 0; side < sides; side++) {
      const [radians, out] = [(2 * Math.PI * (side + 0.5)) / sides, radius * radiusAt(side)];
      positions.push(out * Math.sin(radians), height, out * Math.cos(radians));
      const [a, b] = [ring * sides + side, ring * sides + ((side + 1) % sides)];
      if (ring > 0) triangles.push(a - sides, b - sides, b, a - sides, b, a);
    }
  }
  return { positions: Float32Array.from(positions), triangles: Uint32Array.from(triangles) };
}

const ring = (inner: number, outer: number, low: number, high: number): Point[] => [
  [inner, low],
  [outer, low],
  [outer, high],
  [inner, high],
  [inner, low],
];
const arc = (radius: number, middle: number, from: number, to: number): Point[] =>
  Array.from({ length: 17 }, (_, i) => {
    const radians = from + ((to - from) * i) / 16;
    return [middle + radius * Math.cos(radians), radius * Math.sin(radians)];
  });

/** Stretches a solid, turns it by a rotation vector, and moves it. */
function place({ positions, triangles }: Mesh, stretch: Vector3, turn: Vector3, shift: Vector3): Mesh {
  const rotation = rotationAbout(...turn);
  const placed = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 3) {
    const point = stretch.map((factor, axis) => factor * positions[at + axis]);
    placed.set(addScaled3(shift, transformVector(rotation, point), 1), at);
  }
  return { positions: placed, triangles };
}

function join(solids: readonly Mesh[]): Mesh {
  const [positions, triangles]: number[][] = [[], []];
  for (const solid of solids) {
    for (const vertex of solid.triangles) triangles.push(vertex + positions.length / 3);
    for (const value of solid.positions) positions.push(value);
  }
  return { positions: Float32Array.from(positions), triangles: Uint32Array.from(triangles) };
}

const [SAME, STILL]: Vector3[] = [
  [1, 1, 1],
  [0, 0, 0],
];
const QUARTER = Math.PI / 2;
const block = (halfSize: Vector3, shift: Vector3, turn = STILL): Mesh =>
  place(lathe(ring(0, Math.SQRT2, -1, 1), 4), halfSize, turn, shift);

function randomSolids(random: Random, isRound: boolean): Mesh[] {
  const three = (low: number, high: number): Vector3 => [
    random.between(low, high),
    random.between(low, high),
    random.between(low, high),
  ];
  return Array.from({ length: 6 }, (_, i) => {
    const [size, shift] = i === 0 ? [three(16, 38), STILL] : [three(5, 20), three(-28, 28)];
    if (isRound) return place(lathe(arc(1, 0, -QUARTER, QUARTER), 32), size, three(-2, 2), shift);
    if (i % 2 === 0) return block(size, shift);
    const turn: Vector3 = i === 1 ? [QUARTER, 0, 0] : i === 3 ? [0, 0, QUARTER] : STILL;
    return place(lathe(ring(random.below(2) * 0.6, 1, -1, 1), 32), [size[0], 1.5 * size[1], size[0]], turn, shift);
  });
}

/**
 * A flange is the same after any turn about Y, and a gear after a ninth of one; the rest have no symmetry.
 * `seed` chooses among machines, made of blocks and pipes, and among toys, made of ellipsoids.
 */
export function partMesh(kind: PartKind, seed = 0): Mesh {
  if (kind === 'machine' || kind === 'toy') return join(randomSolids(createRandom(seed), kind === 'toy'));
  if (kind === 'flange') return join([lathe(ring(12, 42, 0, 8)), lathe(ring(12, 20, 8, 44))]);
  if (kind === 'gear')
    return join([lathe(ring(9, 40, 0, 14), 36, (side) => (side % 4 < 2 ? 1 : 0.76)), lathe(ring(9, 16, 14, 30))]);
  if (kind === 'mug') {
    const handle = place(lathe(arc(5, 23, 0, 2 * Math.PI), 32), SAME, [QUARTER, 0, 0], [56, 46, 0]);
    return join([lathe(ring(34, 38, 0, 88)), lathe(ring(0, 36, 0, 5)), handle]);
  }
  return join([
    block([45, 5, 24], [45, 5, 24]),
    block([5, 26, 24], [5, 26, 24]),
    block([16, 7, 3], [20, 19, 34], [0, 0, -0.7]),
    place(lathe(ring(7, 14, 0, 24)), SAME, STILL, [70, 4, 16]),
    place(lathe(ring(9, 17, 0, 10)), SAME, [0, 0, -QUARTER], [0, 62, 17]),
  ]);
}
