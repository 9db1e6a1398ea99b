// Installs the packed tarballs outside the checkout, and builds and runs each example there.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveFiles, writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { boxAround, boxOverlap } from '@viewsphere/core';
import { buildSync } from 'esbuild';
import { packAll } from '../../scripts/tarballs.js';
import { boxOf } from './pixels.ts';
import { eventually, useViewer } from './session.ts';
import {
  clipFiles,
  countLiveTracks,
  expectBothTwins,
  readScreen,
  standInCamera,
  swayingClip,
  twins,
} from './web-pages.ts';

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url));
/** Each example's file that holds its code. */
const SOURCES = { 'script-tag': 'index.html', vite: 'main.js', react: 'main.jsx', aframe: 'index.html' };
/** The cube's corners in the clip, where the poster is 1.5 wide. */
const CUBE = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i & 1 ? 0.375 : -0.375, i & 2 ? 0.375 : -0.375, i & 4 ? 0.75 : 0]);
const isMagenta = (red, green, blue) => red > 60 && blue > 60 && green < 0.15 * red && Math.abs(red - blue) < 20;

const clip = swayingClip({ width: 480, height: 360 });
const session = useViewer(({ path }) => {
  writeCameraClip(
    path('clip.y4m'),
    clip.map(({ image }) => image),
    10,
  );
  return { clip: path('clip.y4m') };
});

/** Runs a command as a user would: the settings of the package manager that runs the tests do not reach it. */
function shell(command, folder = '', more = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_(?!EXTRA_CA_CERTS))/i.test(name),
  );
  const env = { ...Object.fromEntries(own), ...more };
  return execSync(`${command} 2>&1`, { cwd: session.path('app', folder), env, encoding: 'utf8' });
}

function filesIn(folder, base = folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(base, path).replaceAll('\\', '/'), readFileSync(path)]));
}

/** One install serves all four, since each would take as long. */
function install() {
  cpSync(EXAMPLES, session.path('app'), {
    recursive: true,
    filter: (path) => !/node_modules|dist$/.test(relative(EXAMPLES, path)),
  });
  const manifests = Object.keys(SOURCES).map((name) => JSON.parse(readFileSync(join(EXAMPLES, name, 'package.json'))));
  const { vite } = manifests[1].devDependencies;
  const dependencies = Object.assign({ vite, webpack: '^5' }, ...manifests.map((one) => one.dependencies));
  // A-Frame's source takes this from GitHub, and only its ready bundle is used.
  const overrides = { 'three-bmfont-text': '^3' };
  writeFileSync(session.path('app/package.json'), JSON.stringify({ type: 'module', dependencies, overrides }));
  const tarballs = packAll(session.path('tarballs'), ['core', 'web', 'three']);
  shell(`npm install --prefer-offline --no-audit --no-fund ${tarballs.map((path) => `"${path}"`).join(' ')}`);
}

function served(name, ...packages) {
  const libraries = packages.map((path) => filesIn(session.path('app/node_modules', path), session.path('app')));
  return Object.assign(filesIn(session.path('app', name)), ...libraries);
}

function builtByVite(name, env?) {
  shell('node ../node_modules/vite/bin/vite.js build', name, env);
  return filesIn(session.path('app', name, 'dist'));
}

function builtByWebpack() {
  const settings = "{ mode: 'production', entry: './main.js', optimization: { minimize: false }, performance: false }";
  const script = `import webpack from 'webpack'; webpack(${settings}, (_, stats) => console.log(stats.toString('errors-warnings')));`;
  writeFileSync(session.path('app/vite/pack.js'), script);
  expect(shell('node pack.js', 'vite').trim()).toBe('webpack compiled successfully');
  const [page, poster] = ['index.html', 'public/poster.jpg'].map((name) => readFileSync(join(EXAMPLES, 'vite', name)));
  return { ...filesIn(session.path('app/vite/dist')), 'index.html': page, 'poster.jpg': poster };
}

const SITES = {
  'script-tag': () => served('script-tag', 'three/build', '@viewsphere'),
  vite: () => builtByVite('vite'),
  // Only a development build mounts twice in strict mode.
  react: () => builtByVite('react', { NODE_ENV: 'development' }),
  aframe: () => served('aframe', 'aframe/dist', '@viewsphere'),
  'vite, through webpack,': builtByWebpack,
};

const REACT_COPIES = `
  import { Canvas } from '@react-three/fiber';
  import { Copies, useSession, Viewsphere } from '@viewsphere/three/react';
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';

  window.inSight = 0;
  function Spy() {
    window.session = useSession();
  }
  window.root = createRoot(document.querySelector('div'));
  window.show = (name) => root.render(
    <StrictMode>
      <Canvas style={{ position: 'fixed', inset: 0 }} frameloop="demand" flat>
        <Viewsphere targets={{ name, source: 'poster.jpg' }}>
          <Spy />
          <Copies name="twin" onFound={() => inSight++} onLost={() => inSight--}>
            <mesh><planeGeometry args={[1, 4 / 3]} /><meshBasicMaterial color="magenta" /></mesh>
          </Copies>
        </Viewsphere>
      </Canvas>
    </StrictMode>,
  );`;

const AFRAME_COPIES = `<!doctype html>
  <script src="node_modules/aframe/dist/aframe-master.min.js"></script>
  <script type="module" src="node_modules/@viewsphere/three/dist/viewsphere-aframe.min.js"></script>
  <script>
    window.events = [];
    for (const name of ['found', 'lost']) addEventListener(name, ({ target, detail }) => events.push([name, target.id, detail.copy].join()));
    addEventListener('viewsphere-error', ({ detail }) => events.push(detail.name));
  </script>
  <a-scene viewsphere="targets: poster.jpg; autoStart: false" xr-mode-ui="enabled: false" renderer="antialias: false">
    <a-plane id="a" viewsphere-anchor="name: poster; copy: 0" height="1.333" material="shader: flat; color: magenta"></a-plane>
    <a-plane id="b" viewsphere-anchor="name: poster; copy: 1" height="1.333" material="shader: flat; color: magenta"></a-plane>
  </a-scene>`;

/** Runs `body` on a page whose camera shows the poster twice, and lets it see the state of each camera that was opened. */
async function withTwins(files, body) {
  const poster = readFileSync(join(EXAMPLES, 'aframe/poster.jpg'));
  const site = await serveFiles({ ...files, ...(await clipFiles({ twins: [twins()] })), 'poster.jpg': poster });
  try {
    const page = await session.open(undefined, { viewport: { width: 480, height: 360 } });
    await page.goto(site.address);
    await page.evaluate(standInCamera);
    await page.evaluate(() => Object.assign(window, { clip: ['twins', 1] }) && 0);
    await body(page, () => page.evaluate(() => cameraTracks.map(({ readyState }) => readyState)));
  } finally {
    await site.close();
  }
}

test.each(Object.entries(SOURCES))('at most 15 lines of the %s example are about us', (name, file) => {
  const lines = readFileSync(join(EXAMPLES, name, file), 'utf8').split('\n');
  const ours = lines.filter((line) => /viewsphere|session|anchor|error|message|poster/i.test(line));
  expect(ours.length).toBeGreaterThan(4);
  expect(ours.length).toBeLessThanOrEqual(15);
});

needing('chromium', describe)('from the tarballs', () => {
  beforeAll(install, 600_000);

  test('every entry point can be imported on a server, and React renders the page there', () => {
    const script = `
      import '@viewsphere/three';
      import '@viewsphere/three/aframe';
      import { Canvas } from '@react-three/fiber';
      import { Viewsphere } from '@viewsphere/three/react';
      import { createSession } from '@viewsphere/web';
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      createSession({ targets: 'poster.jpg' }).stop();
      console.log(renderToString(createElement(Canvas, null, createElement(Viewsphere, { targets: 'poster.jpg' }))));`;
    writeFileSync(session.path('app/server.js'), script);
    expect(shell('node server.js')).toMatch('<canvas');
  });

  test.each(Object.keys(SITES))(
    'the %s example keeps a cube on the poster, or says that the camera was refused',
    async (name) => {
      const site = await serveFiles(SITES[name]());
      try {
        const page = await session.open(undefined, { viewport: { width: 400, height: 360 } });
        const liveTracks = await countLiveTracks(page);
        await page.goto(site.address);
        await page.getByRole('alert').getByText('The camera was refused').waitFor();
        await page.context().grantPermissions(['camera']);
        await page.reload();
        await eventually(async () => {
          const { screen, difference, truthOf } = await readScreen(page, clip);
          expect(difference).toBeLessThan(12);
          expect(boxOverlap(boxOf(screen, isMagenta), boxAround(CUBE.map(truthOf)))).toBeGreaterThan(0.8);
        });
        expect(await liveTracks()).toEqual({ live: 1, of: 1 });
      } finally {
        await site.close();
      }
    },
  );

  test('React puts children on every copy, changes its targets on one camera, and loses all on unmounting', () => {
    const stdin = { contents: REACT_COPIES, loader: 'jsx', resolveDir: session.path('app') };
    const [{ text }] = buildSync({ stdin, bundle: true, jsx: 'automatic', write: false }).outputFiles;
    return withTwins(
      { 'index.html': '<div></div><script src="main.js"></script>', 'main.js': text },
      async (page, cameras) => {
        const state = () => page.evaluate(() => [inSight, ...session.objects.map(({ name }) => name)]);
        await page.evaluate(() => show('twin'));
        await expectBothTwins(page);
        expect(await state()).toEqual([2, 'twin']);
        await page.evaluate(() => show('other'));
        await eventually(async () => expect(await state()).toEqual([0, 'other']));
        await page.evaluate(() => show('twin'));
        await expectBothTwins(page);
        expect(await cameras()).toEqual(['live']);
        await page.evaluate(() => root.unmount());
        await eventually(async () => expect([await state(), await cameras()]).toEqual([[0], ['ended']]));
      },
    );
  });

  test('A-Frame waits to be started, tells each entity of its copy, and reports a target that fails', () =>
    withTwins({ ...SITES.aframe(), 'index.html': AFRAME_COPIES }, async (page, cameras) => {
      const scene = page.locator('a-scene');
      const takeEvents = () => page.evaluate(() => events.splice(0).sort());
      await page.waitForFunction(() => document.querySelector('a-scene').components.viewsphere?.session);
      expect(await cameras()).toEqual([]);
      await scene.evaluate((element) => element.components.viewsphere.session.start());
      await expectBothTwins(page);
      expect(await takeEvents()).toEqual(['found,a,0', 'found,b,1']);
      await scene.evaluate((element) => element.setAttribute('viewsphere', 'targets', ['gone.jpg']));
      await page.waitForFunction(() => events.length === 3);
      expect([await takeEvents(), await cameras()]).toEqual([['InputError', 'lost,a,0', 'lost,b,1'], ['live']]);
      await scene.evaluate((element) => element.removeAttribute('viewsphere'));
      expect(await cameras()).toEqual(['ended']);
    }));
});
