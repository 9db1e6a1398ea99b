import { copyFileSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { needing } from '@viewsphere/config/prerequisites';
import { boxOverlap, turnDegrees } from '@viewsphere/core';
import { readAnnotations, writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';
import { boxOf, near, shareAlike, stagePixels } from './pixels.ts';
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
} from './session.ts';

const SIZE = { width: 560, height: 380 };
const SELECTED = near('#00d5ff');

const exportedText = async (page) => readFileSync(await download(page, 'Export COCO'), 'utf8');
const exported = async (page) => JSON.parse(await exportedText(page));

/** Keys wait for the photo, as a person would. */
async function pressOn(page, photo, ...keys) {
  await page.locator('.bar').getByText(photo).waitFor();
  await page.locator('.drawing-area').waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

const streets = [0, 5, 1].map((seed) => renderStreet(seed, { ...SIZE, azimuthsDegrees: [40] }));
const LABELS = `{"info":{"note":"kept"},"images":[{"id":"a","file_name":"0.png","license":3}],\
"categories":[{"id":7,"name":"${MARKUP}"}],"annotations":[\
{"id":1234567890123456789,"image_id":"a","category_id":7,"bbox":[40.25,60,100,50.0],"attributes":{"rotation":0.0}},\
{"id":5,"image_id":"a","category_id":7,"bbox":[200,100,80,60],"ignore":1,"attributes":{"rotation":20,"occluded":true}}]}\n`;

const session = useViewer(async ({ path }) => {
  for (const folder of ['bare', 'labelled', 'copy']) {
    mkdirSync(path(folder));
    for (const [i, { image }] of streets.entries()) {
      await writeImage(path(folder, `${i}.png`), image);
      utimesSync(path(folder, `${i}.png`), 1000, 1000);
    }
    writeFileSync(path(folder, 'notes.txt'), 'Taken on Monday. 1.png is blurred.');
    if (folder !== 'bare') writeFileSync(path(folder, 'labels.json'), LABELS);
  }
  writeFileSync(path('bare/0a.png'), 'no photo');
});

testInBoth('boxes of two classes are drawn and turned, survive a reload, and export for train', async (browser) => {
  const page = await session.open('label', { browser });
  const files = ['0.png', '0a.png', '1.png', '2.png', 'notes.txt'].map((name) => session.path('bare', name));
  await choose(page, 'Open files', files);
  await page.getByLabel('New class').pressSequentially('bicycle');
  await dragAcross(page, [100, 120, 200, 100]);
  await dragAcross(page, [250, 170, -60, 0]);
  await eventually(async () => {
    const shown = await stagePixels(page, SIZE);
    expect(shareAlike(shown, streets[0].image)).toBeGreaterThan(0.85);
    expect(boxOverlap(boxOf(shown, SELECTED), [100, 100, 200, 120])).toBeGreaterThan(0.7);
  });
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.getByLabel('New class').pressSequentially('car');
  await dragAcross(page, [350, 50, 100, 100]);
  await pressOn(page, '0.png', 'e', 'Delete', 'Control+z', '3');
  await button(page, 'Skip').click();
  await pressOn(page, '1.png');
  // Firefox's driver sends a double click as two single ones.
  await button(page, 'Mark empty').click({ clickCount: browser === 'firefox' ? 1 : 2, delay: 150 });
  await page.reload();
  await heading(page, '2 of 4 photos done, 1 skipped');
  await eventually(async () =>
    expect(shareAlike(await stagePixels(page, SIZE), streets[2].image)).toBeGreaterThan(0.85),
  );

  copyFileSync(await download(page, 'Export COCO'), session.path('labels.json'));
  const { photos } = await readAnnotations(session.path('labels.json'), { imagesFolder: session.path('bare') });
  expect(photos.map(({ source }) => source)).toEqual([session.path('bare/0.png'), session.path('bare/1.png')]);
  // Firefox's driver puts the mouse on whole pixels of the screen.
  const about = (...box) => box.map((value) => expect.closeTo(value, -0.5));
  expect(photos.map(({ labels }) => labels)).toEqual([
    [
      { className: 'bicycle', box: about(100, 120, 200, 100), azimuthDegrees: expect.closeTo(48, -1) },
      { className: 'car', box: about(350, 50, 100, 100), azimuthDegrees: 90 },
    ],
    [],
  ]);
});

needing('chromium', describe)('Label', () => {
  test('an export changes only what was edited, and the work stays with its folder, file and tab', async () => {
    const page = await session.open('label');
    await choose(page, 'Open a folder', session.path('labelled'));
    await page.getByText(`${MARKUP} · no direction`).waitFor();
    await page.locator('.handle').first().click();
    await pressOn(page, '0.png', '2');
    const edited = LABELS.replace('"rotation":0.0', '"rotation":0.0,"azimuth":45');
    await hand(page, 'paste', 'image.png', readFileSync(session.path('bare/2.png')));
    await page.getByText('Save the pasted picture').waitFor();
    expect(await exportedText(page)).toBe(edited);

    await choose(page, 'Open a folder', session.path('copy'));
    await heading(page, 'Saved work from elsewhere');
    expect(await exportedText(page)).toBe(LABELS);
    await pressOn(page, '0.png', '7');
    await page.getByText('Keys and saved work').click();
    await button(page, 'Discard my changes').click();

    writeFileSync(session.path('labelled/labels.json'), LABELS.replace('40.25', '44'));
    const tab = await session.openTab(page.context(), 'label');
    await heading(page, 'open in another tab');
    await pressOn(tab, '0.png');
    await choose(tab, 'Open a folder', session.path('labelled'));
    await pressOn(tab, '1.png', 'e');
    await page.bringToFront();
    await button(page, 'Continue here').click();
    await page.getByText('Open the same folder again').waitFor();
    await choose(page, 'Open a folder', session.path('labelled'));
    await heading(page, '2 of 3 photos done');
    await heading(tab, 'open in another tab');
    const merged = JSON.parse(edited.replace('40.25', '44'));
    expect(await exported(page)).toEqual({ ...merged, images: [...merged.images, expect.objectContaining(SIZE)] });
  });

  test('work that the first release saved opens by itself', async () => {
    const fixture = new URL('../../../apps/viewer/fixtures/saved-work-1.json', import.meta.url);
    const saved = JSON.parse(readFileSync(fixture, 'utf8'));
    const page = await session.open('detect');
    await page.evaluate(async ({ database, store, entries }) => {
      const toFile = ({ base64, name, ...facts }) =>
        new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, facts);
      entries.folder = entries.folder.map(({ path, file }) => ({ path, file: toFile(file) }));
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore(store);
        for (const [key, value] of Object.entries(entries)) table.put(value, key);
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
    }, saved);
    await page.getByRole('link', { name: 'Label' }).click();
    await heading(page, '3 of 6 photos done');
    const { images, annotations } = await exported(page);
    expect(images).toEqual(saved.exported.images);
    expect(annotations.toSpliced(2, 1)).toEqual(saved.exported.annotations.toSpliced(2, 1));
  });

  test("a model's proposal has the model's class, and counts only once it is accepted", async () => {
    const page = await session.open('label');
    await choose(page, 'Open a folder', session.path('bare'));
    await page.getByLabel('New class').fill('bicycle');
    await page.getByLabel('Model').focus();
    await page.getByLabel('Model').selectOption('car');
    await page.getByText('The model proposes').waitFor();
    expect((await exported(page)).images).toEqual([]);
    await page.getByLabel('Model').press('Enter');
    const { annotations, categories } = await exported(page);
    expect(categories).toEqual([{ id: 1, name: 'car' }]);
    expect(boxOverlap(annotations[0].bbox, streets[0].cars[0].box)).toBeGreaterThan(0.6);
    expect(Math.abs(turnDegrees(annotations[0].attributes.azimuth, 40))).toBeLessThan(22.5);
    await page.reload();
    expect(await page.getByLabel('Model').locator(':checked').textContent()).toBe('None');
  });

  test('by touch, a box is drawn inside another, and a pinch zooms without drawing', async () => {
    const page = await session.open('label', PHONE);
    await choose(page, 'Open files', session.path('bare/0.png'));
    await pressOn(page, '0.png');
    const stroke = async (...strokes) => {
      const toScreen = await screenFromPicture(page);
      await swipe(page, ...strokes.map(([x, y, endX, endY]) => [toScreen([x, y]), toScreen([endX, endY])]));
    };
    await stroke([60, 60, 500, 320]);
    await stroke([260, 190, 220, 190], [300, 190, 340, 190]);
    const toScreen = await screenFromPicture(page);
    await page.touchscreen.tap(...toScreen([280, 190]));
    await heading(page, 'none selected');
    // Three times the size: the stage now holds the middle third of the picture.
    const { data, width } = streets[0].image;
    const third = data.map((_, i) => {
      const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
      return data[4 * (Math.floor((380 + y) / 3) * width + Math.floor((560 + x) / 3)) + (i % 4)];
    });
    await eventually(async () =>
      expect(shareAlike(await stagePixels(page, SIZE), { data: third })).toBeGreaterThan(0.8),
    );
    await stroke([240, 160, 320, 200]);
    await button(page, 'Mark done').tap();
    await heading(page, '1 of 1 photos done');
    expect((await exported(page)).annotations.map(({ bbox }) => bbox)).toEqual([
      [60, 60, 440, 260],
      [240, 160, 80, 40],
    ]);
  });
});
