import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './workspace.ts';

const folder = join(root, 'tooling/benchmarks/src/suites');
const textOf = (group) =>
  readdirSync(folder)
    .filter((file) => file.startsWith(group))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('');

test.each(['features', 'appearance', 'geometry', 'pose', 'tracking', 'detection'])(
  'the benchmark uses every function that %s exports',
  async (name) => {
    const exported = Object.entries(await import(pathToFileURL(join(root, 'packages', name, 'dist/index.js')).href));
    const functions = exported.filter(([, value]) => typeof value === 'function').map(([key]) => key);
    expect(functions.length).toBeGreaterThan(2);
    expect(functions.filter((key) => !new RegExp(`\\b${key}\\b`).test(textOf('algorithms')))).toEqual([]);
  },
);

test('the benchmark runs every command', () => {
  const commands = readdirSync(join(root, 'apps/pipeline/src/commands')).map((file) => file.replace('.ts', ''));
  expect(commands).toContain('detect');
  expect(commands.filter((command) => !textOf('commands').includes(`'${command}`))).toEqual([]);
});
