// Installs the tarballs, and the repository itself, into empty folders, as each kind of user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';
import { packAll } from '../../scripts/tarballs.js';
import { codeBlocks, PACKAGES, readManifest, root, shell } from './workspace.ts';

const SLOW = 600_000;
const tarballs = packAll(join(folderWith(), 'dist'));
const tarballOf = (name) => tarballs.find((path) => new RegExp(`^${name}-\\d`).test(basename(path)));
const tool = (name, folder = root) => `"${join(folder, 'node_modules', '.bin', name)}"`;
const checks = join(root, 'tooling', 'checks');

function install(sources, env?) {
  const folder = folderWith({ 'package.json': '{"private": true, "type": "module"}' });
  shell(
    `npm install --prefer-offline --no-audit --no-fund ${sources.map((source) => `"${source}"`).join(' ')}`,
    folder,
    env,
  );
  return folder;
}

function withDependencies(name) {
  const names = Object.keys(readManifest(`packages/${name}`).dependencies ?? {});
  return [
    name,
    ...names.flatMap((other) => (other.startsWith('@viewsphere/') ? withDependencies(basename(other)) : [])),
  ];
}

/** Bundles a script for browsers, with no settings at all, and gives the code. */
function bundle(folder, script) {
  writeFileSync(join(folder, 'index.html'), `<script type="module" src="/${script}"></script>`);
  expect(shell(`${tool('vite', checks)} build --outDir site 2>&1`, folder)).not.toMatch(/externalized|warning/i);
  const assets = join(folder, 'site', 'assets');
  return readdirSync(assets)
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join('');
}

test('there is a tarball for the command and for every package, and publint passes each', () => {
  expect(tarballs).toHaveLength(PACKAGES.length + 1);
  for (const tarball of tarballs)
    expect(shell(`${tool('publint', checks)} run "${tarball}" --strict`, root)).toMatch('All good');
});

test.each(PACKAGES)(
  '%s works alone',
  (name) => {
    const own = [...new Set(withDependencies(name))].map((each) => tarballOf(`viewsphere-${each}`));
    // npm brings three.js as a peer, but its types come apart from it.
    const folder = install(name === 'three' ? [...own, '@types/three'] : own);
    writeFileSync(join(folder, 'example.ts'), codeBlocks(`packages/${name}/README.md`, 'ts')[0]);
    shell(`${tool('tsc')} --strict --module nodenext --target es2023 --skipLibCheck false example.ts`, folder);
    expect(shell('node example.js', folder)).toMatch(/\S/);

    const installed = readdirSync(join(folder, 'node_modules'), { recursive: true });
    expect(installed.some((file) => file.endsWith('.node'))).toBe(name === 'io');
    if (name !== 'io') expect(bundle(folder, 'example.js')).toMatch('console.log');
  },
  SLOW,
);

describe('all the tarballs together', () => {
  let folder: string;
  beforeAll(() => {
    folder = install(tarballs);
  }, SLOW);

  test.each([
    ['core', 'boxOverlap'],
    ['tracking', 'createKalmanFilter'],
    ['detection', 'evaluateDetections'],
    ['io/portable', 'parseCoco'],
  ])('importing only %s: %s leaves the rest out', (entry, name) => {
    writeFileSync(join(folder, 'one.js'), `import { ${name} } from '@viewsphere/${entry}'; console.log(${name});`);
    expect(bundle(folder, 'one.js').length).toBeLessThan(12_000);
  });

  test('give a working command', () => expectWorkingCommand(folder, true), SLOW);
});

async function expectWorkingCommand(folder, withDemo) {
  const viewsphere = tool('viewsphere', folder);
  if (withDemo) expect(shell(`${viewsphere} demo`, folder)).toMatch(/AP\s+\d/);
  await writeImage(join(folder, 'photo.jpg'), renderStreet(1, { azimuthsDegrees: [50] }).image);
  expect(JSON.parse(shell(`${viewsphere} detect car photo.jpg --threshold 0`, folder)).detections[0].class).toBe('car');

  const bin = join(folder, 'node_modules/viewsphere', readManifest('.').bin.viewsphere);
  const server = spawn(process.execPath, [bin, 'view', '--port', '0', '--no-open'], { cwd: folder });
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const page = await fetch(/http:\S+/.exec(String(said))[0]);
    expect(await page.text()).toMatch('<script');
  } finally {
    server.kill();
  }
}

needing('git', test)(
  'installing from git gives a working command',
  async () => {
    // The working tree, not the last commit, is what is being tested.
    const repository = folderWith();
    shell('git init -q', repository);
    const git = `git --git-dir "${join(repository, '.git')}" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false`;
    shell(`${git} add -A && ${git} commit -qm Snapshot`, root);
    // The same sources were built a moment ago, so their cache is shared.
    const folder = install([`git+${pathToFileURL(repository)}`], { TURBO_CACHE_DIR: join(root, '.turbo', 'cache') });
    await expectWorkingCommand(folder, false);
  },
  SLOW,
);
