// Compiles each file at the top of assembly/ to one WebAssembly module, embedded in src/generated/ with its types.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';

const FLAGS = '-O3 --enable simd --runtime stub --noAssert --use abort= --bindings raw --initialMemory 1'.split(' ');
const OUTPUT = 'src/generated';
/** A change to one of these compiles every module again. */
const TOOLS = ['compile.js', 'rotate-loops.js', 'package.json'];

/** A file's text and that of all it imports. */
function sourcesOf(path) {
  const text = readFileSync(path, 'utf8');
  const imports = [...text.matchAll(/from '(\.[^']+)'/g)].map(([, name]) => posix.join(path, '..', `${name}.ts`));
  return [text, ...imports.flatMap(sourcesOf)];
}

async function compile(entry) {
  const { default: asc } = await import('assemblyscript/asc');
  const { rotateLoops } = await import('./rotate-loops.js');
  const files = {};
  const { error } = await asc.main([entry, ...FLAGS, '--outFile', 'module.wasm'], {
    stderr: process.stderr,
    transforms: [rotateLoops],
    writeFile: (name, content) => {
      files[basename(name)] = content;
    },
  });
  if (error) process.exit(1);
  return { wasm: files['module.wasm'], declarations: files['module.d.ts'] };
}

function embed(name, { wasm, declarations }) {
  const camelCase = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  // An unmanaged class is passed as its address.
  const plain = declarations.replace(/__Record\d+<\w+>/g, 'number');
  const functions = [...plain.matchAll(/export function (.+);/g)].map(([, signature]) => `  ${signature};`);
  return `import type { KernelModule } from '../kernel.ts';

export interface Exports {
${functions.join('\n')}
}

export const ${camelCase}Module: KernelModule<Exports> = { base64: '${Buffer.from(wasm).toString('base64')}' };
`;
}

mkdirSync(OUTPUT, { recursive: true });
const entries = readdirSync('assembly').filter((file) => file.endsWith('.ts'));
for (const file of readdirSync(OUTPUT)) if (!entries.includes(file)) rmSync(join(OUTPUT, file));
for (const file of entries) {
  const entry = `assembly/${file}`;
  const inputs = [...TOOLS.map((tool) => readFileSync(tool, 'utf8')), ...sourcesOf(entry)];
  const stamp = `// Generated from ${entry} (${createHash('sha256').update(inputs.join()).digest('hex').slice(0, 16)}).\n`;
  const target = join(OUTPUT, file);
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) continue;
  writeFileSync(target, stamp + embed(basename(file, '.ts'), await compile(entry)));
}
