import { ModelError } from './errors.ts';
import { decodeModelFile, encodeModelFile, takeTensor } from './model-file.ts';

const model = {
  kind: 'class',
  formatVersion: 1,
  settings: { name: 'vélo "checksum":"' },
  tensors: { bytes: Uint8Array.of(1, 2, 3), weights: Float32Array.of(0.5, Number.NaN) },
};
const bytes = encodeModelFile(model);

test('a model reads back, also from an unaligned place', () => {
  expect(decodeModelFile(Uint8Array.of(0, ...bytes).subarray(1))).toEqual(model);
});

test('the layout is that of safetensors', () => {
  const file = Buffer.from(bytes);
  const start = 8 + Number(file.readBigUInt64LE(0));
  const { __metadata__: metadata, ...entries } = JSON.parse(file.toString('utf8', 8, start));
  expect(Object.values(metadata).every((value) => typeof value === 'string')).toBe(true);
  expect(entries).toEqual({
    weights: { dtype: 'F32', shape: [2], data_offsets: [0, 8] },
    bytes: { dtype: 'U8', shape: [3], data_offsets: [8, 11] },
  });
  expect([file.readFloatLE(start), file.length - start]).toEqual([0.5, 11]);
});

test('every cut and every changed byte is refused', () => {
  for (let at = 0; at < bytes.length; at++) {
    expect(() => decodeModelFile(bytes.subarray(0, at))).toThrow(ModelError);
    expect(() => decodeModelFile(bytes.with(at, bytes[at] ^ 1))).toThrow(ModelError);
  }
});

test('a tensor is taken only with its type and length, and without NaN', () => {
  const file = decodeModelFile(bytes);
  expect([...takeTensor(file, 'bytes', 'U8', 3)]).toEqual([1, 2, 3]);
  for (const wanted of [
    ['bytes', 'I8'],
    ['bytes', 'U8', 4],
    ['weights', 'F32'],
    ['constructor', 'U8'],
  ]) {
    expect(() => takeTensor(file, ...wanted)).toThrow(ModelError);
  }
});
