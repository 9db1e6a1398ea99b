// Flat artwork as the textured mesh of the can or the box that it is printed on.
import { type Image, InputError, type Mesh, type Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  checkPositive,
  countChannels,
  cross3,
  quote,
  scale3,
  withDefaults,
} from '@viewsphere/core/internal';

export interface WrapOptions {
  /** How far the artwork goes round, up to 360. */
  readonly degrees?: number;
  readonly diameter?: number;
}

export const WRAP_DEFAULTS = { degrees: 360, diameter: 1 };

/** Each face's outward normal, and the direction in which its artwork is upright. */
const FACES = {
  front: [
    [0, 0, 1],
    [0, 1, 0],
  ],
  back: [
    [0, 0, -1],
    [0, 1, 0],
  ],
  left: [
    [-1, 0, 0],
    [0, 1, 0],
  ],
  right: [
    [1, 0, 0],
    [0, 1, 0],
  ],
  top: [
    [0, 1, 0],
    [0, 0, -1],
  ],
  bottom: [
    [0, -1, 0],
    [0, 0, 1],
  ],
} as const;

export type BoxFace = keyof typeof FACES;
export const BOX_FACES = Object.keys(FACES) as readonly BoxFace[];

/** Strips of a cylinder this narrow are within 0.02% of round. */
const STRIP_DEGREES = 3;
/** Texture coordinates of 1 would wrap round to 0. */
const ALMOST_ONE = 1 - 1e-6;

interface Quad {
  /** Top left, top right, bottom right and bottom left, from outside. */
  readonly corners: readonly Vector3[];
  readonly artwork?: Image;
  /** The part of the artwork's width that it shows. */
  readonly span?: readonly [from: number, to: number];
}

function joinQuads(quads: readonly Quad[]): Mesh {
  const artworks = [...new Set(quads.map(({ artwork }) => artwork))];
  const order = [0, 3, 2, 0, 2, 1];
  const textureCoordinates = quads.flatMap(({ span = [0, 1] }) =>
    order.flatMap((corner) => [
      Math.min(ALMOST_ONE, span[corner === 1 || corner === 2 ? 1 : 0]),
      corner < 2 ? 0 : ALMOST_ONE,
    ]),
  );
  return {
    positions: Float32Array.from(quads.flatMap(({ corners }) => corners.flat())),
    triangles: Uint32Array.from(quads.flatMap((_, quad) => order.map((corner) => 4 * quad + corner))),
    textureCoordinates: Float32Array.from(textureCoordinates),
    materials: artworks.map((texture) => (texture ? { texture } : {})),
    triangleMaterials: Uint32Array.from(quads.flatMap(({ artwork }) => [0, 1].map(() => artworks.indexOf(artwork)))),
  };
}

/**
 * A label round a cylinder that is as tall as the label. +Y is the axis, +Z comes out of the label's middle, and the
 * origin is the cylinder's middle.
 *
 * @example
 * const model = learnMesh('cola', wrapArtwork(label, { degrees: 240, diameter: 0.066 }));
 */
export function wrapArtwork(artwork: Image, options?: WrapOptions): Mesh {
  const { degrees, diameter } = withDefaults(WRAP_DEFAULTS, options);
  countChannels(artwork);
  checkPositive('the diameter', diameter);
  if (!(degrees >= 10 && degrees <= 360))
    throw new InputError(`a label goes from 10 to 360 degrees round, not ${quote(degrees)}`);
  const radius = diameter / 2;
  const top = (((radius * degrees * Math.PI) / 180) * artwork.height) / artwork.width / 2;
  const at = (angle: number, y: number): Vector3 => [
    radius * Math.sin((angle * Math.PI) / 180),
    y,
    radius * Math.cos((angle * Math.PI) / 180),
  ];
  const strips = (from: number, across: number, printed?: Image): Quad[] => {
    const count = Math.ceil(across / STRIP_DEGREES);
    return Array.from({ length: count }, (_, i): Quad[] => {
      const [left, right] = [from + (across * i) / count, from + (across * (i + 1)) / count];
      const side = [at(left, top), at(right, top), at(right, -top), at(left, -top)];
      const lids = [top, -top].map((y): Quad => ({ corners: [[0, y, 0], [0, y, 0], at(right, y), at(left, y)] }));
      return [{ corners: side, artwork: printed, span: [i / count, (i + 1) / count] }, ...lids];
    }).flat();
  };
  return joinQuads([...strips(-degrees / 2, degrees, artwork), ...strips(degrees / 2, 360 - degrees)]);
}

/**
 * A box of a width, height and depth, with artwork on any of its faces. +X is to the right as one faces the front, +Y
 * is up, +Z comes out of the front, and the origin is the box's middle. The top's artwork is upright with the front
 * below it, and the bottom's with the front above it, as on the unfolded box.
 *
 * @example
 * const model = learnMesh('biscuits', boxArtwork({ front, top }, [0.258, 0.189, 0.075]));
 */
export function boxArtwork(faces: Partial<Record<BoxFace, Image>>, size: Vector3): Mesh {
  if (size?.length !== 3) throw new InputError("a box's size is its width, height and depth");
  for (const length of size) checkPositive("each of a box's sides", length);
  const given = Object.entries(faces ?? {}).filter(([, artwork]) => artwork);
  if (given.length === 0) throw new InputError('a box needs artwork on at least one face');
  for (const [face, artwork] of given) {
    if (!Object.hasOwn(FACES, face)) throw new InputError(`${quote(face)} is not a face: use ${BOX_FACES.join(', ')}`);
    countChannels(artwork);
  }
  const stretch = ([x, y, z]: Vector3): Vector3 => scale3([x * size[0], y * size[1], z * size[2]], 0.5);
  return joinQuads(
    BOX_FACES.map((face) => {
      const [normal, up] = FACES[face];
      const right = cross3(up, normal);
      const corners = [
        [-1, 1],
        [1, 1],
        [1, -1],
        [-1, -1],
      ].map(([x, y]) => stretch(addScaled3(addScaled3(normal, right, x), up, y)));
      const artwork = faces[face];
      const [width, height] = [right, up].map((axis) => 2 * Math.hypot(...stretch(axis)));
      // Bleed and rough cropping change the proportions a little. Much more means a wrong size, face or turn.
      if (artwork && Math.abs(Math.log((artwork.width * height) / (artwork.height * width))) > Math.log(1.25)) {
        throw new InputError(
          `the ${face} is ${Number(width.toPrecision(4))} by ${Number(height.toPrecision(4))}, but its artwork is ${artwork.width}×${artwork.height} pixels: check the size's order (width, height, depth), and that the artwork is upright`,
        );
      }
      return { corners, artwork };
    }),
  );
}
