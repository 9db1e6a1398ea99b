// JSON has no typed arrays: left to itself, it writes one as an object with a key for each index.

import { isFloat32Array } from './checks.ts';

/** Makes `JSON.stringify` write an object's typed arrays as lists. The method is hidden from copies and comparisons. */
export function withJsonLists<Data extends object>(data: Data): Data {
  const toList = (value: unknown): unknown => (ArrayBuffer.isView(value) ? [...(value as Float32Array)] : value);
  const toJSON = () => Object.fromEntries(Object.entries(data).map(([key, value]) => [key, toList(value)]));
  return Object.defineProperty(data, 'toJSON', { value: toJSON });
}

/** Floats from a list, or from either form that JSON gives a typed array. They are not copied if they are floats already. */
export function toFloats(values: ArrayLike<number>): Float32Array {
  if (isFloat32Array(values)) return values;
  return new Float32Array(values?.length === undefined ? Object.values(values ?? {}) : values);
}
