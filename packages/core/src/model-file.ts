// A model is one safetensors file: a 64-bit header length, a JSON header, then the tensors' little-endian bytes.
import crc32 from 'crc-32';
import { LimitError, ModelError } from './errors.ts';

const TENSOR_TYPES = {
  F64: Float64Array,
  F32: Float32Array,
  U32: Uint32Array,
  I32: Int32Array,
  U16: Uint16Array,
  I16: Int16Array,
  U8: Uint8Array,
  I8: Int8Array,
};

export type TensorType = keyof typeof TENSOR_TYPES;
export type Tensor<Type extends TensorType = TensorType> = (typeof TENSOR_TYPES)[Type]['prototype'];
export type ModelKind = 'class' | 'instance';

export interface ModelFile {
  readonly kind: ModelKind;
  readonly formatVersion: number;
  /** Any JSON: the settings that the model was trained with, and whatever else is too small for a tensor. */
  readonly settings: unknown;
  readonly tensors: Readonly<Record<string, Tensor>>;
}

interface TensorEntry {
  dtype: TensorType;
  shape: number[];
  data_offsets: [number, number];
}

export const MAX_MODEL_BYTES = 1_000_000_000;
const LENGTH_BYTES = 8;
const CHECKSUM_KEY = '"checksum":"';
const BLANK_CHECKSUM = '00000000';

/** The CRC-32 of the whole file, taken with the checksum's own digits as zeros. */
function checksum(bytes: Uint8Array, digitsAt: number): string {
  const parts = [
    bytes.subarray(0, digitsAt),
    new TextEncoder().encode(BLANK_CHECKSUM),
    bytes.subarray(digitsAt + BLANK_CHECKSUM.length),
  ];
  const crc = parts.reduce((running, part) => crc32.buf(part, running), 0);
  return (crc >>> 0).toString(16).padStart(BLANK_CHECKSUM.length, '0');
}

function findChecksumDigits(header: string): number {
  const before = header.slice(0, header.indexOf(CHECKSUM_KEY) + CHECKSUM_KEY.length);
  return LENGTH_BYTES + new TextEncoder().encode(before).length;
}

/** Goes by the type's name, because `instanceof` fails on arrays from another realm. */
function typeOf(tensor: Tensor): TensorType {
  const types = Object.keys(TENSOR_TYPES) as TensorType[];
  return types.find((type) => TENSOR_TYPES[type].name === tensor[Symbol.toStringTag]) ?? 'U8';
}

/** Writes a model's settings and arrays as one safetensors file with a checksum, which `decodeModelFile` reads. */
export function encodeModelFile({ kind, formatVersion, settings, tensors }: ModelFile): Uint8Array {
  const metadata = {
    checksum: BLANK_CHECKSUM,
    kind,
    formatVersion: String(formatVersion),
    settings: JSON.stringify(settings),
  };
  // Widest elements first keeps every tensor aligned, as the format allows no gaps.
  const ordered = Object.entries(tensors).sort(([, a], [, b]) => b.BYTES_PER_ELEMENT - a.BYTES_PER_ELEMENT);
  const entries: Record<string, TensorEntry> = {};
  let size = 0;
  for (const [name, tensor] of ordered) {
    entries[name] = { dtype: typeOf(tensor), shape: [tensor.length], data_offsets: [size, size + tensor.byteLength] };
    size += tensor.byteLength;
  }
  const header = JSON.stringify({ __metadata__: metadata, ...entries });
  const headerBytes = new TextEncoder().encode(header);
  const start = LENGTH_BYTES + Math.ceil(headerBytes.length / 8) * 8;
  const bytes = new Uint8Array(start + size).fill(' '.charCodeAt(0), LENGTH_BYTES, start);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(start - LENGTH_BYTES), true);
  bytes.set(headerBytes, LENGTH_BYTES);
  for (const [name, { buffer, byteOffset, byteLength }] of ordered) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), start + entries[name].data_offsets[0]);
  }
  const digitsAt = findChecksumDigits(header);
  bytes.set(new TextEncoder().encode(checksum(bytes, digitsAt)), digitsAt);
  return bytes;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ModelError('the model is damaged: its header cannot be read');
  }
}

function readTensor(name: string, entry: TensorEntry, data: Uint8Array): Tensor {
  const Type = Object.hasOwn(TENSOR_TYPES, entry?.dtype) ? TENSOR_TYPES[entry.dtype] : undefined;
  const [from, to] = Array.isArray(entry?.data_offsets) ? entry.data_offsets : [];
  if (!Type || from === undefined || to === undefined || !Number.isInteger(from) || from < 0 || !(to >= from)) {
    throw new ModelError(`the model is damaged: its tensor ${JSON.stringify(name)} is malformed`);
  }
  if (to > data.length || (to - from) % Type.BYTES_PER_ELEMENT !== 0) {
    throw new ModelError('the model is cut short: copy or download it again');
  }
  // A copy, since the caller's bytes may be unaligned or reused.
  return new Type(new Uint8Array(data.subarray(from, to)).buffer);
}

/** Reads and checks a model file. With `expected`, it also refuses the other kind and newer formats. */
export function decodeModelFile(
  source: Uint8Array | ArrayBuffer,
  expected?: Pick<ModelFile, 'kind' | 'formatVersion'>,
): ModelFile {
  const bytes = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  if (bytes.length > MAX_MODEL_BYTES)
    throw new LimitError(`the model is over the limit of ${MAX_MODEL_BYTES / 1e9} GB`);
  if (bytes[LENGTH_BYTES] !== '{'.charCodeAt(0)) throw new ModelError('this is not a viewsphere model');
  const start = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (start > MAX_MODEL_BYTES) throw new ModelError('this is not a viewsphere model');
  if (start > bytes.length) throw new ModelError('the model is cut short: copy or download it again');

  const header = new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, start));
  const { __metadata__, ...entries } = parseJson(header) as Record<string, unknown>;
  const metadata = (__metadata__ ?? {}) as Record<string, string>;
  const { kind } = metadata;
  if (kind !== 'class' && kind !== 'instance') throw new ModelError('this is not a viewsphere model');
  const data = bytes.subarray(start);
  let unclaimedBytes = data.length;
  const tensors = Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => {
      const tensor = readTensor(name, entry as TensorEntry, data);
      unclaimedBytes -= tensor.byteLength;
      if (unclaimedBytes < 0) throw new ModelError('the model is damaged: its tensors overlap');
      return [name, tensor];
    }),
  );
  if (metadata.checksum !== checksum(bytes, findChecksumDigits(header))) {
    throw new ModelError('the model is damaged: its checksum does not match its content');
  }

  const formatVersion = Number(metadata.formatVersion);
  if (!Number.isInteger(formatVersion) || formatVersion < 1) {
    throw new ModelError('the model is damaged: it has no format version');
  }
  if (expected && kind !== expected.kind) {
    throw new ModelError(
      kind === 'class'
        ? 'this is a class model, made by train: use it with detect'
        : 'this is an instance model, made by learn: use it with track',
    );
  }
  if (expected && formatVersion > expected.formatVersion) {
    throw new ModelError(
      `the model has format ${formatVersion}, and this version reads up to ${expected.formatVersion}: upgrade viewsphere`,
    );
  }
  return { kind, formatVersion, settings: parseJson(metadata.settings), tensors };
}

/** A tensor of a decoded file, checked for its type, its length if given, and NaN. */
export function takeTensor<Type extends TensorType>(
  file: ModelFile,
  name: string,
  type: Type,
  length?: number,
): Tensor<Type> {
  const tensor = Object.hasOwn(file.tensors, name) ? file.tensors[name] : undefined;
  if (!tensor || typeOf(tensor) !== type || (length !== undefined && tensor.length !== length)) {
    throw new ModelError(`the model is damaged: its tensor "${name}" is missing or has the wrong shape`);
  }
  if (type.startsWith('F') && !tensor.every(Number.isFinite)) {
    throw new ModelError(`the model is damaged: its tensor "${name}" holds values that are not numbers`);
  }
  return tensor as Tensor<Type>;
}
