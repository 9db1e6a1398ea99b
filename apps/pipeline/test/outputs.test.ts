import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { kittiRow } from '../src/results/kitti.ts';
import { BIN, viewsphere, writeClip, writeStreets } from './run.ts';

const TRUTH = 'Car 0.00 0 1.55 10 10 90 60 1.5 1.6 3.9 1 1.7 12 1.6\n';
const folder = folderWith({
  'label_2/000007.txt': TRUTH,
  'gt.txt': '1,1,10,10,50,40,1,-1,-1,-1\n',
  'notes.jsonl': '{"image":"a.jpg","caption":"mine"}\n',
  'own/models/car.vsm': 'my own',
  'own/models.json': '{}',
  'own/train.json': '{}',
});
const coco = await writeStreets(folder, [40, 90]);
const run = (line) => viewsphere(folder, ...line.split(' '));
const read = (name) => readFileSync(join(folder, name));
cpSync(join(folder, 'photos/street2.png'), join(folder, 'photos/best/street1.png'));

test.each([
  ['detect car photos --draw photos/best', 'photos/best/street1.png'],
  ['detect car --draw photos/street1.png photos/street2.png', 'photos/street1.png'],
  ['detect car photos --format coco -o labels.json', 'labels.json'],
  ['detect car photos --format kitti -o label_2', 'label_2/000007.txt'],
  ['detect car photos --sequence --format mot -o gt.txt', 'gt.txt'],
  ['detect car photos -o notes.jsonl', 'notes.jsonl'],
  ['inspect labels.json --draw photos/best/street1.png', 'photos/best/street1.png'],
  ['view --export own', 'own/models/car.vsm'],
  ['demo --out own', 'own/train.json'],
])('%s is refused, and %s stays', (line, victim) => {
  const before = read(victim);
  expect(run(line)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^viewsphere: cannot write .*\n$/),
  });
  expect(read(victim).equals(before)).toBe(true);
});

test('each format replaces the results and the drawings of another run, and --force anything', () => {
  const detect = (more) => run(`detect car photos/street1.png --boxes labels.json --sequence ${more}`);
  const steps = [
    ['jsonl', 'jpg'],
    ['csv', 'jpg'],
    ['coco', 'png'],
    ['mot', 'png'],
    ['jsonl', 'webp'],
    ['jsonl', 'webp'],
  ];
  for (const [format, picture] of steps) {
    expect(detect(`--format ${format} -o out.txt --draw out.${picture}`)).toMatchObject({ status: 0, stderr: '' });
  }
  for (let again = 0; again < 2; again++) expect(detect('--format kitti -o kitti').status).toBe(0);
  expect(run('detect car phtos -o out.txt').stderr).toMatch(/phtos: no such file.*left as it was/);
  expect(read('out.txt').toString()).toContain('street1.png');
  expect(detect('-o notes.jsonl --force').status).toBe(0);
  expect(read('notes.jsonl').toString()).toContain('detections');
});

test('drawings inside an input folder are no inputs, and photos beside them are', () => {
  cpSync(join(folder, 'photos/street1.png'), join(folder, 'album/a.png'));
  cpSync(join(folder, 'photos/street2.png'), join(folder, 'album/best/b.png'));
  const images = () =>
    run('detect car album --draw album/best/drawn')
      .lines()
      .map(({ image }) => image);
  expect([images(), images()]).toEqual(Array(2).fill([join('album', 'a.png'), join('album', 'best', 'b.png')]));
});

test('exporting again removes withdrawn models, and nothing else', () => {
  cpSync(join(dirname(BIN), '../dist/viewer/models/car.vsm'), join(folder, 'secret.vsm'));
  run('view secret.vsm --export site');
  writeFileSync(join(folder, 'site/models/mine.vsm'), 'mine');
  expect(run('view --export site').status).toBe(0);
  const models = readdirSync(join(folder, 'site/models'));
  expect([models.includes('1.vsm'), models.includes('mine.vsm')]).toEqual([false, true]);
  writeFileSync(join(folder, 'site/models/car.vsm'), 'retrained since');
  expect(run('view --export site').stderr).toMatch(/car\.vsm: it is not part of an earlier export/);
});

test('--format coco keeps the image and category ids of a COCO input', () => {
  const images = coco.images.map((image, i) => ({ ...image, id: [900, 17][i] }));
  const categories = [
    { id: 1, name: 'person' },
    { id: 3, name: 'Automobile' },
  ];
  writeFileSync(join(folder, 'val.json'), JSON.stringify({ images, categories, annotations: [] }));
  const [written] = run('detect car val.json photos/best --format coco').lines();
  expect([written.images.map(({ id }) => id), written.categories]).toEqual([[900, 17, 901], categories]);
  expect(written.annotations.map(({ image_id, category_id }) => [image_id, category_id])).toEqual([
    [900, 3],
    [17, 3],
    [901, 3],
  ]);
});

test('--format kitti writes the type that --class names', () => {
  run('detect bicycle photos/street1.png --boxes labels.json --class car --format kitti -o cyclists');
  expect(read('cyclists/street1.txt').toString()).toMatch(/^Car -1 -1 /);
});

test("a KITTI row has the 3D box by the development kit's conventions", () => {
  // Upright, 10 m ahead and 2 m to the right, with its nose away from the camera.
  const pose = { rotation: [-1, 0, 0, 0, -1, 0, 0, 0, 1], translation: [2, 0.9, 10] };
  const detection = { box: [1, 2, 3, 4], score: 0.5, viewpoint: { azimuth: 180 }, pose, size: [1.6, 1.5, 4] };
  expect(kittiRow(detection, 'car')).toBe(
    'Car -1 -1 -1.5708 1.00 2.00 4.00 6.00 1.500 1.600 4.000 2.000 1.650 10.000 -1.5708 0.500000000\n',
  );
});

needing('ffmpeg', test)(
  "a video's COCO document leads to images, and its outputs are no inputs next time",
  async () => {
    await writeClip(join(folder, 'clips/a.mp4'), 2);
    for (let again = 0; again < 2; again++) {
      expect(run('detect car clips --format coco -o clips/cars.json --draw clips/drawn.mp4')).toMatchObject({
        status: 0,
        stderr: '',
      });
    }
    const { images } = JSON.parse(read('clips/cars.json'));
    expect(images.map(({ file_name, frame }) => [frame, existsSync(join(folder, 'clips', file_name))])).toEqual([
      [0, true],
      [1, true],
    ]);
    expect(run('inspect clips/cars.json')).toMatchObject({ status: 0, stderr: '' });
  },
);
