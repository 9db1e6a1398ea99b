// Solids made by stretching a skin over elliptical sections. +Y is up and +Z is the front.
import type { Mesh, MeshMaterial, Vector3 } from '@viewsphere/core';
import { addScaled3, cross3, scale3, unit3 } from '@viewsphere/core/internal';

export type Colour = NonNullable<MeshMaterial['colour']>;
/** An ellipse, as its middle and its two half axes. */
export type Section = readonly [middle: Vector3, first: Vector3, second: Vector3];

export interface Loft {
  readonly sections: readonly Section[];
  readonly colour: Colour;
}

const SIDES = 14;

/** Along Z. Each station is z, y, half the width and half the height. */
export function body(colour: Colour, stations: readonly (readonly number[])[], x = 0): Loft {
  return {
    colour,
    sections: stations.map(([z, y, across, up = across]) => [
      [x, y, z],
      [across, 0, 0],
      [0, up, 0],
    ]),
  };
}

export function rod(colour: Colour, from: Vector3, to: Vector3, radius: number): Loft {
  const along = unit3(addScaled3(to, from, -1));
  const first = unit3(cross3(along, [0.6, 0.5, 0.7]));
  return {
    colour,
    sections: [from, to].map((end) => [end, scale3(first, radius), scale3(cross3(along, first), radius)]),
  };
}

/** A tyre round the X axis. */
export function tyre(colour: Colour, middle: Vector3, radius: number, thickness: number): Loft {
  const sections = Array.from({ length: 21 }, (_, i): Section => {
    const out: Vector3 = [0, Math.cos((i * Math.PI) / 10), Math.sin((i * Math.PI) / 10)];
    return [addScaled3(middle, out, radius - thickness), scale3(out, thickness), [thickness, 0, 0]];
  });
  return { colour, sections };
}

/** A part, and its twin on the other side. */
export function pair(part: Loft): Loft[] {
  const flip = ([x, y, z]: Vector3): Vector3 => [-x, y, z];
  return [part, { ...part, sections: part.sections.map(([middle, a, b]) => [flip(middle), flip(a), flip(b)]) }];
}

/** Parts that share a colour share a material. */
export function joinLofts(lofts: readonly Loft[]): Mesh {
  const colours = [...new Set(lofts.map(({ colour }) => colour))];
  const [positions, triangles, triangleMaterials]: number[][] = [[], [], []];
  for (const { sections, colour } of lofts) {
    const cap = ([middle]: Section): Section => [middle, [0, 0, 0], [0, 0, 0]];
    for (const [ring, [middle, a, b]] of [
      cap(sections[0]),
      ...sections,
      cap(sections[sections.length - 1]),
    ].entries()) {
      const first = positions.length / 3;
      for (let i = 0; i < SIDES; i++) {
        const angle = (2 * Math.PI * i) / SIDES;
        positions.push(...addScaled3(addScaled3(middle, a, Math.cos(angle)), b, Math.sin(angle)));
        if (ring === 0) continue;
        const [here, next] = [first + i, first + ((i + 1) % SIDES)];
        triangles.push(here, next, next - SIDES, here, next - SIDES, here - SIDES);
        triangleMaterials.push(colours.indexOf(colour), colours.indexOf(colour));
      }
    }
  }
  return {
    positions: Float32Array.from(positions),
    triangles: Uint32Array.from(triangles),
    materials: colours.map((colour) => ({ colour })),
    triangleMaterials: Uint32Array.from(triangleMaterials),
  };
}
