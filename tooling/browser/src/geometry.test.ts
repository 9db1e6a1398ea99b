import { readFileSync } from 'node:fs';
import { needing } from '@viewsphere/config/prerequisites';
import { parseMesh } from '@viewsphere/io';
import { carMesh } from '@viewsphere/scenes';
import { pixelsOf, pointsOf, shareAlike } from './pixels.ts';
import { button, download, eventually, hand, testInBoth, useViewer } from './session.ts';

/** The sample car as a PLY file of over 64 KB, with each of its points passed through `place`. */
function carPly(place) {
  const { positions: p, triangles: t } = carMesh();
  const rows = (values, write) => Array.from({ length: values.length / 3 }, (_, i) => write(3 * i));
  const points = rows(p, (i) => place(p[i], p[i + 1], p[i + 2]).join(' '));
  const faces = rows(t, (i) => `3 ${t[i]} ${t[i + 1]} ${t[i + 2]}`);
  const copies = Array(Math.ceil(200_000 / faces.join().length))
    .fill(faces)
    .flat();
  const vertex = [`element vertex ${points.length}`, ...['x', 'y', 'z'].map((axis) => `property float ${axis}`)];
  const face = [`element face ${copies.length}`, 'property list uchar int vertex_indices'];
  return ['ply', 'format ascii 1.0', ...vertex, ...face, 'end_header', ...points, ...copies, ''].join('\n');
}

const session = useViewer();
const isVivid = (...rgb) => Math.max(...rgb) - Math.min(...rgb) > 110;
const isDim = (...rgb) => Math.max(...rgb) < 200 && !isVivid(...rgb);

async function shareOf(view, isWanted) {
  const image = await pixelsOf(view);
  return pointsOf(image, isWanted).length / (image.width * image.height);
}

testInBoth('the parts turn and export, and a mesh that lies on its nose is stood up among them', async (browser) => {
  const page = await session.open('geometry', { browser, viewport: { width: 900, height: 640 } });
  const view = page.getByRole('application');
  await button(page, 'left').click();
  await eventually(async () => expect(await shareOf(view, isVivid)).toBeGreaterThan(0.05));
  await view.focus();
  const before = await pixelsOf(view);
  await view.press('ArrowLeft');
  await eventually(async () => expect(shareAlike(await pixelsOf(view), before)).toBeLessThan(0.97));

  const { positions } = await parseMesh(readFileSync(await download(page, 'Export GLB')), 'mixtures.glb');
  const sideways = positions.filter((_, i) => i % 3 === 0);
  expect(sideways.reduce((total, x) => total + x) / sideways.length).toBeGreaterThan(0.1);
  expect(positions.every((value) => Math.abs(value) < 1.5)).toBe(true);

  await hand(
    page,
    'drop',
    'my car.ply',
    carPly((x, y, z) => [x, -z, y]),
  );
  await button(page, 'up=z, front=-y fits “car” better').click();
  expect(await page.locator('code').textContent()).toBe('--cad "my car.ply,up=z,front=-y"');
  await eventually(async () => {
    expect(await shareOf(view, isVivid)).toBeLessThan(0.02);
    expect(await shareOf(view, isDim)).toBeGreaterThan(0.03);
  });
});

needing('chromium', test)(
  'a mesh of another class is not laid on its side, and its argument can be copied',
  async () => {
    const page = await session.open('geometry', { permissions: ['clipboard-read', 'clipboard-write'] });
    const view = page.getByRole('application');
    await eventually(async () => expect(await shareOf(view, isVivid)).toBeGreaterThan(0.05));
    await hand(
      page,
      'drop',
      'thin.ply',
      carPly((x, y, z) => [0.65 * x, 1.6 * y, z]),
    );
    await eventually(async () => expect(await shareOf(view, isVivid)).toBeLessThan(0.02));
    expect(await page.getByRole('button', { name: /better/ }).count()).toBe(0);
    await page.getByLabel('Front', { exact: true }).selectOption('-z');
    await button(page, 'Copy').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('--cad thin.ply,up=y,front=-z');
  },
);
