import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { carMesh } from '@viewsphere/scenes';
import { viewsphere, writeStreets } from './run.ts';

const CLASS = '<b>Car</b>';

/** The rendered car as an OBJ file with +Z up and -Y front. */
function lyingCar() {
  const { positions: p, triangles: t } = carMesh(1);
  const vertices = Array.from({ length: p.length / 3 }, (_, i) => `v ${p[3 * i]} ${-p[3 * i + 2]} ${p[3 * i + 1]}`);
  const faces = Array.from(
    { length: t.length / 3 },
    (_, i) => `f ${t[3 * i] + 1} ${t[3 * i + 1] + 1} ${t[3 * i + 2] + 1}`,
  );
  return [...vertices, ...faces].join('\n');
}

describe('on rendered streets', () => {
  const folder = folderWith({ 'car.obj': lyingCar(), 'car.vsm': 'the old model' });
  const train = (...args) =>
    viewsphere(
      folder,
      'train',
      'labels.json',
      '--class',
      CLASS.toUpperCase(),
      '-o',
      'car.vsm',
      '--network-crops',
      '6000',
      ...args,
    );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  // Nothing is seen from within 30° of the rear.
  beforeAll(() =>
    writeStreets(folder, [...Array.from({ length: 40 }, (_, i) => 7.5 * i - 146), undefined, undefined], CLASS),
  );

  test('a mesh on its side stops the training, with the axes that fit, and the old model stays', () => {
    expect(train('--cad', 'car.obj', '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/car\.obj,up=z,front=-?y/),
    });
    expect(read('car.vsm')).toBe('the old model');
  });

  test('train names a thin direction, reports its accuracy and draws the mesh; evaluate scores the model', () => {
    const { status, stdout, stderr } = train('--cad', 'car.obj,up=z,front=-y,unit=m', '--force');
    expect(stderr).toContain('taken to be 2.09 × 1.71 × 4.62 m');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .* rear /)]);
    expect(Number(/^clear +\d+ +(\S+)/m.exec(stdout)[1])).toBeGreaterThan(80);
    expect(read('car.report.html').match(/<img src="data:image\/png/g)).toHaveLength(2);

    const [{ clear }] = viewsphere(
      folder,
      'evaluate',
      'car.vsm',
      'labels.json',
      '--json',
      '--report',
      'report.html',
    ).lines();
    expect(clear.objects).toBe(40);
    expect(clear.avp).toBeGreaterThan(80);
    expect(clear.confusion[4]).toEqual(Array(8).fill(0));
    const report = read('report.html');
    expect(report).toMatch(/<polyline.*class="confusion".*data:image\/jpeg/s);
    expect(report + read('car.report.html')).not.toMatch(/<b>|<script|(src|href)="(?!data:)/i);
  }, 600_000);

  test('a class may be retrained, but its model is not replaced by another class', () => {
    expect(train('--cad', 'gone.obj').stderr).toMatch(/^viewsphere: gone\.obj: no such file[^\n]*\n$/);
    viewsphere(folder, 'view', '--export', 'site');
    expect(train('-o', 'site/models/bicycle.vsm').stderr).toMatch(/not a model of the class.*--force/);
    expect(train('--report', 'report.html').stderr).toMatch(/not a training report/);
  });
});

test('every bad file and the bad output are listed before training starts', async () => {
  const folder = folderWith({ 'car.dae': '' });
  await writeStreets(folder, [0, 90, 180]);
  rmSync(join(folder, 'photos/street1.png'));
  truncateSync(join(folder, 'photos/street3.png'), 9000);
  const { status, stderr } = viewsphere(
    folder,
    'train',
    'labels.json',
    '--class',
    'car',
    '--cad',
    'car.dae',
    '-o',
    'labels.json/car.vsm',
  );
  expect(status).toBe(1);
  const causes = [
    /street1\.png: no such file/,
    /street3\.png: the image is damaged/,
    /DAE cannot be read/,
    /cannot write/,
    /stopped before/,
  ];
  expect(stderr.trimEnd().split('\n')).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect(readdirSync(folder)).toEqual(['car.dae', 'labels.json', 'photos']);
});
