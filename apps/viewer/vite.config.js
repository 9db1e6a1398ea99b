import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { pageLibraries } from './page-libraries.js';

const MODELS = join(import.meta.dirname, 'node_modules/@viewsphere/models');
/** The page may load its own files and nothing else. */
const POLICY =
  "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; object-src 'none'; base-uri 'none'";

/** The shipped models and their list, by their paths in the site. The first is the one that the page starts with. */
function modelFiles() {
  const files = readdirSync(MODELS).filter((file) => file.endsWith('.vsm'));
  const names = files.map((file) => basename(file, '.vsm')).sort((a, b) => (b === 'car') - (a === 'car'));
  const list = names.map((name) => ({ name, kind: 'class', path: `models/${name}.vsm` }));
  const models = files.map((file) => [`models/${file}`, readFileSync(join(MODELS, file))]);
  return new Map([['models.json', JSON.stringify(list)], ...models]);
}

const extraFiles = () => [...modelFiles(), ...pageLibraries()];

const shippedFiles = {
  name: 'shipped-files',
  generateBundle() {
    for (const [fileName, source] of extraFiles()) this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    for (const [path, content] of extraFiles()) middlewares.use(`/${path}`, (_, response) => response.end(content));
  },
};

const contentPolicy = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
};

export default defineConfig({
  base: './',
  plugins: [shippedFiles, contentPolicy],
  worker: { format: 'es' },
  build: { license: { fileName: 'licences.txt' }, chunkSizeWarningLimit: 1000 },
});
