import { readFileSync } from 'node:fs';
import { needing } from '@viewsphere/config/prerequisites';
import { parseMesh } from '@viewsphere/io';
import { carMesh } from '@viewsphere/scenes';
import { button, download, hand, useViewer } from './session.ts';

/** The sample car as an OBJ file, with +Z up and its front at -Y. */
function zUpCar() {
  const { positions: p, triangles: t } = carMesh();
  const rows = (values, write) => Array.from({ length: values.length / 3 }, (_, i) => write(3 * i));
  return [
    ...rows(p, (i) => `v ${p[i]} ${-p[i + 2]} ${p[i + 1]}`),
    ...rows(t, (i) => `f ${t[i] + 1} ${t[i + 1] + 1} ${t[i + 2] + 1}`),
  ].join('\n');
}

needing('chromium', describe)('Geometry', () => {
  const session = useViewer();

  test("the mixtures turn by keyboard, and export as a GLB that lies on the object's near side", async () => {
    const page = await session.open('geometry');
    await button(page, 'left').click();
    await button(page, 'Export GLB').waitFor();
    const view = page.getByRole('application');
    await view.focus();
    const before = await view.screenshot();
    await view.press('ArrowLeft');
    expect((await view.screenshot()).equals(before)).toBe(false);

    const { positions } = await parseMesh(readFileSync(await download(page, 'Export GLB')), 'mixtures.glb');
    const sideways = positions.filter((_, i) => i % 3 === 0);
    expect(sideways.reduce((total, x) => total + x) / sideways.length).toBeGreaterThan(0.1);
    expect(positions.every((value) => Math.abs(value) < 1.5)).toBe(true);
  });

  test('a mesh that lies on its nose is given its axes', async () => {
    const page = await session.open('geometry');
    await hand(page, 'drop', 'mine.obj', zUpCar());
    await button(page, 'up=z, front=-y fits better').click();
    expect(await page.locator('code').textContent()).toBe('--cad mine.obj,up=z,front=-y');
    await page.getByLabel('Up').selectOption('y');
    expect(await page.locator('code').textContent()).toBe('--cad mine.obj,up=y,front=z');
  });
});
