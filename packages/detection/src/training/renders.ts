// A few hundred photos leave most viewpoints unseen. The meshes, painted over backgrounds, fill the gaps.

import type { Mesh, Random, Vector3 } from '@viewsphere/core';
import { argMax, boxOfPixels, unitExtent } from '@viewsphere/core/internal';
import { createColourReader, createMeshPainter, type Painting, simplifyMesh } from '@viewsphere/geometry/internal';
import { NEUTRAL_CHROMA, type Planes } from '@viewsphere/kernels';
import type { Example } from './examples.ts';

export interface RenderSubject {
  /** With +Y up, +Z front and a radius of 1. */
  readonly shape: Mesh;
  /** The same triangles, with whatever colours their file gives them. */
  readonly appearance: Mesh;
  /** Those of the class's photos. */
  readonly elevationsDegrees: readonly [number, number];
}

export interface Render {
  readonly planes: Planes;
  /** The share of each pixel that the mesh covers. */
  readonly coverage: Float32Array;
  readonly example: Example;
}

const MOST_TRIANGLES = 30_000;
/** The root of the object's area in a render. */
const SIZE_RANGE_PIXELS = [50, 90] as const;
const MARGIN = 0.25;
const NEARNESS_RANGE = [0.08, 0.55] as const;
const OUTLINE_POINTS = 600;
/** Photos are taken from eye level, and cameras on poles and bridges are not. */
const HIGH_SHARE = 0.35;
const HIGHEST_DEGREES = 48;

/** A mesh that is too large to render quickly is simplified, and loses its colours. */
export function prepareSubject(
  mesh: Mesh,
  oriented: Mesh,
  elevationsDegrees: readonly [number, number],
): RenderSubject {
  const shape = simplifyMesh(oriented, MOST_TRIANGLES);
  return { shape, appearance: shape.triangles.length === mesh.triangles.length ? mesh : shape, elevationsDegrees };
}

function randomLight(random: Random): Vector3 {
  const [x, y, z] = [random.between(-1, 1), random.between(-1, 0), random.between(-1, -0.2)];
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

/** The function colours a painting. The material that shows most is the paint, which changes; lamps and tyres do not. */
function createColourist({ shape, appearance: mesh }: RenderSubject): (painting: Painting, random: Random) => Planes {
  const readColour = createColourReader(mesh, shape);
  const materialOf = (triangle: number): number => mesh.triangleMaterials?.[triangle] ?? 0;
  const isBlack = (material: number): boolean => Math.max(...(mesh.materials?.[material]?.colour ?? [255])) < 60;
  return ({ width, height, coverage, shade, surface }, random) => {
    const planes = [0, 1, 2].map(() => new Uint8ClampedArray(width * height));
    const shown = new Int32Array(mesh.materials?.length || 1);
    for (let i = 0; i < surface.triangles.length; i += 7)
      if (surface.triangles[i] >= 0) shown[materialOf(surface.triangles[i])]++;
    const painted = argMax(shown.map((count, material) => (isBlack(material) ? count / 8 : count)));
    const level = random.between(25, 320);
    // Glass and tyres are black in a file, and seldom in a photo.
    const haze = 8 + 60 * random.next() ** 2;
    const [bluer, redder] = [0, 1].map(() => (random.next() < 0.5 ? 0.05 : 0.25) * random.normal());
    const ownTint = random.below(2) * random.next();
    const [rgb, point] = [new Uint8Array(3), [0, 0, 0]];
    const lumas = new Float32Array(width * height);
    const paint: number[] = [];
    let paintTotal = 0;
    for (let at = 0; at < coverage.length; at++) {
      if (coverage[at] === 0) continue;
      let seen = 2 * Math.floor(at / width) * surface.width + 2 * (at % width);
      for (let tries = 0; surface.triangles[seen] < 0; tries++) seen += tries === 1 ? surface.width - 1 : 1;
      const triangle = surface.triangles[seen];
      for (let axis = 0; axis < 3; axis++) point[axis] = surface.points[3 * seen + axis];
      if (!readColour?.(triangle, point, rgb, 0))
        rgb.set(mesh.materials?.[materialOf(triangle)]?.colour ?? [128, 128, 128]);
      const [luma, light] = [0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2], shade[at] / coverage[at]];
      const isPaint = materialOf(triangle) === painted;
      const tint = (isPaint ? ownTint : 1) * light;
      planes[0][at] = lumas[at] = (luma + haze) * light;
      planes[1][at] = NEUTRAL_CHROMA + (tint * (rgb[2] - luma)) / 2;
      planes[2][at] = NEUTRAL_CHROMA + (tint * (rgb[0] - luma)) / 2;
      if (isPaint) paint.push(at);
      if (isPaint) paintTotal += luma + haze;
    }
    for (const at of paint) {
      planes[0][at] = (lumas[at] * level * paint.length) / paintTotal;
      planes[1][at] += (bluer * planes[0][at]) / 2;
      planes[2][at] += (redder * planes[0][at]) / 2;
    }
    return { width, height, planes: planes.map(({ buffer }) => new Uint8Array(buffer)) };
  };
}

/** The function paints the mesh from a random viewpoint. Seen edge on, a flat mesh gives nothing. */
export function createRenderer(subject: RenderSubject): (random: Random) => Render | undefined {
  const {
    shape: mesh,
    elevationsDegrees: [lowest, highest],
  } = subject;
  const paint = createMeshPainter(mesh);
  const colour = createColourist(subject);
  const stride = Math.ceil(mesh.positions.length / 3 / OUTLINE_POINTS);
  const outline = mesh.positions.filter((_, i) => Math.floor(i / 3) % stride === 0);
  return (random) => {
    const isHigh = random.next() < HIGH_SHARE && highest < HIGHEST_DEGREES;
    const angles = {
      azimuthDegrees: random.between(0, 360),
      elevationDegrees: isHigh
        ? random.between((lowest + highest) / 2, HIGHEST_DEGREES)
        : random.between(lowest, highest),
    };
    const viewing = { ...angles, distanceRadii: 1 / random.between(...NEARNESS_RANGE) };
    const [x, y, width, height] = unitExtent(outline, viewing);
    const radiusPixels = random.between(...SIZE_RANGE_PIXELS) / Math.sqrt(Math.max(width * height, 0.1));
    const [across, down] = [width, height].map((length) => Math.ceil(length * radiusPixels * (1 + 2 * MARGIN)) + 2);
    const centre = [(MARGIN * width - x) * radiusPixels, (MARGIN * height - y) * radiusPixels] as const;
    const painting = paint({ ...viewing, centre, radiusPixels }, { width: across, height: down }, randomLight(random));
    const { coverage } = painting;
    const box = boxOfPixels(painting, (pixel) => coverage[pixel] > 0);
    return (
      box && {
        planes: colour(painting, random),
        coverage,
        example: { box, kind: 'whole', fullExtent: true, ...angles },
      }
    );
  };
}
