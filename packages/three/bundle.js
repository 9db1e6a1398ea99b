// Writes the files for a script tag. They take three.js from the page, and the session from viewsphere.min.js, which is
// copied beside them so that one folder has all that a page needs.
import { copyFileSync, readdirSync } from 'node:fs';
import { build } from 'esbuild';

const webFolder = new URL('.', import.meta.resolve('@viewsphere/web'));
for (const file of readdirSync(webFolder).filter((name) => /\.min\.js$|^licences/.test(name)))
  copyFileSync(new URL(file, webFolder), `dist/${file}`);

const webBeside = {
  name: 'web-beside',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@viewsphere\/web$/ }, () => ({ path: './viewsphere.min.js', external: true })),
};
await build({
  entryPoints: { 'viewsphere-three.min': 'dist/index.js', 'viewsphere-aframe.min': 'dist/aframe.js' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  external: ['three'],
  plugins: [webBeside],
  logLevel: 'warning',
});
