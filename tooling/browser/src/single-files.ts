import { readdirSync, readFileSync } from 'node:fs';

const BUILT = new URL('../../../packages/three/dist/', import.meta.url);

/** The files for a script tag, and three.js, by their names. */
export function singleFiles(): Record<string, Uint8Array> {
  const ours = readdirSync(BUILT).filter((name) => name.endsWith('.min.js'));
  const three = ['three.module.js', 'three.core.js'];
  return Object.fromEntries([
    ...ours.map((name) => [name, readFileSync(new URL(name, BUILT))]),
    ...three.map((name) => [name, readFileSync(new URL(`../node_modules/three/build/${name}`, BUILT))]),
  ]);
}
