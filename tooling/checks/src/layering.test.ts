import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { PACKAGES, readManifest, root } from './workspace.ts';

/** The packages that each may import. Apps may import any package. */
const BELOW = {
  core: [],
  kernels: ['core'],
  features: ['core', 'kernels'],
  appearance: ['core', 'kernels', 'features'],
  geometry: ['core', 'kernels'],
  pose: ['core', 'kernels', 'geometry'],
  tracking: ['core', 'kernels', 'features', 'geometry', 'pose'],
  detection: ['core', 'kernels', 'features', 'appearance', 'geometry', 'pose'],
  io: ['core', 'kernels'],
  models: ['core', 'detection'],
  web: ['core', 'kernels', 'tracking', 'detection', 'io'],
  three: ['core', 'web'],
};
/** Plain JavaScript that runs anywhere. Only io, three and the apps may use others. */
const PORTABLE_LIBRARIES = ['crc-32', 'ml-kmeans', 'ml-matrix'];

const importsOf = (source) =>
  [...source.matchAll(/(?:\bfrom |^import |\bimport\(|\brequire\(|import\.meta\.url\)\()'([^']+)'/gm)].map(
    ([, name]) => name,
  );

/** Why a file may not import something, or undefined. */
function faultOf(file, specifier) {
  const [area, own] = file.split('/');
  if (specifier.startsWith('.')) {
    return posix.join(file, '..', specifier).startsWith(`${area}/${own}/`) ? undefined : 'reaches out of its package';
  }
  const [, target, subpath = ''] = /^@viewsphere\/([^/]+)(.*)/.exec(specifier) ?? [];
  if (!target)
    return area === 'apps' || ['io', 'three'].includes(own) || PORTABLE_LIBRARIES.includes(specifier)
      ? undefined
      : 'is not portable';
  // The demo and the viewer's sample are rendered.
  if (area === 'apps' && target === 'scenes') return undefined;
  if (!(area === 'apps' ? PACKAGES : BELOW[own]).includes(target)) return 'runs against the layering';
  const entry = `.${subpath.replace(/\?.*/, '')}`;
  const entries = Object.keys(readManifest(`packages/${target}`).exports);
  return entries.some((key) => new RegExp(`^${key.replace('*', '.*')}$`).test(entry)) ? undefined : 'is no entry point';
}

const sourceFiles = ['packages', 'apps'].flatMap((area) =>
  readdirSync(join(root, area))
    .filter((name) => existsSync(join(root, area, name, 'src')))
    .flatMap((name) =>
      readdirSync(join(root, area, name, 'src'), { recursive: true })
        .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
        .map((file) => `${area}/${name}/src/${file.replaceAll('\\', '/')}`),
    ),
);
const importsIn = (file) => importsOf(readFileSync(join(root, file), 'utf8'));

test('every import follows the layering', () => {
  expect(Object.keys(BELOW)).toEqual(expect.arrayContaining(PACKAGES));
  const imports = sourceFiles.flatMap((file) => importsIn(file).map((name) => [file, name, faultOf(file, name)]));
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(([, , fault]) => fault)).toEqual([]);
});

test.each([
  ['packages/appearance/src/a.ts', "import { x } from '@viewsphere/geometry';", 'runs against the layering'],
  ['packages/core/src/a.ts', "export * from '@viewsphere/kernels';", 'runs against the layering'],
  ['packages/pose/src/a.ts', "await import('node:fs');", 'is not portable'],
  ['packages/pose/src/a.ts', "import '../../core/src/box.ts';", 'reaches out of its package'],
  ['apps/viewer/src/a.ts', "import x from '@viewsphere/io/dist/text.js';", 'is no entry point'],
])('in %s, %s %s', (file, line, fault) => {
  expect(faultOf(file, importsOf(line)[0])).toBe(fault);
});

test("io's portable entry points reach neither Node nor native code", () => {
  const files = new Set(['packages/io/src/portable.ts', 'packages/io/src/internal.ts']);
  for (const file of files) {
    for (const name of importsIn(file)) {
      if (name.startsWith('.')) files.add(posix.join(file, '..', name));
      else expect(`${file}: ${name}`).not.toMatch(/: (node:|sharp|draco)/);
    }
  }
  expect(files.size).toBeGreaterThan(10);
});

test('no file imports itself through others, but for types', () => {
  const valueImports = (file) =>
    importsOf(readFileSync(join(root, file), 'utf8').replace(/^(import|export) type [^;]+;/gm, ''))
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(file, '..', name));
  // Files that import nothing that is left are taken away, until only circles and what leads to them remain.
  const left = new Map(sourceFiles.map((file) => [file, valueImports(file)]));
  for (let before = Infinity; left.size < before; ) {
    before = left.size;
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});
