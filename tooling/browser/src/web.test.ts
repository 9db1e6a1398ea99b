// The single files, loaded from another origin than the page's, with a rendered clip as the camera.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serveFiles, singleFiles, toPlanes, writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { boxOverlap, projectPoint } from '@viewsphere/core';
import { mean, median } from '@viewsphere/core/internal';
import { renderStreet } from '@viewsphere/scenes';
import { buildSync } from 'esbuild';
import { boxOf, near, pixelsOf, pointsOf } from './pixels.ts';
import { eventually, testInBoth, useViewer, viewsphere } from './session.ts';
import {
  clipFiles,
  countLiveTracks,
  countOpenFrames,
  expectBothTwins,
  plainPart,
  readScreen,
  standInCamera,
  swayingClip,
  twins,
} from './web-pages.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const POSTER = inRepository('examples/script-tag/poster.jpg');

const landscape = swayingClip({ width: 480, height: 360 });
const portrait = swayingClip({ width: 300, height: 400 });
const street = renderStreet(0, { width: 480, height: 320, cars: 1, azimuthsDegrees: [305] });

const part = plainPart({ width: 480, height: 360 });

/** In widths of the poster, which is 1.5 wide in the clip. */
const DOTS = [
  ['#ff00ff', [-0.3, 0.45, 0]],
  ['#00ffff', [0.25, -0.4, 0]],
];

/** A glTF file of a sheet 1 wide and 4/3 tall, with a picture on it. */
function texturedSheet(uri) {
  const corners = [
    [0, 1],
    [1, 1],
    [1, 0],
    [0, 0],
  ];
  const positions = corners.flatMap(([u, v]) => [u - 0.5, ((0.5 - v) * 4) / 3, 0]);
  const buffer = Buffer.from(Float32Array.from([...positions, ...corners.flat()]).buffer);
  const accessor = (byteOffset, type) => ({ bufferView: 0, byteOffset, componentType: 5126, count: 4, type });
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ mode: 6, attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri }],
    accessors: [accessor(0, 'VEC3'), accessor(48, 'VEC2')],
    bufferViews: [{ buffer: 0, byteLength: buffer.length }],
    buffers: [{ byteLength: buffer.length, uri: `data:;base64,${buffer.toString('base64')}` }],
  });
}

const pageWith = (scripts) => `<!doctype html>
<script type="importmap">{ "imports": { "three": "${scripts}three.module.js" } }</script>
<script type="module">
  import * as THREE from 'three';
  import * as web from '${scripts}viewsphere.min.js';
  import { createAnchors, createStage } from '${scripts}viewsphere-three.min.js';

  window.events = [];
  /** An app with its own renderer, whose camera is not at the origin. */
  function ownStage(session, { fit }) {
    const [renderer, scene, camera] = [new THREE.WebGLRenderer(), new THREE.Scene(), new THREE.PerspectiveCamera()];
    camera.translateZ(5).rotateY(1);
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    document.body.replaceChildren(renderer.domElement);
    renderer.domElement.style.cssText += 'position: fixed; inset: 0';
    const anchors = createAnchors(session, { renderer, scene, camera, fit });
    session.on('frame', () => renderer.render(scene, camera));
    return anchors;
  }

  window.begin = (options, fit, isOwn) => {
    window.session?.stop();
    window.stage?.dispose();
    window.session = web.createSession({ targets: 'poster.jpg', ...options });
    window.stage = (isOwn ? ownStage : createStage)(session, { fit });
    for (const [color, place] of ${JSON.stringify(DOTS)}) {
      const dot = new THREE.Mesh(new THREE.CircleGeometry(0.04), new THREE.MeshBasicMaterial({ color }));
      stage.anchor('poster').add(dot.translateX(place[0]).translateY(place[1]));
    }
    for (const name of ['found', 'lost', 'error']) session.on(name, (event) => events.push(event.reason ?? name));
    return session.start();
  };
  window.next = (session, name) => new Promise((resolve) => session.on(name, resolve));
  Object.assign(window, { THREE, createSession: web.createSession });
</script>`;

let [scripts, site] = [];
const session = useViewer(async ({ path }) => {
  writeCameraClip(
    path('clip.y4m'),
    landscape.map(({ image }) => image),
    10,
  );
  viewsphere('learn', POSTER, '--name', 'poster', '-o', path('poster.vsm'));
  const entryPoints = [inRepository('packages/web/dist/workers/take-frame.js')];
  scripts = await serveFiles(singleFiles());
  site = await serveFiles({
    ...(await clipFiles({ landscape, portrait, street: [street], twins: [twins()], part: [part] })),
    'models/poster.gltf': texturedSheet('../poster.jpg'),
    'index.html': pageWith(scripts.address),
    'bracket.stl': part.stl,
    'poster.jpg': readFileSync(POSTER),
    'poster.vsm': readFileSync(path('poster.vsm')),
    'cut.vsm': readFileSync(path('poster.vsm')).subarray(0, 5000),
    'car.vsm': readFileSync(inRepository('packages/models/car.vsm')),
    'take-frame.js': buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles[0].text,
  });
  return { clip: path('clip.y4m') };
});
afterAll(() => Promise.all([scripts?.close(), site?.close()]));

async function openPage(options?, prepare?) {
  const page = await session.open(undefined, {
    permissions: ['camera'],
    viewport: { width: 480, height: 360 },
    ...options,
  });
  const prepared = await prepare?.(page);
  await page.goto(site.address);
  await page.waitForFunction(() => window.begin);
  return prepare ? [page, prepared] : page;
}

/** The clip moves, so content that is drawn over any frame but its own is too far off. */
function expectDotsOnPoster(page, clip, layout?) {
  async function worstError() {
    const { screen, difference, truthOf } = await readScreen(page, clip, layout);
    expect(difference).toBeLessThan(6);
    const errors = DOTS.map(([colour, place]) => {
      const points = pointsOf(screen, near(colour, 20));
      const [x, y] = truthOf(place.map((value) => 1.5 * value));
      return Math.hypot(mean(points.map(([left]) => left + 0.5)) - x, mean(points.map(([, top]) => top + 0.5)) - y);
    });
    return (Math.max(...errors) * page.viewportSize().width) / screen.width;
  }
  return eventually(async () => {
    const errors = [await worstError(), await worstError()];
    expect(errors.filter((error) => !(error < 2))).toEqual([]);
  });
}

test('the single file is at most 100 KB gzipped', () => {
  expect(gzipSync(singleFiles()['viewsphere.min.js']).length).toBeLessThan(100_000);
});

testInBoth('a session copes with turning the phone, a hidden tab and an unplugged camera', async (browser) => {
  const page = await openPage({ browser });
  await page.evaluate(standInCamera);
  const play = (name) => page.evaluate((clip) => Object.assign(window, { clip }) && 0, [name, landscape.length]);
  const lastEvents = (...names) =>
    eventually(async () => expect((await page.evaluate(() => events)).slice(-names.length)).toEqual(names));
  await play('landscape');
  await page.evaluate(() => begin());
  await expectDotsOnPoster(page, landscape);
  // The tracker's filters work in seconds.
  expect(await page.evaluate(() => session.frame.timeSeconds)).toBeGreaterThan(0.1);
  await play('portrait');
  await page.setViewportSize({ width: 330, height: 480 });
  await expectDotsOnPoster(page, portrait);

  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await page.evaluate(hide, true);
  await lastEvents('found', 'lost');
  // A phone takes the camera from a hidden page.
  await page.evaluate(() => unplug());
  await page.evaluate(hide, false);
  await lastEvents('lost', 'found');
  await page.evaluate(() => unplug());
  await lastEvents('found', 'lost', 'disconnected');
  await page.evaluate(() => navigator.mediaDevices.dispatchEvent(new Event('devicechange')));
  await lastEvents('disconnected', 'found');
});

needing('chromium', describe)('in chromium', () => {
  test('content lies within 2 px of the truth: whole, cropped, after a resize, mirrored, contained and in an app', async () => {
    const page = await openPage({ deviceScaleFactor: 1.5 });
    await page.evaluate(() => begin());
    await expectDotsOnPoster(page, landscape);
    await page.setViewportSize({ width: 600, height: 280 });
    await expectDotsOnPoster(page, landscape);
    await page.setViewportSize({ width: 300, height: 480 });
    await expectDotsOnPoster(page, landscape);
    await page.evaluate(() => session.setSource('front'));
    await expectDotsOnPoster(page, landscape, { isMirrored: true });
    await page.evaluate(() => begin({ targets: 'poster.vsm' }, 'contain'));
    await expectDotsOnPoster(page, landscape, { fit: 'contain' });
    await page.evaluate(() => begin({ targets: 'poster.vsm', source: 'front' }, 'contain', true));
    await expectDotsOnPoster(page, landscape, { fit: 'contain', isMirrored: true });
  });

  test('each copy of an object gets an anchor of its own', async () => {
    const page = await openPage();
    await page.evaluate(standInCamera);
    await page.evaluate(async () => {
      window.clip = ['twins', 1];
      await begin({ targets: { name: 'twin', source: 'poster.jpg' } });
      const square = () =>
        new THREE.Mesh(new THREE.PlaneGeometry(1, 4 / 3), new THREE.MeshBasicMaterial({ color: 'magenta' }));
      stage.eachCopy('twin', (anchor) => anchor.add(square()));
    });
    await expectBothTwins(page);
  });

  test('a session starts straight from a mesh, and the real part hides what is behind it', async () => {
    const page = await openPage();
    await page.evaluate(standInCamera);
    expect(scripts.fetched).not.toContain('viewsphere-meshes.min.js');
    await page.evaluate(async () => {
      window.clip = ['part', 1];
      await begin({ targets: ['bracket.stl', 'poster.vsm'] });
      // A sphere round both the part and the camera fills the view, but for what the part hides.
      const paint = new THREE.MeshBasicMaterial({ color: 'magenta', side: THREE.BackSide });
      stage.anchor('bracket', { occludes: true }).add(new THREE.Mesh(new THREE.SphereGeometry(3000), paint));
    });
    const isMagenta = near('#ff00ff', 60);
    await eventually(async () => {
      const shown = boxOf(await pixelsOf(page), (...colour) => !isMagenta(...colour));
      expect(boxOverlap(shown, part.box)).toBeGreaterThan(0.9);
      expect(page.workers()).toHaveLength(1);
    });
  });

  test('new targets keep the camera, and a glTF mesh is learnt with the texture that lies beside it', async () => {
    const [page, liveTracks] = await openPage({}, countLiveTracks);
    await page.evaluate(async () => {
      await begin({ targets: { name: 'print', source: 'poster.jpg' } });
      await next(session, 'found');
      await session.setTargets('models/poster.gltf');
    });
    await expectDotsOnPoster(page, landscape);
    expect(await page.evaluate(() => session.objects.map(({ name, mesh }) => [name, mesh.triangles.length]))).toEqual([
      ['poster', 6],
    ]);
    expect(await page.evaluate(() => events.slice(0, 3))).toEqual(['found', 'lost', 'found']);
    expect([await liveTracks(), page.workers().length]).toEqual([{ live: 1, of: 1 }, 1]);
  });

  test("the app's own video element is searched, and plays on after the session stops", async () => {
    const [page, liveTracks] = await openPage({}, countLiveTracks);
    await page.evaluate(async () => {
      const srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
      window.video = Object.assign(document.createElement('video'), { muted: true, srcObject });
      await Promise.all([begin({ targets: 'poster.vsm', source: video }), video.play()]);
    });
    await expectDotsOnPoster(page, landscape);
    expect(await page.evaluate(() => session.stop() ?? video.paused)).toBe(false);
    expect(await liveTracks()).toEqual({ live: 1, of: 1 });
  });

  test('NV12, I420 and RGBA, in either range and turned, give the same planes and the same outline', async () => {
    const page = await openPage();
    const { image, outline } = landscape[0];
    const planes = toPlanes(image).map((plane) => [...plane]);
    const results = await page.evaluate(async ([y, u, v]) => {
      const { takeFrame } = await import('/take-frame.js');
      const [width, height] = [480, 360];
      const photo = await createImageBitmap(await (await fetch('landscape-0.png')).blob());
      const stretch = (plane, low, span, base) => plane.map((level) => base + ((level - low) * 255) / span);
      const full = [stretch(y, 16, 219, 0), stretch(u, 128, 224, 128), stretch(v, 128, 224, 128)];
      // A quarter turn anticlockwise, which a rotation of 90° undoes.
      const turn = (plane, step) => {
        const [columns, rows] = [width / step, height / step];
        return plane.map((_, i) => plane[(i % rows) * columns + columns - 1 - Math.floor(i / rows)]);
      };
      function frameOf(format, fullRange, rotation, timestamp) {
        if (format === 'RGBA') return new VideoFrame(photo, { timestamp });
        const stored = (fullRange ? full : [y, u, v]).map((plane, i) => (rotation ? turn(plane, i ? 2 : 1) : plane));
        const colour =
          format === 'I420' ? stored[1].concat(stored[2]) : stored[1].flatMap((one, i) => [one, stored[2][i]]);
        const [codedWidth, codedHeight] = rotation ? [height, width] : [width, height];
        const colorSpace = { fullRange, matrix: 'smpte170m', primaries: 'bt709', transfer: 'iec61966-2-1' };
        const settings = { format, codedWidth, codedHeight, colorSpace, rotation, timestamp };
        return new VideoFrame(Uint8ClampedArray.from(stored[0].concat(colour)), settings);
      }
      const unlike = (got, wanted) =>
        wanted.reduce((sum, level, i) => sum + Math.abs(level - got[i]), 0) / wanted.length;
      const rows = [];
      for (const kind of [
        ['RGBA'],
        ['I420', false],
        ['I420', true],
        ['NV12', false],
        ['NV12', true],
        ['NV12', false, 90],
      ]) {
        const [format, fullRange, rotation = 0] = kind;
        const frame = frameOf(format, fullRange, rotation, 0);
        const { data, chroma } = await takeFrame({ bitmap: frame.clone(), width, height });
        const planeError = chroma && Math.max(unlike(data, full[0]), unlike(chroma.u, u), unlike(chroma.v, v));

        const track = new MediaStreamTrackGenerator({ kind: 'video' });
        const writer = track.writable.getWriter();
        const feeding = setInterval(
          () => writer.write(new VideoFrame(frame, { timestamp: 1000 * performance.now() })),
          50,
        );
        const own = createSession({ targets: 'poster.vsm', source: new MediaStream([track]) });
        own.start();
        const { outline } = await next(own, 'found');
        rows.push({ kind: kind.join(), arrived: own.frame.image.format, planeError, outline });
        own.stop();
        clearInterval(feeding);
        frame.close();
      }
      return rows;
    }, planes);
    for (const { kind, arrived, planeError, outline: found } of results) {
      const error = Math.max(...found.map(([x, y], i) => Math.hypot(x - outline[i][0], y - outline[i][1])));
      const apart = Math.max(...found.flat().map((value, i) => Math.abs(value - results[0].outline.flat()[i])));
      expect({ kind, isRight: error < 1.5, isSame: apart < 0.5 }).toEqual({ kind, isRight: true, isSame: true });
      if (!/true$|false$/.test(kind)) continue;
      expect(arrived).toBe(kind.slice(0, 4));
      expect(planeError).toBeLessThan(3);
    }
    // Swapped colour planes would be this far off.
    expect(median(planes[1].map((level, i) => Math.abs(level - planes[2][i])))).toBeGreaterThan(6);
  });

  needing('ffmpeg', test)('a video file waits for its targets, and a canvas gets each frame', async () => {
    const page = await openPage();
    const encode = ['-v', 'error', '-i', session.clip, '-c:v', 'libvpx', '-b:v', '4M', '-f', 'webm', '-'];
    await page.route('**/clip.webm', (route) => route.fulfill({ body: execFileSync('ffmpeg', encode) }));
    await page.route('**/poster.vsm', (route) => sleep(2000).then(() => route.continue()));
    const first = await page.evaluate(async () => {
      const canvas = document.body.appendChild(document.createElement('canvas'));
      document.body.style.margin = 0;
      canvas.style.display = 'block';
      const own = createSession({ targets: 'poster.vsm', source: 'clip.webm', canvas });
      own.start();
      const { timeSeconds, sightings } = await next(own, 'frame');
      await new Promise((resolve) => own.video.addEventListener('ended', resolve));
      return { timeSeconds, sightings };
    });
    expect(first).toMatchObject({ timeSeconds: 0, sightings: [{ name: 'poster' }] });
    expect((await readScreen(page, landscape)).difference).toBeLessThan(8);
  });

  test('starting and stopping 50 times, at any moment, leaves no track, worker or frame open', async () => {
    const [page, liveTracks] = await openPage({}, countLiveTracks);
    const openFrames = await countOpenFrames(page);
    const { found, lost } = await page.evaluate(async () => {
      const own = createSession({ targets: 'poster.vsm' });
      const counts = { found: 0, lost: 0 };
      for (const name of ['found', 'lost']) own.on(name, () => counts[name]++);
      for (let round = 0; round < 50; round++) {
        const starting = own.start();
        const moments = [
          () => {},
          () => new Promise((resolve) => setTimeout(resolve, round)),
          () => starting,
          () => starting.then(() => own.setSource(round % 2 ? 'front' : 'rear')),
          () => next(own, 'found'),
        ];
        await moments[round % 5]();
        own.stop();
        await starting;
      }
      return counts;
    });
    expect(found).toBeGreaterThanOrEqual(10);
    expect(lost).toBe(found);
    await eventually(async () => {
      const { live, of } = await liveTracks();
      expect([live, of, page.workers().length, await openFrames()]).toEqual([0, 60, 0, 0]);
    });
  });

  test('a start that fails says why and leaves nothing on', async () => {
    const [page, liveTracks] = await openPage({}, countLiveTracks);
    const failure = (targets) =>
      page.evaluate(
        (targets) =>
          createSession({ targets })
            .start()
            .catch((error) => `${error.name}: ${error.message}`),
        targets,
      );
    expect(await failure('gone.jpg')).toBe('InputError: gone.jpg: it could not be fetched: the server answered 404');
    expect(await failure('index.html')).toMatch('InputError: index.html: this is not a picture');
    expect(await failure('cut.vsm')).toMatch('ModelError: cut.vsm: the model is cut short');
    expect(await failure(['poster.vsm', 'poster.jpg'])).toMatch('two targets hold an object named "poster"');
    await eventually(async () => expect([(await liveTracks()).live, page.workers().length]).toEqual([0, 0]));
  });

  test('the detector is fetched only for a class, and an anchor stands on its object in metres', async () => {
    const page = await openPage();
    expect(scripts.fetched).not.toContain('viewsphere-classes.min.js');
    await page.evaluate(standInCamera);
    const car = await page.evaluate(async () => {
      window.clip = ['street', 1];
      await begin({ targets: ['poster.vsm', 'car.vsm'] });
      const found = await next(session, 'found');
      const body = new THREE.BoxGeometry(...found.size);
      stage.anchor('car').add(new THREE.Mesh(body, new THREE.MeshBasicMaterial({ color: 'magenta' })));
      return found;
    });
    const [{ box }] = street.cars;
    expect(car).toMatchObject({ name: 'car', copy: 0, viewpoint: { name: 'front-right' } });
    expect(boxOverlap(car.box, box)).toBeGreaterThan(0.6);
    // Seen from the front right, the nose is to the right of the tail and nearer.
    const camera = { focalPixels: car.focalPixels, centre: [240, 160] };
    const [nose, tail] = [2, -2].map((z) => projectPoint(camera, car.pose, [0, 0, z]));
    expect([nose[0] > tail[0], car.pose.rotation[8] < 0]).toEqual([true, true]);
    await page.setViewportSize({ width: 480, height: 320 });
    await eventually(async () =>
      expect(boxOverlap(boxOf(await pixelsOf(page), near('#ff00ff', 20)), box)).toBeGreaterThan(0.55),
    );
  });
});
