import type { Quantised } from '@viewsphere/appearance/internal';
import type { ModelFile, Tensor } from '@viewsphere/core';
import { takeTensor } from '@viewsphere/core/internal';

export function quantisedTensors(
  name: string,
  { weights, scales, biases }: Quantised<Int8Array | Int16Array>,
): Record<string, Tensor> {
  return { [`${name}.weights`]: weights, [`${name}.scales`]: scales, [`${name}.biases`]: biases };
}

export function takeQuantised<Type extends 'I8' | 'I16'>(
  file: ModelFile,
  name: string,
  type: Type,
  outputs: number,
  length: number,
): Quantised<Tensor<Type>> {
  return {
    weights: takeTensor(file, `${name}.weights`, type, length),
    scales: takeTensor(file, `${name}.scales`, 'F32', outputs),
    biases: takeTensor(file, `${name}.biases`, 'F32', outputs),
  };
}

/** Tables are summed as 16-bit numbers, and stored as bytes if they fit. */
export function tableTensors(name: string, tables: Quantised<Int16Array>): Record<string, Tensor> {
  const fits = tables.weights.every((weight) => Math.abs(weight) <= 127);
  return quantisedTensors(name, fits ? { ...tables, weights: Int8Array.from(tables.weights) } : tables);
}

export function takeTables(file: ModelFile, name: string, outputs: number, length: number): Quantised<Int16Array> {
  if (file.tensors[`${name}.weights`]?.BYTES_PER_ELEMENT !== 1)
    return takeQuantised(file, name, 'I16', outputs, length);
  const tables = takeQuantised(file, name, 'I8', outputs, length);
  return { ...tables, weights: new Int16Array(tables.weights) };
}
