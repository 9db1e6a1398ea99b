import { InputError, type Mesh } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import { parseWord } from './mesh-lines.ts';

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

function parseHeader(bytes: Uint8Array): { format: string; elements: Element[]; bodyAt: number } {
  // One character for each byte, so that a position in the text is one in the file.
  const start = String.fromCharCode(...bytes.subarray(0, MAX_HEADER_BYTES));
  const end = /^[ \t]*end_header[ \t]*(\r\n?|\n)/m.exec(start);
  if (!end) throw new InputError('this is not a PLY file: it has no "end_header" line');
  let format = '';
  const elements: Element[] = [];
  for (const line of start.slice(0, end.index).split(/[\r\n]+/)) {
    const [keyword, ...words] = line.trim().split(/\s+/);
    if (keyword === 'format') format = words[0];
    if (keyword === 'element') elements.push({ name: words[0], count: parseWord(words[1]), properties: [] });
    if (keyword !== 'property') continue;
    const property =
      words[0] === 'list'
        ? { name: words[3], type: scalarNamed(words[2]), lengthType: scalarNamed(words[1]) }
        : { name: words[1], type: scalarNamed(words[0]) };
    elements.at(-1)?.properties.push(property);
  }
  return { format, elements, bodyAt: end.index + end[0].length };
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
      // Scanners write "nan" for normals. The builder refuses it in a position.
      return /^-?nan/i.test(word) ? Number.NaN : parseWord(word);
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

export function parsePly(bytes: Uint8Array): Mesh {
  const { format, elements, bodyAt } = parseHeader(bytes);
  const countOf = (name: string): number => elements.find((element) => element.name === name)?.count ?? 0;
  checkMeshSize(countOf('face'), countOf('vertex'));
  const body = bytes.subarray(bodyAt);
  const { next, endRow } = format === 'ascii' ? textReader(body) : binaryReader(body, format);
  const mesh = new MeshBuilder();
  for (const { name, count, properties } of elements) {
    const [x, y, z] = ['x', 'y', 'z'].map((axis) => properties.findIndex((property) => property.name === axis));
    const corners = properties.findIndex((property) => /^vertex_ind(ex|ices)$/.test(property.name));
    const values: number[] = [];
    for (let row = 0; row < count && properties.length > 0; row++) {
      properties.forEach(({ type, lengthType }, column) => {
        if (!lengthType) {
          values[column] = next(type);
          return;
        }
        const list: number[] = [];
        for (let left = next(lengthType); left > 0; left--) list.push(next(type));
        if (name === 'face' && column === corners) mesh.addFace(list);
      });
      endRow();
      if (name === 'vertex') mesh.addVertex(values[x], values[y], values[z]);
    }
  }
  return mesh.finish();
}
