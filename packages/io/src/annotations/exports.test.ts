// Layouts and habits of labelling tools' exports, beyond the plain ones.

import { join, relative } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { encodeImage } from '../images/write-image.ts';
import { parseCoco } from './parse-coco.ts';
import { readAnnotations } from './read-annotations.ts';

const jpeg = await encodeImage({ data: new Uint8Array(200 * 100), width: 200, height: 100 }, 'jpeg');
const BOX = [20, 10, 100, 50];
const YOLO = '0 0.35 0.35 0.5 0.5\n';
const coco = (name, more = {}, categories = [{ id: 1, name: 'car' }]) =>
  JSON.stringify({
    images: [{ id: 0, file_name: name }],
    categories,
    annotations: [{ id: 0, image_id: 0, category_id: 1, bbox: BOX, ...more }],
  });
const voc = (more = '') =>
  `<annotation><object><name>car</name><bndbox><xmin>21</xmin><ymin>11</ymin><xmax>120</xmax><ymax>60</ymax></bndbox>${more}</object></annotation>`;

/** Files under own/ are the user's images, which the export lacks. */
async function read(files) {
  const folder = folderWith(files);
  const isApart = Object.keys(files).some((name) => name.startsWith('own/'));
  const options = isApart ? { imagesFolder: join(folder, 'own') } : {};
  const { photos } = await readAnnotations(isApart ? join(folder, 'export') : folder, options);
  return photos.map((photo) => ({ ...photo, source: relative(folder, photo.source).replaceAll('\\', '/') }));
}

const labelled = (images, labels = images) => ({ [`${images}.jpg`]: jpeg, [`${labels}.txt`]: YOLO });

test.each([
  [
    'a Darknet export from Roboflow',
    {
      ...labelled('train/a'),
      ...labelled('test/b'),
      'train/_darknet.labels': 'car',
      'test/_darknet.labels': 'car',
    },
    { 'train/a.jpg': 'train', 'test/b.jpg': 'test' },
  ],
  [
    "labelImg's lists among the labels of each split",
    {
      ...labelled('images/train/a', 'labels/train/a'),
      ...labelled('images/val/b', 'labels/val/b'),
      'labels/train/classes.txt': 'car',
      'labels/val/classes.txt': 'car\nbus',
    },
    { 'images/train/a.jpg': 'train', 'images/val/b.jpg': 'val' },
  ],
  [
    'one list of classes inside the first split',
    {
      'train/labels/classes.txt': 'car',
      'notes.txt': 'Of 200 photos taken in the rain, we kept those that show a whole car',
      ...labelled('train/images/a', 'train/labels/a'),
      ...labelled('val/images/b', 'val/labels/b'),
    },
    { 'train/images/a.jpg': 'train', 'val/images/b.jpg': 'val' },
  ],
  [
    "CVAT's names for splits in data.yaml",
    {
      'data.yaml': 'Validation: Validation.txt\ntrain: train.txt\nnames: {0: car}\npath: .',
      'train.txt': 'data/images/x/a.jpg',
      'Validation.txt': 'data/images/x/b.jpg',
      ...labelled('images/x/a', 'labels/x/a'),
      ...labelled('images/x/b', 'labels/x/b'),
    },
    { 'images/x/a.jpg': 'train', 'images/x/b.jpg': 'val' },
  ],
  [
    "a data.yaml with another machine's paths",
    {
      'data.yaml': 'train: C:\\cars\\train\\images\nval: valid/images\ntest: ../test/images\nnames: [car]',
      ...labelled('train/images/a', 'train/labels/a'),
      ...labelled('valid/images/b', 'valid/labels/b'),
    },
    { 'train/images/a.jpg': 'train', 'valid/images/b.jpg': 'val' },
  ],
  [
    "Darknet's lists",
    {
      'obj.names': 'car',
      'train.txt': '/home/me/data/obj/a.jpg',
      'test.txt': 'data\\obj\\b.jpg',
      ...labelled('obj/a'),
      ...labelled('obj/b'),
    },
    { 'obj/a.jpg': 'train', 'obj/b.jpg': 'test' },
  ],
  [
    "Darknet's lists as its .data file names them, without the images",
    {
      'export/obj.names': 'car',
      'export/obj.data': 'classes= 1\r\ntrain  = data/one.txt\r\nvalid = data/test.txt\r\n',
      'export/one.txt': 'data/obj/a.jpg',
      'export/test.txt': 'data/obj/b.jpg',
      ...labelled('own/a', 'export/obj/a'),
      ...labelled('own/b', 'export/obj/b'),
    },
    { 'own/a.jpg': 'train', 'own/b.jpg': 'val' },
  ],
  [
    'YOLO from CVAT, saved without images',
    {
      'export/obj.names': 'car',
      ...labelled('own/a', 'export/obj_Train_data/a'),
      ...labelled('own/b', 'export/obj_Validation_data/b'),
    },
    { 'own/a.jpg': 'train', 'own/b.jpg': 'val' },
  ],
  [
    'YOLO from Label Studio, saved without images',
    { 'export/classes.txt': 'car', ...labelled('own/é 1', 'export/labels/0a1b2c3d-%C3%A9%201') },
    { 'own/é 1.jpg': undefined },
  ],
  [
    'YOLO label files in another spelling',
    { 'classes.txt': 'car', 'images/a.jpg': jpeg, 'Labels/A.TXT': YOLO, ...labelled('images/é', 'Labels/%C3%A9') },
    { 'images/a.jpg': undefined, 'images/é.jpg': undefined },
  ],
  [
    "COCO with Label Studio's name for an upload",
    { 'export/result.json': coco('..\\..\\media\\upload\\4\\0a1b2c3d-a.jpg'), 'own/a.jpg': jpeg },
    { 'own/a.jpg': undefined },
  ],
  [
    "COCO with Label Studio's address of a local file",
    { 'result.json': coco('/data/local-files/?d=cars%5Cmy%20car.jpg'), 'images/my car.jpg': jpeg },
    { 'images/my car.jpg': undefined },
  ],
  [
    "COCO with Roboflow's parent category",
    {
      '_annotations.coco.json': coco('a.jpg', {}, [
        { id: 0, name: 'car', supercategory: 'none' },
        { id: 1, name: 'car', supercategory: 'car' },
      ]),
      'a.jpg': jpeg,
    },
    { 'a.jpg': undefined },
  ],
  [
    'VOC with lists of its splits',
    {
      'Annotations/day1/a.xml': voc(),
      'Annotations/day2/a.xml': voc(),
      'JPEGImages/day1/a.jpg': jpeg,
      'JPEGImages/day2/a.jpg': jpeg,
      'ImageSets/Main/Train.txt': 'day1/a\r\n',
      'ImageSets/Main/Test.txt': 'day2/a\r\n',
      'ImageSets/Main/car_train.txt': 'day2/a\r\n',
    },
    { 'JPEGImages/day1/a.jpg': 'train', 'JPEGImages/day2/a.jpg': 'test' },
  ],
  [
    'KITTI with lists of its splits',
    {
      'training/label_2/7.txt': 'car 0.0 0 -1 20 10 120 60 -1 -1 -1 -1 -1 -1 -1 1.0',
      'training/image_2/7.jpg': jpeg,
      'ImageSets/val.txt': '7',
      'ImageSets/trainval.txt': '7',
    },
    { 'training/image_2/7.jpg': 'val' },
  ],
  [
    'VOC with only trainval and test',
    { 'a.xml': voc(), 'a.jpg': jpeg, 'ImageSets/Main/trainval.txt': 'a', 'ImageSets/Main/test.txt': 'b' },
    { 'a.jpg': 'train' },
  ],
  [
    "tables with the image's size beside the box's",
    {
      'train_labels.csv': 'image,class,width,height,x,y,w,h\na.jpg,car,200,100,20,10,100,50',
      'test_labels.csv':
        'label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,width,height\ncar,20,10,100,50,b.jpg,200,100',
      'a.jpg': jpeg,
      'b.jpg': jpeg,
    },
    { 'a.jpg': 'train', 'b.jpg': 'test' },
  ],
])('%s', async (_, files, splits) => {
  const photos = await read(files);
  expect(Object.fromEntries(photos.map(({ source, split }) => [source, split]))).toStrictEqual(splits);
  for (const { labels } of photos) expect(labels).toEqual([{ className: 'car', box: BOX }]);
});

test.each([
  [/list different classes/, { 'a/classes.txt': 'car', 'b/classes.txt': 'bus', ...labelled('a/a') }],
  [/several data sets/, { 'a/data.yaml': 'names: [car]', 'b/data.yaml': 'names: [car]', ...labelled('a/a') }],
  [/--images/, { 'data.yaml': 'train: train.txt\nnames: [car]', 'train.txt': 'images/a.jpg', 'labels/a.txt': YOLO }],
  [/could be the labels of/, { 'export/obj.names': 'car', ...labelled('own/1/a', 'export/x/a'), 'own/2/a.jpg': jpeg }],
  [/found no image/, { 'classes.txt': 'car', ...labelled('b'), ...labelled('a', '20240131-a') }],
  [
    /b\.txt: found no image/,
    {
      'export/data.yaml': 'train: train.txt\nnames: [car]',
      'export/labels/train/b.txt': YOLO,
      ...labelled('own/a', 'export/labels/train/a'),
    },
  ],
])('says %s', (message, files) => expect(read(files)).rejects.toThrow(message));

test("a background photo does not take the labels of another split's namesake", async () => {
  const files = { 'classes.txt': 'car', ...labelled('images/train/a', 'labels/train/a'), 'images/val/a.jpg': jpeg };
  expect((await read(files)).map(({ labels }) => labels.length)).toEqual([1, 0]);
});

test.each([
  ['train.txt', { 'data.yaml': 'train: train.txt\nnames: [car]', 'train.txt': 'a.jpg', ...labelled('a') }],
  ['ImageSets/val.txt', { 'a.xml': voc(), 'ImageSets/val.txt': 'a' }],
])('%s counts among the files that were read, so that no output replaces it', async (list, files) => {
  const folder = folderWith(files);
  expect((await readAnnotations(folder)).files).toContain(join(folder, list));
});

test.each([
  ['Label Studio', '<owner><flickrid>NULL</flickrid><name>Label Studio</name></owner>', 20, 10],
  ['CVAT', '<source><database>Unknown</database><annotation>Unknown</annotation></source>', 20, 10],
  ['labelImg', '<source><database>Unknown</database></source>', 21, 11],
])("%s's VOC corners give the box that was drawn", async (_, signature, xmin, ymin) => {
  const file = voc().replace('<object>', `${signature}$&`).replace('>21<', `>${xmin}<`).replace('>11<', `>${ymin}<`);
  expect((await read({ 'a.xml': file }))[0].labels[0].box).toEqual(BOX);
});

test('a rectangle that CVAT turned gives the upright box around it, once', async () => {
  const upright = [45, -15, 50, 100];
  const document = parseCoco(coco('a.jpg', { segmentation: [], attributes: { rotation: 270 } }));
  expect(parseCoco(JSON.stringify(document)).annotations[0].bbox).toEqual(upright);
  const turned = voc('<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>');
  expect((await read({ 'a.xml': turned }))[0].labels[0].box).toEqual(upright);
  const square = parseCoco(coco('a.jpg', { bbox: [-50, -50, 100, 100], attributes: { rotation: 45 } }));
  expect(square.annotations[0].bbox[2]).toBeCloseTo(100 * Math.SQRT2);
});

test("CVAT's masks are objects, unlike COCO's crowds, until a user ignores one", () => {
  const mask = { iscrowd: 1, segmentation: { counts: [3, 4], size: [100, 200] } };
  expect(parseCoco(coco('a.jpg', mask)).annotations[0].iscrowd).toBe(1);
  const document = parseCoco(coco('a.jpg', { ...mask, attributes: { occluded: false } }));
  expect(document.annotations[0].iscrowd).toBe(0);
  document.annotations[0].iscrowd = 1;
  expect(parseCoco(JSON.stringify(document)).annotations[0].iscrowd).toBe(1);
});

test('a YOLO row may end with a track number, and a stray click is left out', async () => {
  const rows = '0 0.35 0.35 0.5 0.5 12\n0 0.1 0.3 0.6 0.1 0.4 0.6 0\n0 0.35 0.35 0.5 0.5 0.9\n0 0.5 0.5 0 0';
  const [{ labels }] = await read({ 'classes.txt': 'car', 'a.jpg': jpeg, 'a.txt': rows });
  expect(labels).toEqual(['12', '0', undefined].map((instance) => ({ className: 'car', box: BOX, instance })));
});

test("data.yaml's path wins over a folder beside it, a missing part is told, and nc names the classes", async () => {
  const elsewhere = folderWith(labelled('images/train/a', 'labels/train/a'));
  const settings = `path: ${elsewhere}\ntrain: images/train\nval: images/val\nnc: 1`;
  const beside = { ...labelled('images/train/b', 'labels/train/b'), ...labelled('images/val/c', 'labels/val/c') };
  expect(await readAnnotations(folderWith({ 'cars.yaml': settings, ...beside }))).toMatchObject({
    photos: [{ source: join(elsewhere, 'images/train/a.jpg'), labels: [{ className: 'class_0', box: BOX }] }],
    missingSplits: [{ split: 'val', path: join(elsewhere, 'images/val') }],
  });
});

const readRows = (rows, more = '') =>
  readAnnotations(folderWith({ 'data.yaml': `names: [car]\n${more}`, 'a.jpg': jpeg, 'a.txt': rows }));
const TANGLE = ['.2 .2', '.5 .5', '.5 .2', '.2 .5', '.3 .15'];

describe.each([
  ['a box', '.35 .35 .5 .5'],
  ['a turned box', '.1 .2 .2 .1 .6 .5 .5 .6'],
  ['keypoints of a stated shape', '.35 .35 .5 .5 .9 .9', 'kpt_shape: [1, 2]'],
  ['keypoints with visibilities', '.35 .35 .5 .5 .2 .2 2 0 0 0 .4 .5 1'],
  ['keypoints with confidences', `.35 .35 .5 .5 ${TANGLE.join(' .83 ')} .97`],
])('%s from Ultralytics', (_, shape, settings) => {
  test.each([[], [0.91], [undefined, 1], [undefined, 3], [0.91, 1], [0.91, 2], [0.91, 3]].map((ending) => [ending]))(
    'followed by %j',
    async ([score, track]) => {
      const [found] = (await readRows(`0 ${shape} ${score ?? ''} ${track ?? ''}`, settings)).coco.annotations;
      expect([found.bbox, found.score, found.attributes.track_id]).toEqual([BOX, score, track]);
    },
  );
});

test('other rows settle whether a polygon ends with a corner or a track, and without them it is refused', async () => {
  const row = '0 .1 .3 .6 .1 .6 .5 .4 .6 .3 1';
  const heightBeside = async (other) => (await readRows(`${row}\n${other}`)).coco.annotations[0].bbox[3];
  expect(await heightBeside('0 .1 .3 .6 .1 .4 .6')).toBe(90);
  expect(await heightBeside('0 .1 .3 .6 .1 .4 .6 .8 7')).toBe(50);
  await expect(readRows(row)).rejects.toThrow(/a\.txt: line 1: it could end with a corner, or/);
});

test("a KITTI class's name may have spaces", async () => {
  const [{ labels }] = await read({ 'label_2/a.txt': `police car 0.0 0 -1 20 10 120 60${' -1'.repeat(7)} 1.0` });
  expect(labels).toEqual([{ className: 'police car', box: BOX }]);
});

test("a table may state the image's size, and have a row of units and spaces between thousands", async () => {
  const table =
    'image;class;x;y;width;height;image_width;image_height\n;;px;px;px;px\na.jpg;car;1\u00a0020,5;10;100;50;4 000;3000';
  expect(await read({ 'x.csv': table })).toMatchObject([{ width: 4000, labels: [{ box: [1020.5, 10, 100, 50] }] }]);
});

test.each(['1,020.25', '1.020,25'])('a table may have the number %s, and end with totals', async (x) => {
  const table = `image;class;x;y;width;height\na.jpg;car;${x};10;100;50\nTotal;;${x};10;100;50`;
  expect(await read({ 'x.csv': table })).toMatchObject([{ labels: [{ box: [1020.25, 10, 100, 50] }] }]);
});

test('ids of nineteen digits stay apart', () => {
  const ids = ['1234567890123456789', '1234567890123456788'];
  const images = ids.map((id) => `{"id": ${id}, "file_name": "${id}.jpg"}`);
  const box = `{"id": 1, "image_id": ${ids[1]}, "category_id": 1, "bbox": [${BOX}]}`;
  const document = parseCoco(
    `{"images": [${images}], "categories": [{"id": 1, "name": "car"}], "annotations": [${box}]}`,
  );
  expect([...document.images.map(({ id }) => id), document.annotations[0].image_id]).toEqual([...ids, ids[1]]);
});
