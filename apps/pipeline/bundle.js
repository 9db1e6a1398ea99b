// Bundles the command into dist/, in chunks that load on demand, so that each command starts with only what it uses.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { collectLicences } from '@viewsphere/config/licences';
import { context } from 'esbuild';

const { version, dependencies } = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
cpSync('../viewer/dist', 'dist/viewer', { recursive: true });
const bundler = await context({
  entryPoints: { main: 'src/main.ts', worker: 'src/workers/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The root package installs what cannot be bundled: native code, and WebAssembly that is loaded from a file.
  external: Object.keys(dependencies),
  define: { VERSION: JSON.stringify(version) },
  // Bundled CommonJS libraries need `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  // Minifying leaves less to parse at start-up. Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  logLevel: 'warning',
});
if (process.argv.includes('--watch')) {
  await bundler.watch();
} else {
  const { metafile } = await bundler.rebuild();
  writeFileSync('dist/licences.txt', collectLicences(metafile));
  await bundler.dispose();
}
