import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { networkFinding } from '@viewsphere/config/tiny-network';
import { boxOverlap, turnDegrees } from '@viewsphere/core';
import { parseCoco, writeImage } from '@viewsphere/io';
import { loadSharp } from '@viewsphere/io/internal/node';
import { renderStreet } from '@viewsphere/scenes';
import { boxOf, near, pointsOf, shareAlike, stagePixels } from './pixels.ts';
import {
  button,
  choose,
  download,
  eventually,
  hand,
  heading,
  MARKUP,
  testInBoth,
  useViewer,
  viewsphere,
} from './session.ts';

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const downloadLines = async (page) => linesOf(readFileSync(await download(page, 'JSON'), 'utf8'));
const classesIn = (lines) => [...new Set(lines.flatMap(({ detections }) => detections.map((one) => one.class)))];

const street = renderStreet(0, { width: 640, height: 400, azimuthsDegrees: [40] });
const carBox = street.cars[0].box;
const FRONT = near('#ff7a1a', 25);

const session = useViewer(async ({ path }) => {
  await writeImage(path('street.png'), street.image);
  writeCameraClip(path('street.y4m'), [street.image, street.image], 10);
  return { clip: path('street.y4m') };
});

/** The street is on the stage, with an orange face at the left of its car, where the front is. */
function seeTheCar(page) {
  return eventually(async () => {
    const shown = await stagePixels(page, street.image);
    expect(shareAlike(shown, street.image)).toBeGreaterThan(0.8);
    const [x, , width] = boxOf(shown, FRONT);
    const place = (x + width / 2 - carBox[0]) / carBox[2];
    expect(Math.abs(place - 0.15)).toBeLessThan(0.3);
  });
}

testInBoth('photos are shown upright with their 3D boxes, and download as the command writes them', async (browser) => {
  const turned = loadSharp()(session.path('street.png'))
    .rotate(270)
    .withExif({ IFD2: { FocalLengthIn35mmFilm: '35' } })
    .withMetadata({ orientation: 6 });
  const page = await session.open('detect', { browser });
  await choose(page, 'Open files', session.path('street.png'));
  await seeTheCar(page);
  await page.locator('.result').click();
  await eventually(async () => {
    const shown = await stagePixels(page, street.image);
    const brightness = (image, x, y) => image.data[4 * (y * image.width + x) + 2];
    expect(brightness(shown, 20, 20) / brightness(street.image, 20, 20)).toBeLessThan(0.6);
    expect(boxOverlap(boxOf(shown, near('#ffffff', 12)), carBox)).toBeGreaterThan(0.5);
  });

  // Two pasted pictures have one name.
  for (const kind of ['jpg', 'webp']) {
    // Decoders spread subsampled colour in different ways, so the files keep all of it.
    const exact = { quality: 100, chromaSubsampling: '4:4:4', lossless: true };
    await turned
      .clone()
      .toFormat(kind, exact)
      .toFile(session.path(`turned.${kind}`));
    await hand(page, 'paste', `${MARKUP}.jpg`, readFileSync(session.path(`turned.${kind}`)));
    await page
      .locator('.bar')
      .getByText(kind === 'jpg' ? `${MARKUP}.jpg` : `${MARKUP} (2).jpg`)
      .waitFor();
    await seeTheCar(page);
  }
  const coco = parseCoco(readFileSync(await download(page, 'COCO')));
  expect(coco.annotations.map(({ image_id }) => image_id)).toEqual([1, 2, 3]);
  expect(boxOverlap(coco.annotations[0].bbox, carBox)).toBeGreaterThan(0.7);

  await page.getByLabel('Threshold').press('Home');
  const [png, ...phone] = await downloadLines(page);
  const files = ['street.png', 'turned.jpg', 'turned.webp'].map((name) => session.path(name));
  const [first, ...rest] = viewsphere('detect', 'car', ...files, '--threshold', '0')
    .trim()
    .split('\n');
  // Engines differ in the last bit of Math.exp and its kin.
  const nearly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
  expect(png).toEqual({ ...JSON.parse(first, nearly), image: 'street.png' });
  // The WebP is lossless, and by now the engine has optimised the search.
  expect(phone[1].detections).toEqual(JSON.parse(rest[1], nearly).detections);
  for (const [i, { detections }] of phone.entries()) {
    const [[found], [command]] = [detections, JSON.parse(rest[i]).detections];
    expect(boxOverlap(found.box, command.box)).toBeGreaterThan(0.9);
    expect(Math.abs(turnDegrees(found.viewpoint.azimuth, 40))).toBeLessThan(22.5);
    expect(found.viewpoint.distance / command.viewpoint.distance).toBeCloseTo(1, 1);
  }
});

needing('ffmpeg', describe)('Video', () => {
  beforeAll(() => {
    const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args]);
    const encoding = ['-deadline', 'realtime', '-b:v', '2M'];
    ffmpeg('-stream_loop', '14', '-i', session.path('street.y4m'), ...encoding, session.path('street.webm'));
  });

  testInBoth("a video's results outlast seeking, other screens and other models", async (browser) => {
    const page = await session.open('detect', { browser });
    await choose(page, 'Open files', session.path('street.webm'));
    await eventually(async () => expect(Number(await page.getByLabel('Time').inputValue())).toBeGreaterThan(2.9));
    await seeTheCar(page);
    const lines = await downloadLines(page);
    expect(lines[0].time).toBeLessThan(0.15);
    expect(lines.at(-1).time).toBeGreaterThan(1.5);
    expect(lines.map(({ detections }) => detections.length)).toEqual(lines.map(() => 1));
    expect(new Set(lines.map(({ detections }) => detections[0].id))).toEqual(new Set([undefined, 1]));

    await page.getByLabel('Time').press('Home');
    await page.getByRole('link', { name: 'Label' }).click();
    await page.getByRole('link', { name: 'Detect' }).click();
    await seeTheCar(page);
    expect(await downloadLines(page)).toEqual(expect.arrayContaining(lines));

    await button(page, 'bicycle').click();
    await button(page, 'car').click();
    await eventually(async () => expect(pointsOf(await stagePixels(page, street.image), FRONT)).toEqual([]));
    expect(classesIn(await downloadLines(page))).not.toContain('car');
    await button(page, 'car').click();
    await button(page, 'bicycle').click();
    expect(await downloadLines(page)).toEqual(expect.arrayContaining(lines));
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

needing('chromium', describe)('Detect', () => {
  test('the sample loads once on a double click, and Why? shows the evidence', async () => {
    const page = await session.open('detect');
    await button(page, 'Try the sample').dblclick();
    await heading(page, '2 objects found');
    expect((await downloadLines(page)).map(({ image }) => image)).toEqual([1, 2, 3].map((i) => `street-${i}.png`));
    await button(page, 'Why?').click();
    await page.getByRole('row', { name: /^Outline templates [+-]\d/ }).waitFor();
    await page.getByRole('img', { name: 'Projected part mixtures' }).locator('ellipse').first().waitFor();
  });

  test("the camera's results can be downloaded after it is turned off", async () => {
    const page = await session.open('detect', { permissions: ['camera'] });
    await button(page, 'Use the camera').click();
    await page.getByText(/^([6-9]|\d\d+) frames$/).waitFor();
    await seeTheCar(page);
    await button(page, 'Turn the camera off').click();
    await page.getByText('The camera is off').waitFor();
    const lines = await downloadLines(page);
    expect(lines[1].time).toBeGreaterThan(lines[0].time);
    expect(boxOverlap(lines.at(-1).detections[0].box, carBox)).toBeGreaterThan(0.7);
  });

  test('a dropped ONNX detector gives the boxes and scores, and the model the direction', async () => {
    const page = await session.open('detect');
    const [x, y, width, height] = carBox.map((value) => value / 10);
    // The network's input is 64 pixels square, with the photo in its middle.
    const car = [2, x + width / 2, 12 + y + height / 2, width, height, 0.625];
    await hand(page, 'drop', 'mine.onnx', networkFinding([car, [0, 9, 20, 4, 8, 0.9]]));
    await page.getByText('Boxes from mine.onnx').waitFor();
    await choose(page, 'Open files', session.path('street.png'));
    await seeTheCar(page);
    const [{ detections }] = await downloadLines(page);
    expect(detections).toEqual([expect.objectContaining({ class: 'car', score: 0.625 })]);
    expect(boxOverlap(detections[0].box, carBox)).toBeGreaterThan(0.99);
    expect(Math.abs(turnDegrees(detections[0].viewpoint.azimuth, 40))).toBeLessThan(22.5);
  });

  test('each failure gets a plain message, and none is for good', async () => {
    const page = await session.open('detect');
    const alert = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor();
    await button(page, 'Use the camera').click();
    await alert('The camera was refused');
    await hand(page, 'drop', 'notes.pdf', '%PDF');
    await alert('notes.pdf is not a photo');
    await hand(page, 'drop', 'clip.mp4', 'no video');
    await alert('clip.mp4: this is damaged');
    const model = new Uint8Array(await (await fetch(`${session.viewer.address}models/car.vsm`)).arrayBuffer());
    await hand(page, 'drop', 'half.vsm', model.subarray(0, 100_000));
    await alert('half.vsm: the model is cut short');
    while (await button(page, 'Dismiss').count()) await button(page, 'Dismiss').first().click();

    await page.route('**/car.vsm', (route) => route.abort(), { times: 1 });
    await hand(page, 'drop', 'street.png', readFileSync(session.path('street.png')));
    await alert('car: it could not be fetched');
    await button(page, 'Try again').click();
    await seeTheCar(page);
    await hand(page, 'drop', 'broken.jpg', 'no photo');
    await alert('broken.jpg: this is damaged');
    expect((await downloadLines(page)).map(({ detections }) => detections.length)).toEqual([1, 0]);
  });
});
