import fc from 'fast-check';
import { ModelError } from './errors.ts';
import { decodeModelFile, encodeModelFile, takeTensor } from './model-file.ts';

const file = {
  kind: 'class',
  formatVersion: 2,
  settings: { name: 'Größe "checksum":"x"' },
  tensors: { bytes: Int8Array.of(1, -2, 3), floats: Float32Array.of(0.5, -1), none: new Uint16Array() },
};
const bytes = encodeModelFile(file);

test('a model comes back whole, also from an unaligned view', () => {
  const shifted = Uint8Array.of(0, ...bytes).subarray(1);
  expect(decodeModelFile(shifted)).toEqual(file);
});

test('the layout is that of safetensors', () => {
  const length = Number(new DataView(bytes.buffer).getBigUint64(0, true));
  const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(bytes.subarray(8, 8 + length)));
  expect(Object.values(__metadata__).map((value) => typeof value)).toEqual(['string', 'string', 'string', 'string']);
  expect(entries.floats).toEqual({ dtype: 'F32', shape: [2], data_offsets: [0, 8] });
  expect(entries.bytes).toEqual({ dtype: 'I8', shape: [3], data_offsets: [8, 11] });
  expect(new DataView(bytes.buffer).getFloat32(8 + length, true)).toBe(0.5);
  expect(bytes).toHaveLength(8 + length + 11);
});

test('any changed byte and any cut is refused', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(() => decodeModelFile(bytes.map((byte, i) => (i === at ? byte ^ flip : byte)))).toThrow(ModelError);
      expect(() => decodeModelFile(bytes.subarray(0, at))).toThrow(ModelError);
    }),
    { numRuns: 500 },
  );
});

test('the wrong kind, a newer format and a wrong tensor are named', () => {
  expect(() => decodeModelFile(bytes, { kind: 'instance', formatVersion: 2 })).toThrow('use it with detect');
  expect(() => decodeModelFile(bytes, { kind: 'class', formatVersion: 1 })).toThrow('upgrade viewsphere');
  expect(() => takeTensor(decodeModelFile(bytes), 'floats', 'F32', 3)).toThrow('"floats"');
});
