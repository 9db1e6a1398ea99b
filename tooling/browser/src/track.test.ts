import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeCameraClip } from '@viewsphere/browser';
import { needing } from '@viewsphere/config/prerequisites';
import { boxAround, boxOverlap } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { loadSharp } from '@viewsphere/io/internal/node';
import { createTarget, renderClipFrame } from '@viewsphere/scenes';
import { preview } from 'vite';
import { button, choose, download, dragAcross, hand, heading, MARKUP, useViewer, viewsphere } from './session.ts';

/** A glTF file that holds one unlit magenta triangle. */
function magentaTriangle() {
  const corners = Buffer.from(Float32Array.of(-1, -1, 0, 1, -1, 0, 0, 1, 0).buffer);
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ emissiveFactor: [1, 0, 1], pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${corners.toString('base64')}` }],
  });
}

/** The box of the magenta on the stage, in the pixels of its 480×360 picture. */
async function findMagenta(page) {
  const shot = loadSharp()(await page.locator('.work .stage').screenshot());
  const data = await shot.resize(480, 360, { fit: 'cover' }).removeAlpha().raw().toBuffer();
  const isMagenta = (i) => data[3 * i] > 245 && data[3 * i + 1] < 40 && data[3 * i + 2] > 245;
  return boxAround([...Array(480 * 360).keys()].filter(isMagenta).map((i) => [i % 480, Math.floor(i / 480)]));
}

needing('chromium', describe)('Learn and track', () => {
  const target = createTarget('poster', 1);
  const frames = Array.from({ length: 8 }, (_, i) => renderClipFrame(target, i / 50, { width: 480, height: 360 }));
  const later = renderClipFrame(target, 1.2, { width: 480, height: 360 });
  const box = frames[0].box.map(Math.round);
  const session = useViewer(async ({ path }) => {
    writeCameraClip(
      path('clip.y4m'),
      [...frames, ...frames.toReversed()].map(({ image }) => image),
      15,
    );
    await writeImage(path('first.png'), frames[0].image);
    await writeImage(path('later.png'), later.image);
    return { clip: path('clip.y4m') };
  });

  test('a box drawn on the camera is tracked at once, and a view can be added by keyboard', async () => {
    const page = await session.open('track', { permissions: ['camera'] });
    await page.getByLabel('Name').fill(MARKUP);
    await button(page, 'Use the camera').click();
    await dragAcross(page, frames[4].box);
    await heading(page, `Tracking ${MARKUP}`);
    await page.getByText(/^\d{3} keypoints/).waitFor();
    await page.getByText(/^[1-9]\d* frames\/s/).waitFor();
    expect(await page.locator('.list .chip').textContent()).toBe('good');

    await button(page, 'Add a view').press('Enter');
    await heading(page, 'Fit the box');
    await page.keyboard.press('Shift+ArrowLeft');
    await button(page, 'Learn this view').press('Enter');
    await page.getByText(`${MARKUP}, view 2`).waitFor();
    const [found] = JSON.parse(
      viewsphere('track', await download(page, 'Download the model'), session.path('later.png')),
    ).objects;
    expect(found.name).toBe(MARKUP);
    expect(boxOverlap(found.box, later.box)).toBeGreaterThan(0.5);
  });

  test("the model is the file that learn writes, and the user's own mesh stays attached", async () => {
    const page = await session.open('track');
    await choose(page, 'Open files', [session.path('first.png'), session.path('later.png')]);
    await dragAcross(page, box);
    await heading(page, 'Tracking object');
    const annotations = [{ id: 1, image_id: 1, category_id: 1, bbox: box }];
    const coco = { images: [{ id: 1, file_name: 'first.png' }], categories: [{ id: 1, name: 'object' }], annotations };
    writeFileSync(session.path('views.json'), JSON.stringify(coco));
    viewsphere('learn', session.path('views.json'), '-o', session.path('object.vsm'));
    expect(
      readFileSync(await download(page, 'Download the model')).equals(readFileSync(session.path('object.vsm'))),
    ).toBe(true);

    await hand(page, 'drop', 'mine.gltf', magentaTriangle());
    await page.getByText('mine.gltf').waitFor();
    await button(page, 'Next photo').click();
    await page.waitForTimeout(1000);
    // The triangle spans three quarters of the poster's width, about its middle.
    const [x, y, width, height] = await findMagenta(page);
    const [left, top, across, down] = later.box;
    expect(Math.hypot(x + width / 2 - left - across / 2, y + height / 2 - top - down / 2)).toBeLessThan(0.15 * across);
    expect(Math.abs(width / across - 0.7)).toBeLessThan(0.15);
  });

  test('the example is under 60 lines, and tracks a poster', async () => {
    const root = fileURLToPath(new URL('../../../apps/example', import.meta.url));
    expect(readFileSync(`${root}/src/main.js`, 'utf8').split('\n').length).toBeLessThan(60);
    const [left, top, width, height] = box;
    await loadSharp()(session.path('first.png'))
      .extract({ left, top, width, height })
      .toFile(session.path('poster.png'));
    const server = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
    try {
      const page = await session.open('track', { permissions: ['camera'] });
      await page.goto(server.resolvedUrls.local[0]);
      await page.getByText('Nothing in sight').waitFor();
      await page.locator('input').setInputFiles(session.path('poster.png'));
      await page.getByText('Tracking the poster').waitFor();
    } finally {
      await server.close();
    }
  });
});
