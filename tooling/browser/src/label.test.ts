import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { needing } from '@viewsphere/config/prerequisites';
import { boxOverlap, turnDegrees } from '@viewsphere/core';
import { readAnnotations, writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';
import { button, choose, download, dragAcross, heading, MARKUP, useViewer } from './session.ts';

const exported = async (page) => JSON.parse(readFileSync(await download(page, 'Export COCO'), 'utf8'));

/** Keys wait for the photo, as a person would. */
async function pressOn(page, photo, ...keys) {
  await page.getByText(photo).waitFor();
  await page.locator('.drawing-area').waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

needing('chromium', describe)('Label', () => {
  const streets = [0, 5, 1].map((seed) => renderStreet(seed, { width: 560, height: 380, azimuthsDegrees: [40] }));
  const original = {
    info: { note: 'kept' },
    images: [{ id: 'a', file_name: 'images/0.png', license: 3 }],
    categories: [{ id: 7, name: MARKUP, supercategory: 'thing' }],
    annotations: [
      { id: 4, image_id: 'a', category_id: 7, bbox: [10, 20, 100, 50], segmentation: [[1, 2, 3, 4, 5, 6]], area: 9 },
      { id: 5, image_id: 'a', category_id: 7, bbox: [200, 100, 80, 60.5], attributes: { colour: 'red' } },
    ],
  };
  const session = useViewer(async ({ path }) => {
    for (const folder of ['bare', 'labelled/images']) {
      mkdirSync(path(folder), { recursive: true });
      for (const [i, { image }] of streets.entries()) await writeImage(path(folder, `${i}.png`), image);
    }
    writeFileSync(path('labelled/labels.json'), JSON.stringify(original));
  });

  test('boxes are drawn, turned and undone, survive a reload, and export as COCO that train reads', async () => {
    const page = await session.open('label');
    await choose(page, 'Open a folder', session.path('bare'));
    await dragAcross(page, [100, 120, 200, 100]);
    await dragAcross(page, [250, 170, -60, 0]);
    await dragAcross(page, [350, 50, 100, 100]);
    await heading(page, 'Box 2 of 2');
    await page.keyboard.press('Delete');
    await page.keyboard.press('Control+z');
    await pressOn(page, '0.png', '3');
    await pressOn(page, '1.png', 'e');
    await heading(page, '2 of 3 photos done');
    await page.reload();
    await heading(page, '2 of 3 photos done');

    copyFileSync(await download(page, 'Export COCO'), session.path('labels.json'));
    const { photos } = await readAnnotations(session.path('labels.json'), { imagesFolder: session.path('bare') });
    expect(photos.map(({ source }) => source)).toEqual([session.path('bare/0.png'), session.path('bare/1.png')]);
    expect(photos.map(({ labels }) => labels)).toEqual([
      [
        { className: 'object', box: [100, 120, 200, 100], azimuthDegrees: expect.closeTo(48, -1) },
        { className: 'object', box: [350, 50, 100, 100], azimuthDegrees: 90 },
      ],
      [],
    ]);
  });

  test('keys 1 to 8 add directions to existing boxes, and every other field is kept', async () => {
    const page = await session.open('label');
    await choose(page, 'Open a folder', session.path('labelled'));
    await page.getByText(`${MARKUP} · no direction`).first().waitFor();
    await pressOn(page, 'images/0.png', '2', '5');
    const [first, second] = original.annotations;
    expect(await exported(page)).toEqual({
      ...original,
      annotations: [
        { ...first, attributes: { azimuth: 45 } },
        { ...second, attributes: { colour: 'red', azimuth: 180 } },
      ],
    });
  });

  test('a model proposes the answer, which counts only once it is accepted', async () => {
    const page = await session.open('label');
    await choose(page, 'Open a folder', session.path('bare'));
    await page.getByLabel('Model').selectOption('car');
    await page.getByText('The model proposes').waitFor();
    expect((await exported(page)).images).toEqual([]);
    await page.keyboard.press('Enter');
    const { annotations, categories } = await exported(page);
    expect(categories).toEqual([{ id: 1, name: 'car' }]);
    expect(boxOverlap(annotations[0].bbox, streets[0].cars[0].box)).toBeGreaterThan(0.7);
    expect(Math.abs(turnDegrees(annotations[0].attributes.azimuth, 40))).toBeLessThan(22.5);
    await button(page, 'Undo').click();
    expect((await exported(page)).annotations).toEqual([]);
  });
});
