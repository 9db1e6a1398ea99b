import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { writeStandIns } from './stand-ins.ts';
import { codeBlocks, readManifest, root, shell } from './workspace.ts';

const BIN = join(root, readManifest('.').bin.viewsphere);
const PAGES = ['README.md', 'CONTRIBUTING.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const read = (page) => readFileSync(join(root, page), 'utf8');
const helpOf = (...command) => spawnSync(process.execPath, [BIN, ...command, '--help'], { encoding: 'utf8' }).stdout;
const COMMANDS = [...helpOf().matchAll(/^ {2}([a-z]+) {2}/gm)]
  .map(([, name]) => name)
  .filter((name) => name !== 'help');
const HELP = new Map(COMMANDS.map((name) => [name, helpOf(name)]));

const examples = new Set(
  [helpOf(), ...HELP.values(), ...PAGES.flatMap((page) => codeBlocks(page, 'sh'))]
    .flatMap((text) => [
      ...text.replace(/\\\r?\n/g, ' ').matchAll(/^ *(?:npx )?(?:viewsphere|npm start --) ([^#>|\r\n]+)/gm),
    ])
    .map(([, line]) => line.trim()),
);

/** Too long to run here. Their own tests do, so it is enough that they accept their arguments and start. */
const LONG_COMMANDS = { train: /no such file/, demo: /^Rendering/, view: /^http:|^Wrote|running/ };

async function runExample(line) {
  const args = line.split(/ +/);
  const folder = folderWith();
  if (args[0] !== 'train') await writeStandIns(args, folder);
  const firstWords = args.includes('--help') ? undefined : LONG_COMMANDS[args[0]];
  // A documented port may be taken here.
  const more = firstWords && args[0] === 'view' ? ['--no-open', '--port', '0'] : [];
  const child = spawn(process.execPath, [BIN, ...args, ...more], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
    if (firstWords) child.kill();
  });
  const [status] = await closed;
  if (firstWords) expect(said).toMatch(firstWords);
  else expect({ status, said }).toMatchObject({ status: 0 });
}

for (const line of examples) {
  (line.includes('.mp4') ? needing('ffmpeg', test) : test)(`viewsphere ${line}`, () => runExample(line));
}

test('every command has an example, and the docs name each of its options', () => {
  expect(COMMANDS.length).toBeGreaterThan(7);
  const reference = read('docs/commands.md') + read('docs/viewer.md');
  for (const [name, help] of HELP) {
    expect([...examples].some((line) => line.startsWith(name))).toBe(true);
    const options = [...help.matchAll(/^ {2}(--?[\w-]+)/gm)].map(([, option]) => option);
    expect(options.filter((option) => option !== '-h' && !reference.includes(option))).toEqual([]);
  }
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
});

test('the TypeScript examples that stand alone type-check', () => {
  const programs = PAGES.flatMap((page) =>
    codeBlocks(page, 'ts')
      .filter((code) => code.startsWith('import'))
      .map((code, i) => [`${page.replaceAll('/', '-')}-${i}.mts`, code]),
  );
  expect(programs.length).toBeGreaterThan(0);
  const folder = folderWith(Object.fromEntries(programs));
  symlinkSync(join(root, 'tooling/checks/node_modules'), join(folder, 'node_modules'), 'junction');
  const options = '--noEmit --strict --module nodenext --target es2023 --types node';
  expect(
    shell(`"${join(root, 'node_modules/.bin/tsc')}" ${options} ${programs.map(([name]) => name).join(' ')}`, folder),
  ).toBe('');
});
