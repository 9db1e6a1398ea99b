// Bundles each worker into a module that exports its code as text, and then the package into files for a script tag.
// Text passes through any bundler untouched, and starts a worker even if the script came from another origin.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { collectLicences } from '@viewsphere/config/licences';
import { build } from 'esbuild';

const SETTINGS = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning', metafile: true };
/** Workers that most pages never need get a file of their own, beside viewsphere.min.js. */
const LAZY_WORKERS = ['classes', 'meshes'];

/** The glTF library imports these only in its reader for Node, which is never called. */
const external = ['node:fs', 'node:path'];
/** The mesh readers use a little of three.js. Its source modules can be left out one by one, which its build cannot. */
const threeSource = {
  name: 'three-source',
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^three$/ }, ({ kind, resolveDir }) =>
      resolve('three/src/Three.Core.js', { kind, resolveDir }),
    ),
};
const WORKER_SETTINGS = { ...SETTINGS, format: 'iife', write: false, external, plugins: [threeSource] };

const inputs = {};
mkdirSync('dist/embedded', { recursive: true });
for (const name of readdirSync('src/embedded').map((file) => file.replace('.d.ts', ''))) {
  const entryPoints = [`dist/workers/${name}.js`];
  const { outputFiles, metafile } = await build({ ...WORKER_SETTINGS, entryPoints });
  const code = `export default ${JSON.stringify(outputFiles[0].text)};\n`;
  writeFileSync(`dist/embedded/${name}.js`, code);
  if (LAZY_WORKERS.includes(name)) writeFileSync(`dist/viewsphere-${name}.min.js`, code);
  Object.assign(inputs, metafile.inputs);
}
writeFileSync('dist/licences.txt', collectLicences({ inputs }));

const lazyWorkers = {
  name: 'lazy-workers',
  setup({ onResolve }) {
    for (const name of LAZY_WORKERS) {
      const filter = new RegExp(`/embedded/${name}\\.js$`);
      onResolve({ filter }, () => ({ path: `./viewsphere-${name}.min.js`, external: true }));
    }
  },
};
await build({
  ...SETTINGS,
  entryPoints: ['dist/index.js'],
  outfile: 'dist/viewsphere.min.js',
  format: 'esm',
  plugins: [lazyWorkers],
});
