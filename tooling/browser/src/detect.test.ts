import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { boxOverlap, turnDegrees } from '@viewsphere/core';
import { parseCoco, writeImage } from '@viewsphere/io';
import { loadSharp } from '@viewsphere/io/internal/node';
import { renderStreet } from '@viewsphere/scenes';
import { button, choose, download, hand, heading, MARKUP, testInBoth, useViewer, viewsphere } from './session.ts';

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const downloadLines = async (page) => linesOf(readFileSync(await download(page, 'JSON'), 'utf8'));

needing('chromium', describe)('Detect', () => {
  const street = renderStreet(0, { width: 640, height: 400, azimuthsDegrees: [40] });
  const session = useViewer(async ({ path }) => {
    await writeImage(path('street.png'), street.image);
    writeCameraClip(path('street.y4m'), [street.image, street.image], 10);
    return { clip: path('street.y4m') };
  });

  test('the sample shows 3D boxes, the camera and the four panels, in one click each', async () => {
    const page = await session.open('detect');
    await button(page, 'Try the sample').click();
    await heading(page, '2 objects found');
    await page.getByLabel('Where the camera stood').locator('canvas').waitFor();
    await button(page, 'Why?').click();
    await page.getByRole('img', { name: 'Projected part mixtures' }).locator('ellipse').first().waitFor();
    expect(await page.getByRole('dialog').getByRole('figure').count()).toBe(4);
    await page.keyboard.press('Escape');
    await page.getByRole('slider').press('End');
    await heading(page, '0 objects found');
  });

  testInBoth('the page and the command give the same results', async (browser) => {
    const page = await session.open('detect', { browser });
    await choose(page, 'Open files', session.path('street.png'));
    await heading(page, '1 object found');
    const coco = parseCoco(readFileSync(await download(page, 'COCO')));
    expect(boxOverlap(coco.annotations[0].bbox, street.cars[0].box)).toBeGreaterThan(0.7);
    await page.getByRole('slider').press('Home');
    // Engines differ in the last bit of Math.exp and its kin.
    const nearly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
    const command = JSON.parse(viewsphere('detect', 'car', session.path('street.png'), '--threshold', '0'), nearly);
    expect(await downloadLines(page)).toEqual([{ ...command, image: 'street.png' }]);
  });

  testInBoth('a pasted phone photo comes out upright, with its focal length and its name as text', async (browser) => {
    await loadSharp()(session.path('street.png'))
      .rotate(270)
      .withExif({ IFD2: { FocalLengthIn35mmFilm: '35' } })
      .withMetadata({ orientation: 6 })
      .toFile(session.path('turned.jpg'));
    const page = await session.open('detect', { browser });
    await hand(page, 'paste', `${MARKUP}.jpg`, readFileSync(session.path('turned.jpg')));
    await heading(page, '1 object found');
    await page.getByText(`${MARKUP}.jpg`).waitFor();
    const [found] = (await downloadLines(page))[0].detections;
    const [command] = linesOf(viewsphere('detect', 'car', session.path('turned.jpg')))[0].detections;
    // The shipped model knows only photos, and draws its boxes loosely round a rendered car.
    expect(boxOverlap(found.box, street.cars[0].box)).toBeGreaterThan(0.6);
    expect(boxOverlap(found.box, command.box)).toBeGreaterThan(0.9);
    expect(Math.abs(turnDegrees(found.viewpoint.azimuth, 40))).toBeLessThan(22.5);
    expect(found.viewpoint.distance / command.viewpoint.distance).toBeCloseTo(1, 1);
  });

  test('the camera is searched live', async () => {
    const page = await session.open('detect', { permissions: ['camera'] });
    await button(page, 'Use the camera').click();
    await heading(page, '1 object found');
    await page.getByText(/^[1-9]\d* frames\/s/).waitFor();
    const lines = await downloadLines(page);
    expect(lines[1].time).toBeGreaterThan(lines[0].time);
    expect(boxOverlap(lines[1].detections[0].box, street.cars[0].box)).toBeGreaterThan(0.7);
  });

  needing('ffmpeg', test)('a video is followed with ids, also after seeking back', async () => {
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-stream_loop',
      '9',
      '-i',
      session.path('street.y4m'),
      '-deadline',
      'realtime',
      '-b:v',
      '2M',
      session.path('street.webm'),
    ]);
    const page = await session.open('detect');
    await choose(page, 'Open files', session.path('street.webm'));
    await page.getByText('Paused').waitFor();
    const lines = await downloadLines(page);
    expect(lines.length).toBeGreaterThan(1);
    expect(new Set(lines.map(({ detections }) => detections[0].id)).size).toBe(1);
    await page.getByLabel('Time').press('Home');
    await button(page, 'Play').click();
    await page.getByText(/frames\/s/).waitFor();
    await page.getByText('Paused').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    await heading(page, '1 object found');
  });

  test('a refused camera, a wrong file and a damaged model each get a plain message', async () => {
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
    await hand(page, 'drop', 'broken.jpg', 'no photo');
    await alert('broken.jpg: this is damaged');
    await hand(page, 'drop', 'street.png', readFileSync(session.path('street.png')));
    await heading(page, '1 object found');
    expect((await downloadLines(page)).map(({ detections }) => detections.length)).toEqual([0, 1]);
  });
});
