import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseSync } from '@swc/core';
import { root } from './workspace.ts';

const folder = join(root, 'tooling/benchmarks/src/suites');
const sourcesOf = (group) =>
  readdirSync(folder)
    .filter((file) => file.startsWith(group))
    .map((file) => readFileSync(join(folder, file), 'utf8'));

const nodesUnder = (node) =>
  typeof node === 'object' && node ? [node, ...Object.values(node).flatMap(nodesUnder)] : [];
const nodesIn = (source) => nodesUnder(parseSync(source, { syntax: 'typescript' }));

/** The names that are called, and not merely mentioned in a comment, a label or an import. */
const callsIn = (source) =>
  nodesIn(source)
    .filter(({ type }) => type === 'CallExpression' || type === 'NewExpression')
    .map(({ callee }) => callee.value);

test('a name counts only where it is called', () => {
  expect(callsIn("import { a } from 'x'; /* b() */ const c = 'd()'; e(() => new F());")).toEqual(['e', 'F']);
});

test.each(['features', 'appearance', 'geometry', 'pose', 'tracking', 'detection'])(
  'the benchmark calls every function that %s exports',
  async (name) => {
    const exported = Object.entries(await import(pathToFileURL(join(root, 'packages', name, 'dist/index.js')).href));
    const functions = exported.filter(([, value]) => typeof value === 'function').map(([key]) => key);
    const called = sourcesOf('algorithms').flatMap(callsIn);
    expect(functions.length).toBeGreaterThan(2);
    expect(functions.filter((key) => !called.includes(key))).toEqual([]);
  },
);

test('the benchmark runs every command', () => {
  const commands = readdirSync(join(root, 'apps/pipeline/src/commands')).map((file) => file.replace('.ts', ''));
  const firstWords = sourcesOf('commands')
    .flatMap(nodesIn)
    .filter(({ type }) => type === 'StringLiteral')
    .map(({ value }) => value.split(' ')[0]);
  expect(commands).toContain('detect');
  expect(commands.filter((command) => !firstWords.includes(command))).toEqual([]);
});
