import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { serveFiles, writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { boxAround, boxOverlap, projectPoint } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { loadSharp } from '@viewsphere/io/internal/node';
import { createTarget, renderClipFrame, renderTargetView } from '@viewsphere/scenes';
import { unzipSync } from 'fflate';
import { boxOf, near, pixelsOf, shareAlike, stagePixels } from './pixels.ts';
import {
  button,
  choose,
  download,
  dragAcross,
  eventually,
  hand,
  heading,
  MARKUP,
  PHONE,
  screenFromPicture,
  swipe,
  testInBoth,
  useViewer,
  viewsphere,
} from './session.ts';
import { countOpenFrames, plainPart } from './web-pages.ts';

/** A glTF file that holds one unlit magenta triangle, 2 wide and 2 tall, seen from both sides. */
function magentaTriangle() {
  const corners = Buffer.from(Float32Array.of(-1, -1, 0, 1, -1, 0, 0, 1, 0).buffer);
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [
      { doubleSided: true, emissiveFactor: [1, 0, 1], pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] } },
    ],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${corners.toString('base64')}` }],
  });
}

/** The next video is not told of its first frame. */
function withholdFirstFrame() {
  const { prototype } = HTMLVideoElement;
  const { requestVideoFrameCallback } = prototype;
  prototype.requestVideoFrameCallback = () => Object.assign(prototype, { requestVideoFrameCallback });
}

const MAGENTA = near('#ff00ff', 25);
const SIZE = { width: 480, height: 360 };
const PORTRAIT = { width: 360, height: 480 };
const target = createTarget('poster', 1);
const frames = Array.from({ length: 8 }, (_, i) => renderClipFrame(target, i / 50, SIZE));
const later = renderClipFrame(target, 1.2, SIZE);
const other = renderTargetView(createTarget('poster', 5), SIZE);
const portrait = renderTargetView(target, PORTRAIT);
const part = plainPart(SIZE);
const box = frames[0].box.map(Math.round);

const session = useViewer(async ({ path }) => {
  writeCameraClip(
    path('clip.y4m'),
    [...frames, ...frames.toReversed()].map(({ image }) => image),
    10,
  );
  for (const [name, { image }] of Object.entries({ first: frames[0], later, other, portrait, part }))
    await writeImage(path(`${name}.png`), image);
  writeFileSync(path('unreadable.png'), 'not a photo');
  const [left, top, width, height] = box;
  await loadSharp()(path('first.png')).extract({ left, top, width, height }).toFile(path('artwork.png'));
  return { clip: path('clip.y4m') };
});

const trackWithCommand = (model, photo) => JSON.parse(viewsphere('track', model, session.path(photo))).objects;
const objectsIn = (model) => JSON.parse(viewsphere('inspect', model, '--json')).objects;
const expectPicture = (page, image, share = 0.9) =>
  eventually(async () => expect(shareAlike(await stagePixels(page, image), image, 40)).toBeGreaterThan(share));

/** Checks that the magenta on the stage spans these points of the poster, whose width is 1.5. */
function expectMagentaAt(page, { image, pose, focalPixels }, points, read = stagePixels) {
  const camera = { focalPixels, centre: [image.width / 2, image.height / 2] };
  const truth = boxAround(points.map((point) => projectPoint(camera, pose, point)));
  return eventually(async () =>
    expect(boxOverlap(boxOf(await read(page, image), MAGENTA), truth)).toBeGreaterThan(0.8),
  );
}
const flatTriangle = (half, y = 0) => [
  [-half, y - half, 0],
  [half, y - half, 0],
  [0, y + half, 0],
];

needing('ffmpeg', describe)('Learn and track, on video', () => {
  const ffmpeg = (...args) =>
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { cwd: session.folder, stdio: 'pipe' });
  beforeAll(() => {
    const still = ['-loop', '1', '-framerate', '5', '-i', 'portrait.png', '-pix_fmt', 'yuv420p'];
    // A phone stores a portrait video on its side, and says how to turn it.
    ffmpeg(
      ...still,
      '-t',
      '4',
      '-vf',
      'transpose=1',
      '-c:v',
      'libvpx-vp9',
      '-deadline',
      'realtime',
      '-crf',
      '12',
      'side.mp4',
    );
    try {
      ffmpeg('-display_rotation', '90', '-i', 'side.mp4', '-c', 'copy', 'phone.mp4');
    } catch {
      // Before version 6, ffmpeg took it as metadata.
      ffmpeg('-i', 'side.mp4', '-c', 'copy', '-metadata:s:v', 'rotate=90', 'phone.mp4');
    }
    ffmpeg('-i', 'later.png', '-pix_fmt', 'yuv420p', '-c:v', 'libvpx', '-crf', '6', '-b:v', '9M', 'one.webm');
    const noisy = [...still, '-t', '6', '-vf', 'noise=alls=8:allf=t', '-c:v', 'libvpx-vp9', '-deadline', 'realtime'];
    ffmpeg(...noisy, '-b:v', '1M', '-movflags', 'faststart', 'whole.mp4');
    ffmpeg('-i', 'whole.mp4', '-c', 'copy', 'whole.webm');
  });

  testInBoth(
    'a portrait phone video is learnt and tracked upright, and so is a video of one frame',
    async (browser) => {
      const page = await session.open('track', { browser });
      const openFrames = await countOpenFrames(page);
      await choose(page, 'Open files', [session.path('phone.mp4')]);
      await expectPicture(page, portrait.image, 0.8);
      await dragAcross(page, portrait.box);
      await button(page, 'Rename object').waitFor();
      await hand(page, 'drop', 'mine.gltf', magentaTriangle());
      await expectMagentaAt(page, portrait, flatTriangle(0.5625));
      const [found] = trackWithCommand(await download(page, 'Download the model'), 'later.png');
      expect(boxOverlap(found.box, later.box)).toBeGreaterThan(0.9);
      expect(found.outline[0][1]).toBeLessThan(found.outline[3][1] - 100);

      await choose(page, 'Open', [session.path('one.webm')]);
      await expectMagentaAt(page, later, flatTriangle(0.5625));
      await button(page, 'Close').click();
      await eventually(async () => expect(await openFrames()).toBe(0));
    },
  );

  testInBoth('a video that is cut short says so, and stays on its last frame', async (browser) => {
    const page = await session.open('track', { browser });
    // On a busy machine, Firefox's decoder meets the break before the page has heard of the first frame.
    if (browser === 'firefox') await page.evaluate(withholdFirstFrame);
    for (const [name, source, share] of [
      ['cut.mp4', 'whole.mp4', 0.4],
      ['cut.webm', 'whole.webm', 0.4],
      ['stump.mp4', 'whole.mp4', 0.003],
      ['stump.webm', 'whole.webm', 0.003],
      ['headless.mp4', 'side.mp4', 0.5],
    ]) {
      const bytes = readFileSync(session.path(source));
      await hand(page, 'drop', name, bytes.subarray(0, Math.round(share * bytes.length)));
      await page
        .getByRole('alert')
        .getByText(new RegExp(`^${name}: .*damaged`))
        .waitFor();
      await button(page, 'Dismiss').click();
      await expectPicture(page, portrait.image, 0.6);
    }
  });
});

needing('chromium', describe)('Learn and track', () => {
  test('objects are never joined unasked, and each can be renamed and removed, with undo', async () => {
    const page = await session.open('track');
    await choose(
      page,
      'Open files',
      ['first.png', 'other.png', 'unreadable.png'].map((name) => session.path(name)),
    );
    await dragAcross(page, box);
    // This is typed while the first view is being learnt.
    await button(page, 'Rename object').click();
    await page.keyboard.type(`${MARKUP}\n`);
    await button(page, 'Next photo').click();
    // The object is not in this photo, so nothing may cover it.
    await heading(page, 'Not in sight');
    await expectPicture(page, other.image);
    await page.getByLabel('Name of the new object').fill('second');
    await dragAcross(page, other.box);
    await heading(page, 'Tracking second');
    const both = await download(page, 'Download the model');
    expect(trackWithCommand(both, 'later.png')).toMatchObject([{ name: MARKUP, view: 0 }]);
    expect(trackWithCommand(both, 'other.png')).toMatchObject([{ name: 'second', view: 0 }]);

    await button(page, 'Add a view').click();
    await heading(page, 'Fit the box');
    await button(page, 'Next photo').click();
    await page.getByText(/unreadable\.png: this is damaged/).waitFor();
    expect(shareAlike(await stagePixels(page, SIZE), other.image)).toBeLessThan(0.2);
    await button(page, 'Previous photo').click();
    await dragAcross(page, [20, 20, 9, 9]);
    await page.getByText(/too small or thin/).waitFor();

    await hand(page, 'drop', 'again.vsm', readFileSync(both));
    await button(page, 'Rename second 2').click();
    await page.keyboard.type('loaded\n');
    for (const name of [`${MARKUP} 2`, 'second', MARKUP]) await button(page, `Remove ${name}`).click();
    await button(page, 'Undo').click();
    await page.getByRole('radio', { name: 'loaded' }).check();
    await dragAcross(
      page,
      other.box.map((value, i) => value + (i < 2 ? 12 : -24)),
    );
    await button(page, 'Remove loaded, view 2').waitFor();
    const edited = await download(page, 'Download the model');
    expect(objectsIn(edited)).toEqual([MARKUP, 'loaded']);
    expect(JSON.parse(viewsphere('inspect', edited, '--json')).views).toBe(3);
  });

  test('a poster is learnt whole, as learn would, and its model is placed and exported as a page', async () => {
    const page = await session.open('track', { permissions: ['camera'] });
    await page.getByLabel('Name of the new object').fill('</script>');
    await choose(page, 'Open files', [session.path('artwork.png'), session.path('later.png')]);
    await button(page, 'Whole picture').click();
    viewsphere('learn', session.path('artwork.png'), '--name', '</script>', '-o', session.path('artwork.vsm'));
    const learnt = readFileSync(await download(page, 'Download the model'));
    expect(learnt.equals(readFileSync(session.path('artwork.vsm')))).toBe(true);

    await hand(page, 'drop', 'mine.gltf', magentaTriangle());
    await button(page, 'Next photo').click();
    await expectMagentaAt(page, later, flatTriangle(0.5625));
    await page.getByRole('slider', { name: 'Size' }).fill('0.3');
    await page.getByLabel('Stance').selectOption('Base on top');
    await expectMagentaAt(page, later, flatTriangle(0.225, 1.225));

    await page.getByRole('slider', { name: 'Size' }).fill('1');
    await page.getByLabel('Stance').selectOption('Back to the face');
    const files = unzipSync(readFileSync(await download(page, 'Export as a page')));
    expect(Buffer.from(files['page/objects.vsm']).equals(learnt)).toBe(true);
    expect(Buffer.from(files['page/index.html']).toString().split('\n').length).toBeLessThan(50);
    const site = await serveFiles(files);
    try {
      await page.setViewportSize(SIZE);
      await page.goto(`${site.address}page/index.html`);
      await expectMagentaAt(page, frames[4], flatTriangle(0.75), () => pixelsOf(page));
    } finally {
      await site.close();
    }
  });

  test('dropping a mesh is enough to track it', async () => {
    const page = await session.open('track');
    await choose(page, 'Open files', [session.path('part.png')]);
    await expectPicture(page, part.image);
    const before = await stagePixels(page, SIZE);
    await hand(page, 'drop', 'bracket.stl', Buffer.from(part.stl));
    await heading(page, 'Tracking bracket');
    await page.getByRole('checkbox').uncheck();
    // The outline, the axes and the label are all that has changed.
    await eventually(async () => {
      const shown = await stagePixels(page, SIZE);
      const data = shown.data.map((level, at) => Math.abs(level - before.data[at]));
      expect(
        boxOverlap(
          boxOf({ ...SIZE, data }, (...change) => Math.max(...change) > 90),
          part.box,
        ),
      ).toBeGreaterThan(0.6);
    });
    const [found] = trackWithCommand(await download(page, 'Download the model'), 'part.png');
    expect([found.name, boxOverlap(found.box, part.box) > 0.85]).toEqual(['bracket', true]);
  });

  test('on a phone a swipe scrolls, a view is added on purpose, and it does not join the sample', async () => {
    const page = await session.open('track', { ...PHONE, permissions: ['camera'] });
    await button(page, 'Try the sample').tap();
    await heading(page, 'Tracking sample box');
    await button(page, 'Use the camera').tap();
    await expectPicture(page, frames[4].image, 0.6);
    const stroke = async ([x, y, width, height]) => {
      const toScreen = await screenFromPicture(page);
      await swipe(page, [toScreen([x + width, y + height]), toScreen([x, y])]);
    };
    await stroke([200, 60, 40, 260]);
    await eventually(async () => expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50));
    await button(page, 'Add a view').click();
    await heading(page, 'Fit the box');
    await page.evaluate(() => scrollTo(0, 0));
    await stroke(box.map((value, i) => value + (i < 2 ? -10 : 20)));
    // After so quick a stroke, chromium would take a tap for the end of a fling.
    await button(page, 'Learn this view').click();
    await heading(page, 'Tracking object');
    const model = await download(page, 'Download the model');
    expect(JSON.parse(viewsphere('inspect', model, '--json'))).toMatchObject({
      objects: ['sample box', 'object'],
      views: 4,
    });
    const [found] = trackWithCommand(model, 'later.png');
    expect(boxOverlap(found.box, later.box)).toBeGreaterThan(0.6);
  });
});
