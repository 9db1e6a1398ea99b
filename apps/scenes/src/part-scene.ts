import {
  type Box,
  clipBox,
  createRandom,
  type Image,
  type Mesh,
  type Pose,
  type PosedCamera,
  type Random,
  type Size,
  type Vector3,
} from '@viewsphere/core';
import {
  addScaled3,
  countChannels,
  cross3,
  dot3,
  multiply3,
  rotationAbout,
  scale3,
  transformVector,
  transpose3,
  unit3,
  withDefaults,
} from '@viewsphere/core/internal';
import { createRasteriser } from '@viewsphere/geometry';
import { normaliseMesh } from '@viewsphere/geometry/internal';
import { paintShelves } from './backdrop.ts';
import { Canvas } from './canvas.ts';
import type { Colour } from './colour.ts';
import { extentIn } from './placement.ts';

export interface PartSceneOptions {
  /** Chooses the lights, the stains and the noise. */
  readonly seed?: number;
  /** Red, green and blue from 0 to 255, for a mesh without vertex colours. */
  readonly colour?: Colour;
  /** How unevenly the surface is lit and worn, as a share of its brightness. */
  readonly stains?: number;
  /** The strength of highlights, from 0 to 1. */
  readonly gloss?: number;
}

export const PART_SCENE_DEFAULTS = { seed: 0, colour: [60, 130, 210] as Colour, stains: 0.05, gloss: 0.15 };

export interface PartScene {
  /** The part over a backdrop, as RGB. */
  render(backdrop: Image, camera: PosedCamera): { image: Image; box: Box };
  /** Where a part that tumbles freely is at some time, with its radius about `radiusPixels` in the middle of the image. */
  poseAt(timeSeconds: number, focalPixels: number, radiusPixels: number): Pose;
}

const randomDirection = (random: Random): Vector3 => unit3([random.normal(), random.normal(), random.normal()]);

/** Shelves of coloured things, as RGBA. */
export function renderShelves(size: Size, seed = 0): Image {
  const canvas = new Canvas(size);
  paintShelves(canvas, createRandom(seed));
  return canvas.toImage(2, createRandom(seed, 1));
}

/** Shades a mesh by two lights, with highlights and stains that its learnt model knows nothing of. */
export function createPartScene(mesh: Mesh, options?: PartSceneOptions): PartScene {
  const { seed, colour, stains, gloss } = withDefaults(PART_SCENE_DEFAULTS, options);
  const random = createRandom(seed);
  const { centre, radius } = normaliseMesh(mesh);
  const rasteriser = createRasteriser(mesh);
  const lights = [0, 1].map(() => unit3(addScaled3([0, -0.4, -0.8], randomDirection(random), 0.8)));
  const waves = [3, 5, 9, 17].map((cycles) => scale3(randomDirection(random), cycles / radius));
  const [ambient, start, ...axes] = [
    random.between(0.25, 0.5),
    ...[0, 1, 2].map(() => randomDirection(random)),
  ] as const;
  const corner = (at: number): Vector3 => {
    const vertex = 3 * mesh.triangles[at];
    return [mesh.positions[vertex], mesh.positions[vertex + 1], mesh.positions[vertex + 2]];
  };

  /** The face's red, green and blue under lights that are given in the mesh's frame. */
  function shadeFace(triangle: number, [key, fill, eye]: Vector3[]): number[] {
    const [a, b, c] = [0, 1, 2].map((k) => corner(3 * triangle + k));
    const either = unit3(cross3(addScaled3(b, a, -1), addScaled3(c, a, -1)));
    const normal = scale3(either, Math.sign(dot3(either, eye)));
    const lit =
      ambient + (0.95 - ambient) * (0.8 * Math.max(0, dot3(normal, key)) + 0.35 * Math.max(0, dot3(normal, fill)));
    const shine = 255 * gloss * Math.max(0, dot3(normal, unit3(addScaled3(key, eye, 1)))) ** 24;
    return colour.map(
      (own, channel) => lit * (mesh.colours?.[3 * mesh.triangles[3 * triangle] + channel] ?? own) + shine,
    );
  }

  function render(backdrop: Image, camera: PosedCamera): { image: Image; box: Box } {
    const { width, height } = backdrop;
    const channels = countChannels(backdrop);
    const data = new Uint8ClampedArray(3 * width * height);
    for (let i = 0; i < width * height; i++)
      for (let k = 0; k < 3; k++) data[3 * i + k] = backdrop.data[channels * i + (k % channels)];
    const box = extentIn(camera, mesh.positions);
    const [left, top, across, down] = clipBox([box[0] - 2, box[1] - 2, box[2] + 4, box[3] + 4], backdrop).map(
      Math.floor,
    );
    if (across < 1 || down < 1) return { image: { data, width, height }, box };
    // Rendered at twice the size, and each pixel is then a blurred mean of 4×4 samples.
    const [columns, rows] = [2 * across + 2, 2 * down + 2];
    const { triangles, points } = rasteriser.render({
      ...{ pose: camera.pose, width: columns, height: rows, focalPixels: 2 * camera.focalPixels },
      centre: [2 * (camera.centre[0] - left) + 1, 2 * (camera.centre[1] - top) + 1],
    });
    const towards = [...lights, unit3(scale3(camera.pose.translation, -1))].map((light) =>
      transformVector(transpose3(camera.pose.rotation), light),
    );
    const faces = new Map<number, number[]>();
    for (let pixel = 0; pixel < across * down; pixel++) {
      const [x, y] = [pixel % across, Math.floor(pixel / across)];
      const sums = [0, 0, 0];
      let [covered, seen] = [0, 0];
      for (let tap = 0; tap < 16; tap++) {
        const sample = (2 * y + (tap >> 2)) * columns + 2 * x + (tap & 3);
        const triangle = triangles[sample];
        if (triangle < 0) continue;
        const face = faces.get(triangle) ?? shadeFace(triangle, towards);
        faces.set(triangle, face);
        for (let k = 0; k < 3; k++) sums[k] += face[k] / 16;
        [covered, seen] = [covered + 1 / 16, 3 * sample];
      }
      if (covered === 0) continue;
      const point: Vector3 = [points[seen], points[seen + 1], points[seen + 2]];
      const wear = 1 + (stains / 2) * waves.reduce((total, wave, i) => total + Math.sin(dot3(wave, point) + i), 0);
      const [at, noise] = [3 * ((top + y) * width + left + x), 2 * random.normal()];
      for (let k = 0; k < 3; k++) data[at + k] = (1 - covered) * data[at + k] + wear * sums[k] + covered * noise;
    }
    return { image: { data, width, height }, box };
  }

  function poseAt(timeSeconds: number, focalPixels: number, radiusPixels: number): Pose {
    const turns = [
      scale3(start, 2),
      scale3(axes[0], 1.1 * timeSeconds),
      scale3(axes[1], 1.2 * Math.sin(0.9 * timeSeconds)),
    ];
    const rotation = turns.map((turn) => rotationAbout(...turn)).reduce(multiply3);
    const distance = ((focalPixels * radius) / radiusPixels) * (1 + 0.15 * Math.sin(0.7 * timeSeconds));
    const middle: Vector3 = [
      1.6 * radius * Math.sin(1.1 * timeSeconds),
      0.9 * radius * Math.sin(1.7 * timeSeconds),
      distance,
    ];
    return { rotation, translation: addScaled3(middle, transformVector(rotation, centre), -1) };
  }

  return { render, poseAt };
}
