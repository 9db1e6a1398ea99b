// Parsed here, as three.js's PLYLoader drops faces of over four corners, and gives a part of a text file that is cut
// short without a word. See three-loaders.test.ts.

import { InputError, type Mesh, type MeshMaterial } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { checkMeshSize, indexIn, MeshBuilder, withRoom } from './mesh-builder.ts';
import { parseMeasure, parseWord } from './mesh-lines.ts';
import type { ParseMeshOptions } from './options.ts';
import { AppearanceFiles } from './textures.ts';

type Getter = 'getInt8' | 'getUint8' | 'getInt16' | 'getUint16' | 'getInt32' | 'getUint32' | `getFloat${32 | 64}`;

interface Scalar {
  readonly names: readonly string[];
  readonly bytes: number;
  readonly getter: Getter;
}

interface Element {
  readonly name: string;
  readonly count: number;
  /** A list has the type of its length too. */
  readonly properties: { name: string; type: Scalar; lengthType?: Scalar }[];
}

const SCALARS: readonly Scalar[] = [
  { names: ['char', 'int8'], bytes: 1, getter: 'getInt8' },
  { names: ['uchar', 'uint8'], bytes: 1, getter: 'getUint8' },
  { names: ['short', 'int16'], bytes: 2, getter: 'getInt16' },
  { names: ['ushort', 'uint16'], bytes: 2, getter: 'getUint16' },
  { names: ['int', 'int32'], bytes: 4, getter: 'getInt32' },
  { names: ['uint', 'uint32'], bytes: 4, getter: 'getUint32' },
  { names: ['float', 'float32'], bytes: 4, getter: 'getFloat32' },
  { names: ['double', 'float64'], bytes: 8, getter: 'getFloat64' },
];
const MAX_HEADER_BYTES = 65_536;
const MAX_WORD_LENGTH = 400;
const [TAB, SPACE] = [9, 32];

function scalarNamed(name: string): Scalar {
  const scalar = SCALARS.find(({ names }) => names.includes(name));
  if (!scalar) throw new InputError(`the PLY header has the unknown type ${quote(name)}`);
  return scalar;
}

function parseHeader(bytes: Uint8Array): { format: string; elements: Element[]; textures: string[]; bodyAt: number } {
  // One character for each byte, so that a position in the text is one in the file.
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, MAX_HEADER_BYTES));
  const end = /^[ \t]*end_header[ \t]*(\r\n?|\n)/m.exec(start);
  if (!end) throw new InputError('this is not a PLY file: it has no "end_header" line');
  let format = '';
  const elements: Element[] = [];
  const textures: string[] = [];
  for (const line of new TextDecoder().decode(bytes.subarray(0, end.index)).split(/[\r\n]+/)) {
    const [keyword, ...words] = line.trim().split(/\s+/);
    if (keyword === 'format') format = words[0];
    if (keyword === 'comment' && /^TextureFile$/i.test(words[0])) textures.push(words.slice(1).join(' '));
    if (keyword === 'element') elements.push({ name: words[0], count: parseWord(words[1]), properties: [] });
    if (keyword !== 'property') continue;
    const property =
      words[0] === 'list'
        ? { name: words[3], type: scalarNamed(words[2]), lengthType: scalarNamed(words[1]) }
        : { name: words[1], type: scalarNamed(words[0]) };
    elements.at(-1)?.properties.push(property);
  }
  return { format, elements, textures, bodyAt: end.index + end[0].length };
}

interface BodyReader {
  next(type: Scalar): number;
  endRow(): void;
}

function textReader(body: Uint8Array): BodyReader {
  let at = 0;
  return {
    next() {
      while (body[at] <= SPACE) at++;
      let word = '';
      while (body[at] > SPACE && word.length < MAX_WORD_LENGTH) word += String.fromCharCode(body[at++]);
      if (!word) throw new InputError('the mesh is cut short');
      return parseMeasure(word);
    },
    // MeshLab writes rows with more values than its header lists.
    endRow() {
      while (body[at] >= SPACE || body[at] === TAB) at++;
    },
  };
}

function binaryReader(body: Uint8Array, format: string): BodyReader {
  if (!/^binary_(little|big)_endian$/.test(format)) throw new InputError(`unknown PLY format ${quote(format)}`);
  const view = new DataView(body.buffer, body.byteOffset, body.byteLength);
  const isLittle = format.includes('little');
  let at = 0;
  return {
    next({ bytes, getter }) {
      at += bytes;
      if (at > body.length) throw new InputError('the mesh is cut short');
      return view[getter](at - bytes, isLittle);
    },
    endRow() {},
  };
}

/** Calls `onRow` with each row's numbers and lists, by column. */
function forEachRow(
  { count, properties }: Element,
  body: BodyReader,
  onRow: (values: number[], lists: number[][]) => void,
): void {
  const values: number[] = [];
  const lists: number[][] = [];
  for (let row = 0; row < count && properties.length > 0; row++) {
    for (let column = 0; column < properties.length; column++) {
      const { type, lengthType } = properties[column];
      if (lengthType) {
        lists[column] = [];
        for (let left = body.next(lengthType); left > 0; left--) lists[column].push(body.next(type));
      } else values[column] = body.next(type);
    }
    body.endRow();
    onRow(values, lists);
  }
}

const columnOf = ({ properties }: Element, name: RegExp): number =>
  properties.findIndex((property) => name.test(property.name));

/** Reads a row's colour as bytes, if the element has one. */
function colourReader(element: Element): ((values: number[]) => [number, number, number]) | undefined {
  const [red, green, blue] = ['r(ed)?', 'g(reen)?', 'b(lue)?'].map((name) =>
    columnOf(element, new RegExp(`^(diffuse_)?${name}$`)),
  );
  if (Math.min(red, green, blue) < 0) return undefined;
  const { getter } = element.properties[red].type;
  const scale = getter.startsWith('getFloat') ? 255 : getter === 'getUint16' ? 1 / 257 : 1;
  return (values) => [
    Math.round(values[red] * scale),
    Math.round(values[green] * scale),
    Math.round(values[blue] * scale),
  ];
}

/** Adds the vertices, and returns their u and v if they have any. */
function readVertices(element: Element, body: BodyReader, mesh: MeshBuilder, appearance?: boolean): Float32Array {
  const [x, y, z, u, v] = [/^x$/, /^y$/, /^z$/, /^(s|u|texture_[su])$/, /^(t|v|texture_[tv])$/].map((name) =>
    columnOf(element, name),
  );
  const colourOf = appearance && colourReader(element);
  let pairs = new Float32Array(0);
  forEachRow(element, body, (values) => {
    mesh.addVertex(values[x], values[y], values[z]);
    if (colourOf) mesh.colourVertex(...colourOf(values));
    if (!appearance || u < 0 || v < 0) return;
    pairs = withRoom(pairs, 2 * mesh.vertexCount);
    pairs.set([values[u], values[v]], 2 * mesh.vertexCount - 2);
  });
  return pairs;
}

/** Adds the faces, and returns the colours of their own that they have, as materials. */
function readFaces(
  element: Element,
  body: BodyReader,
  mesh: MeshBuilder,
  pairs: Float32Array,
  textureCount: number,
): MeshMaterial[] {
  const [corners, coordinates, texture] = [/^vertex_ind(ex|ices)$/, /^texcoord$/, /^texnumber$/].map((name) =>
    columnOf(element, name),
  );
  const colourOf = textureCount === 0 && colourReader(element);
  const palette = new Map<number, number>();
  forEachRow(element, body, (values, lists) => {
    const face = lists[corners] ?? [];
    if (colourOf)
      mesh.material = indexIn(
        palette,
        colourOf(values).reduce((packed, byte) => (packed << 8) | (byte & 255), 0),
      );
    else mesh.material = values[texture] < textureCount ? values[texture] : 0;
    const stored =
      lists[coordinates] ?? (pairs.length > 0 ? face.flatMap((at) => [pairs[2 * at], pairs[2 * at + 1]]) : []);
    mesh.addFace(
      face,
      stored.map((value, i) => (i % 2 === 0 ? value : 1 - value)),
    );
  });
  return Array.from(palette.keys(), (packed) => ({ colour: [packed >> 16, (packed >> 8) & 255, packed & 255] }));
}

export async function parsePly(bytes: Uint8Array, options: ParseMeshOptions): Promise<Mesh> {
  const { format, elements, textures, bodyAt } = parseHeader(bytes);
  const countOf = (name: string): number => elements.find((element) => element.name === name)?.count ?? 0;
  checkMeshSize(countOf('face'), countOf('vertex'));
  const body = (format === 'ascii' ? textReader : binaryReader)(bytes.subarray(bodyAt), format);
  const builder = new MeshBuilder();
  let pairs: Float32Array = new Float32Array(0);
  let materials: MeshMaterial[] = [];
  for (const element of elements) {
    const corners = element.name === 'face' ? columnOf(element, /^vertex_ind(ex|ices)$/) : -1;
    if (element.name === 'vertex') pairs = readVertices(element, body, builder, options.appearance);
    else if (corners >= 0 && options.appearance) materials = readFaces(element, body, builder, pairs, textures.length);
    else forEachRow(element, body, (_, lists) => builder.addFace(lists[corners] ?? []));
  }
  const mesh = builder.finish();
  const files = new AppearanceFiles(options);
  for (const path of options.appearance ? textures : []) {
    const texture = mesh.textureCoordinates && (await files.readTexture(path));
    materials.push(texture ? { texture } : {});
  }
  return materials.length > 0 ? { ...mesh, materials } : mesh;
}
