// The scripts of a page that is exported from Learn and track, by their paths in the viewer's site.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** All of three.js, so that whoever edits the page has it, and the few add-ons that the page uses. */
const THREE = `
  export * from 'three';
  export { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
  export { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
  export { clone } from 'three/addons/utils/SkeletonUtils.js';`;

export function pageLibraries() {
  const stdin = { contents: THREE, resolveDir: import.meta.dirname };
  const [three] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  const ours = ['web/viewsphere.min.js', 'three/viewsphere-three.min.js'].map((path) => [
    `page/${path.split('/')[1]}`,
    readFileSync(fileURLToPath(import.meta.resolve(`@viewsphere/${path}`))),
  ]);
  return [['page/three.min.js', three.contents], ...ours];
}
