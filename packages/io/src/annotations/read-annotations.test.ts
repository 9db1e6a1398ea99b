import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { InputError, ViewsphereError } from '@viewsphere/core';
import fc from 'fast-check';
import { encodeImage } from '../images/write-image.ts';
import { checkPhotoSize } from './check-photo.ts';
import { readAnnotations } from './read-annotations.ts';
import { selectClass } from './select-class.ts';

// Every layout holds the same truth: photo a has a car at [20, 10, 100, 50] facing left, and photo b is background.
const jpeg = await encodeImage({ data: new Uint8Array(200 * 100), width: 200, height: 100 }, 'jpeg');
const photosIn = (folder) => ({ [join(folder, 'a.jpg')]: jpeg, [join(folder, 'b.jpg')]: jpeg });

const coco = ({ prefix = '', firstId = 1, attributes = { azimuth: 90 }, bbox = [20, 10, 100, 50] } = {}) =>
  JSON.stringify({
    images: ['a', 'b'].map((name, i) => ({
      id: firstId + 7 * i,
      file_name: `${prefix}${name}.jpg`,
      width: 200,
      height: 100,
    })),
    categories: [{ id: firstId, name: 'Car' }],
    annotations: [{ id: firstId, image_id: firstId, category_id: firstId, bbox, attributes }],
  });
const corners = (xmin, ymin, xmax, ymax) =>
  `<bndbox><xmin>${xmin}</xmin><xmax>${xmax}</xmax><ymin>${ymin}</ymin><ymax>${ymax}</ymax></bndbox>`;
const voc = (name, objects = '') =>
  `<?xml version="1.0"?>\n<annotation><filename>${name}</filename><size><width>200</width><height>100</height></size>${objects}</annotation>`;
const vocCar = (more = '<pose>Left</pose>') =>
  `<object><part><name>wheel</name>${corners(1, 1, 5, 5)}</part><name>car</name>${more}${corners('21.0', 11, 120, 60)}</object>`;
const vocIn = (folder, car = vocCar()) => ({
  [join(folder, 'a.xml')]: voc('a.jpg', car),
  [join(folder, 'b.xml')]: voc('b.jpg'),
});
const YOLO = '1 0.35 0.35 0.5 0.5\n';
const KITTI = `Car 0.00 0 ${-Math.PI} 20 10 120 60 1.5 1.6 3.9 5 1.7 20 -2.9\n`;
const CSV = 'image,class,x,y,width,height,azimuth\na.jpg,car,20,10,100,50,90\nb.jpg,,,,,,\n';

const LAYOUTS = [
  ['COCO beside its images', 'x.json', { 'x.json': coco(), ...photosIn('.') }],
  [
    'COCO with a wrapped azimuth',
    'x.json',
    { 'x.json': `\uFEFF${coco({ attributes: { Azimuth: -270 } })}`, ...photosIn('images') },
  ],
  [
    'COCO as its own data set has it',
    'annotations/instances_val2017.json',
    { 'annotations/instances_val2017.json': coco(), ...photosIn('val2017') },
  ],
  [
    'COCO from CVAT',
    '.',
    {
      'annotations/instances_default.json': coco({ attributes: { azimuth: '450.0', occluded: false } }),
      ...photosIn('images/default'),
    },
  ],
  [
    'COCO from Label Studio',
    '.',
    { 'result.json': coco({ prefix: '\\data\\upload\\3\\', firstId: 0 }), ...photosIn('images') },
  ],
  [
    'COCO from Roboflow',
    '.',
    { 'train/_annotations.coco.json': coco({ firstId: 0 }), 'README.roboflow.txt': 'Cars', ...photosIn('train') },
  ],
  ['VOC', '.', { ...vocIn('Annotations'), ...photosIn('JPEGImages'), 'ImageSets/Main/train.txt': 'a\nb' }],
  ['VOC by its folder of labels', 'Annotations', { ...vocIn('Annotations'), ...photosIn('images') }],
  [
    'VOC from CVAT',
    '.',
    {
      ...vocIn(
        'Annotations/day1',
        vocCar('<attributes><attribute><name>azimuth</name><value>90.0</value></attribute></attributes>'),
      ),
      ...photosIn('JPEGImages/day1'),
      'labelmap.txt': 'car:0,0,0::',
    },
  ],
  ['VOC from Roboflow', '.', { ...vocIn('train'), ...photosIn('train') }],
  ['VOC of renamed photos', '.', { 'a.xml': voc('b.jpg', vocCar()), 'b.xml': voc('IMG_1.jpg'), ...photosIn('.') }],
  [
    'KITTI',
    '.',
    {
      'training/label_2/a.txt': KITTI,
      'training/label_2/b.txt': '',
      'training/calib/a.txt': `P0: ${'1 '.repeat(12)}`,
      ...photosIn('training/image_2'),
    },
  ],
  ['CSV', 'x.csv', { 'x.csv': CSV, ...photosIn('images') }],
  [
    'CSV from a German spreadsheet',
    '.',
    {
      'x.csv':
        '\uFEFFsep=;\r\nAutos, März;;\r\n\r\nImage ; CLASS;X;Y;Width;Height;Azimuth (°)\r\n;;;;;;\r\nA.JPG;CAR;20,0;10;100,00;50;90°\r\nb.jpg\r\n',
      ...photosIn('.'),
    },
  ],
  [
    'CSV from Roboflow',
    '.',
    {
      'train/_annotations.csv':
        'filename,width,height,class,xmin,ymin,xmax,ymax,azimuth\na.jpg,200,100,car,20,10,120,60,90\nb.jpg,200,100',
      ...photosIn('train'),
    },
  ],
];
const YOLO_LAYOUTS = [
  [
    'Ultralytics',
    'data.yaml',
    {
      'data.yaml': 'path: /nowhere\ntrain: images/train\nval: images/train\nnames:\n  0: no\n  1: car',
      'labels/train/a.txt': YOLO,
      ...photosIn('images/train'),
    },
  ],
  [
    'Roboflow',
    '.',
    {
      'data.yaml': "train: ../train/images\nval: ../valid/images\nnames: ['bus', 'car']",
      'train/labels/a.txt': YOLO,
      'train/labels/b.txt': '',
      ...photosIn('train/images'),
    },
  ],
  [
    'CVAT',
    '.',
    {
      'obj.names': 'bus\ncar\n',
      'obj.data': 'classes = 2',
      'train.txt': 'data/obj_train_data/a.jpg',
      'obj_train_data/a.txt': YOLO,
      ...photosIn('obj_train_data'),
    },
  ],
  [
    'CVAT for Ultralytics',
    '.',
    {
      'data.yaml': 'names: {0: bus, 1: car}\npath: .\ntrain: train.txt',
      'train.txt': 'data/images/train/a.jpg\ndata/images/train/b.jpg',
      'labels/train/a.txt': YOLO,
      ...photosIn('images/train'),
    },
  ],
  [
    'Label Studio',
    '.',
    {
      'classes.txt': '\uFEFFbus\r\ncar\r\n',
      'notes.json': '{"categories": []}',
      'labels/a.txt': `\uFEFF${YOLO}\r\n`,
      ...photosIn('images'),
    },
  ],
  ['labelImg', 'labels', { 'labels/classes.txt': 'bus\ncar', 'labels/a.txt': YOLO, ...photosIn('images') }],
  ['polygons', 'classes.txt', { 'classes.txt': 'bus\ncar', 'a.txt': '1 0.1 0.3 0.6 0.1 0.4 0.6', ...photosIn('.') }],
  [
    'keypoints',
    '.',
    {
      'data.yaml': 'names: [bus, car]\nkpt_shape: [1, 2]',
      'labels/a.txt': '1 0.35 0.35 0.5 0.5 0.9 0.9',
      ...photosIn('images'),
    },
  ],
];

async function expectTruth(entry, files, azimuth) {
  const folder = folderWith(files);
  const photos = selectClass(await readAnnotations(join(folder, entry)), 'car');
  expect(photos.map(({ source }) => source)).toEqual(
    Object.keys(files)
      .filter((name) => name.endsWith('.jpg'))
      .map((name) => join(folder, name)),
  );
  const inSpace = 'training/label_2/a.txt' in files && { sizeMetres: [1.6, 1.5, 3.9], centreMetres: [5, 0.95, 20] };
  expect(photos.map(({ labels }) => labels)).toEqual([
    [{ className: 'car', box: [20, 10, 100, 50], azimuthDegrees: azimuth, ...inSpace }],
    [],
  ]);
}

test.each(LAYOUTS)('%s', (_, entry, files) => expectTruth(entry, files, 90));
test.each(YOLO_LAYOUTS)('YOLO: %s', (_, entry, files) => expectTruth(entry, files, undefined));

const read = (name, content, more = {}) => readAnnotations(join(folderWith({ [name]: content, ...more }), name));

test('a folder of images can be named', async () => {
  const imagesFolder = folderWith(photosIn('deep/down'));
  const { photos } = await readAnnotations(join(folderWith({ 'x.json': coco() }), 'x.json'), { imagesFolder });
  expect(photos[1].source).toBe(join(imagesFolder, 'deep/down/b.jpg'));
});

test('the splits of a data set are joined, and each photo knows its own', async () => {
  const files = { 'train/_annotations.coco.json': coco(), 'valid/_annotations.coco.json': coco({ firstId: 0 }) };
  const { photos, coco: merged } = await readAnnotations(
    folderWith({ ...files, ...photosIn('train'), ...photosIn('valid') }),
  );
  expect(photos.map(({ split, labels }) => [split, labels.length])).toEqual([
    ['train', 1],
    ['train', 0],
    ['val', 1],
    ['val', 0],
  ]);
  expect(merged.images.map(({ file_name }) => file_name)).toContain('valid/a.jpg');
  await expect(readAnnotations(folderWith({ 'v1.json': coco(), 'v2.json': coco() }))).rejects.toThrow(
    /several.*v1\.json, v2\.json/,
  );
});

test("each format's flags become ignored or not clear", async () => {
  const flagged = await read(
    'a.xml',
    voc('a.jpg', vocCar('<difficult>1</difficult>') + vocCar('<truncated>1</truncated>')),
  );
  expect(flagged.photos[0].labels).toMatchObject([{ ignored: true, difficult: true }, { clear: false }]);
  const rows = ['Car 0 1 1.5708', 'Van 0 0 0', 'DontCare -1 -1 -10', 'Tram 0 0 0'].map(
    (start) => `${start} 1 2 30 40 1 1 1 0 0 9 0.7`,
  );
  const kitti = await read('a.txt', rows.join('\n'));
  const [{ labels }] = selectClass(kitti, 'CAR');
  expect(labels).toMatchObject([{ clear: false }, { ignored: true }, { ignored: true }]);
  expect(labels.map(({ difficult }) => difficult)).toEqual([undefined, true, undefined]);
  expect(labels[0].azimuthDegrees).toBeCloseTo(0);
  expect(selectClass(kitti, 'van')[0].labels).toMatchObject([{ azimuthDegrees: 270 }, { ignored: true }]);
});

test.each([0, -1])('KITTI rows filled with %i have no azimuth', async (filler) => {
  const { photos } = await read('a.txt', `car 0 0 ${filler} 1 2 30 40${` ${filler}`.repeat(7)}`);
  expect(photos[0].labels).toEqual([{ className: 'car', box: [1, 2, 29, 38] }]);
});

test("KITTI's tracking rows go with their sequence's frames, and each sequence has its own tracks", async () => {
  const frames = ['0/000000', '0/000001', '1/000001'].map((name) => [`image_02/000${name}.jpg`, jpeg]);
  const rows = `1 -1 DontCare -1 -1 -10 1 2 30 40 -1000 -1000 -1000 -10 -1 -1 -1\n1 0 ${KITTI}`;
  const folder = folderWith({ ...Object.fromEntries(frames), 'label_02/0000.txt': rows, 'label_02/0001.txt': rows });
  const { format, photos } = await readAnnotations(folder);
  expect([format, ...photos.map(({ source }) => source)]).toEqual([
    'kitti',
    ...frames.map(([name]) => join(folder, name)),
  ]);
  const car = { box: [20, 10, 100, 50], azimuthDegrees: 90, centreMetres: [5, 0.95, 20] };
  expect(photos.map(({ labels }) => labels)).toMatchObject([
    [],
    ...['0000/0', '0001/0'].map((instance) => [{ ignored: true }, { ...car, instance }]),
  ]);
  expect((await readAnnotations(join(folder, 'label_02/0001.txt'))).photos).toEqual(photos.slice(2));
});

test("COCO's size and centre reach the label only as three numbers", async () => {
  const labelWith = async (attributes) => (await read('x.json', coco({ attributes }))).photos[0].labels[0];
  expect(await labelWith({ size: [2, 1, 4], centre: [1, 0, 9] })).toMatchObject({
    sizeMetres: [2, 1, 4],
    centreMetres: [1, 0, 9],
  });
  expect(Object.keys(await labelWith({ size: 'large', centre: [70, 35] }))).toEqual(['className', 'box']);
});

const HEADINGS = 'image,class,x,y,width,height,azimuth\n';
test.each([
  [/radians/, 'x.csv', `${HEADINGS}a.jpg,car,1,1,9,9,1.57\na.jpg,car,1,1,9,9,-3.14`],
  [/normalised/, 'x.json', coco({ bbox: [0.1, 0.1, 0.5, 0.5] })],
  [/annotation 1: the azimuth is "left"/, 'x.json', coco({ attributes: { azimuth: 'left' } })],
  [/row 2: it has more cells/, 'x.csv', `${HEADINGS}a.jpg,car,20,5,10,100,50,90`],
  [/row 2: x is "1,250", whose comma may mark thousands/, 'x.csv', `${HEADINGS}a.jpg,car,"1,250",10,100,50,90`],
  [/row 2: width is missing/, 'x.csv', `${HEADINGS}a.jpg,car,1,1,,9,0`],
  [/both lead to/, 'x.csv', `${HEADINGS}day1/a.jpg,car,1,1,9,9,0\nday2/a.jpg,car,1,1,9,9,0`, photosIn('.')],
  [/row 3: a quotation mark is never closed/, 'x.csv', `${HEADINGS}\n"a.jpg,car,1,1,9,9,0\nb.jpg,car,1,1,9,9,0`],
  [/"1\.250", whose point/, 'x.csv', `${HEADINGS.replaceAll(',', ';')}a.jpg;car;1.250;10,5;100;50;90`],
  [/UTF-8/, 'x.csv', Buffer.from(`${HEADINGS}é.jpg,car,1,1,9,9,0`, 'latin1')],
  [/this is a mesh/, 'a.obj', 'v 0 0 0'],
  [/line 1: a KITTI row has 17 values, and this has 5/, 'a.txt', '0 1 Car 0 0'],
  [/entities/, 'a.xml', '<!DOCTYPE a [<!ENTITY x "car">]><annotation><filename>&x;</filename></annotation>'],
  [/no label file/, 'classes.txt', 'car', photosIn('images')],
  [/a\.txt: line 1: class 1 is not among/, 'classes.txt', 'car', { 'a.txt': YOLO, ...photosIn('.') }],
  [/look like pixels/, 'classes.txt', 'car', { 'a.txt': '0 70 35 100 50', ...photosIn('.') }],
  [
    /labels\/c\.txt.* no image/,
    'classes.txt',
    'bus\ncar',
    { 'labels/a.txt': YOLO, 'labels/c.txt': YOLO, ...photosIn('images') },
  ],
])('says %s', async (message, name, content, more = {}) => {
  const failure = await read(name, content, more).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message.replaceAll('\\', '/')).toMatch(message);
});

test('a size that contradicts the annotations names its cause', () => {
  const photo = { source: 'a.jpg', width: 200, height: 100, labels: [{ className: 'car', box: [150, 0, 40, 40] }] };
  expect(() => checkPhotoSize(photo, { width: 200, height: 100 })).not.toThrow();
  expect(() => checkPhotoSize(photo, { width: 100, height: 200 })).toThrow(/EXIF/);
  expect(() => checkPhotoSize(photo, { width: 400, height: 200 })).toThrow(/resized/);
  const unsized = { source: 'a.jpg', labels: photo.labels };
  expect(() => checkPhotoSize(unsized, { width: 100, height: 200, turned: true })).toThrow(/outside.*EXIF/);
});

test.each([
  ['x.json', coco(), {}],
  ['a.xml', voc('a.jpg', vocCar()), {}],
  ['a.txt', KITTI, {}],
  ['0000.txt', `3 1 ${KITTI}`, {}],
  ['x.csv', CSV, {}],
  ['data.yaml', 'train: images\nnames: [bus, car]', { 'labels/a.txt': YOLO, ...photosIn('images') }],
])('a mutated %s gives finite boxes or a typed error', (name, text, more) => {
  const tokens = text.split(/([\w.]+|"[^"]*")/);
  const junk = fc.constantFrom(
    '',
    'null',
    '-1',
    '1e999',
    '[]',
    '{}',
    '[[]]',
    '"',
    '"__proto__"',
    '<',
    '\n',
    '\0',
    '"\\u0000"',
    'true',
    '*a',
    '/',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(tokens.length - 1), junk), { minLength: 1, maxLength: 2 }),
      async (edits) => {
        const mutated = edits.reduce((list, [at, token]) => list.with(at, token), tokens).join('');
        const result = await read(name, mutated, more).catch((error) => error);
        if (result.photos)
          expect(result.photos.flatMap(({ labels }) => labels.flatMap(({ box }) => box)).every(Number.isFinite)).toBe(
            true,
          );
        else expect(result).toBeInstanceOf(ViewsphereError);
      },
    ),
    { numRuns: 300 },
  );
});
