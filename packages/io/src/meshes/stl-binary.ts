import type { Mesh } from '@viewsphere/core';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { checkShape } from './mesh-builder.ts';
import { linearToByte } from './textures.ts';

/** `bytes` end with the last facet: that is how three.js tells a binary file whose header starts with "solid". */
export function parseBinaryStl(bytes: Uint8Array, appearance = false): Mesh {
  const whole = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
  const { position, color } = new STLLoader().parse(whole.buffer as ArrayBuffer).attributes;
  const triangles = new Uint32Array(position.count);
  for (let i = 0; i < triangles.length; i++) triangles[i] = i;
  const shape = { positions: position.array as Float32Array, triangles };
  checkShape(shape);
  return appearance && color ? { ...shape, colours: new Uint8Array(color.array.map(linearToByte)) } : shape;
}
