import { exportCoco } from './export-coco.ts';
import { createProject, readCocoFile, sheetOf } from './project.ts';

const open = (paths, text, path = 'labels.json') => createProject(paths, readCocoFile(path, text));
const done = (boxes) => ({ boxes, status: 'done', size: { width: 64, height: 48 } });
const parsed = (project, sheets) => JSON.parse(exportCoco(project, sheets).text);

/** With every value that reading a file cleans, converts or rounds. */
const ODD = `{"info":{"version":1.0},"images":[{"id":9007199254740993001,"file_name":"1.jpg","width":"64","height":0},\
{"id":9007199254740993002,"file_name":"gone.jpg"}],"categories":[{"id":"3","name":"Car"}],"annotations":[\
{"id":1234567890123456789,"image_id":9007199254740993001,"category_id":3,"bbox":[10.0,"20",30,10],"ignore":1,\
"attributes":{"Azimuth":"-90","rotation":30.0,"occluded":true,"Elevation":350}},\
{"id":1234567890123456790,"image_id":9007199254740993002,"category_id":3,"bbox":[1e1,2,30,40]},\
{"id":5,"image_id":9007199254740993001,"category_id":3,"bbox":[1.50,2,3,4],"attributes":[]}]}\n`;

test('an untouched file comes back byte for byte, even if its photos are marked done', () => {
  const project = open(['1.jpg', 'new.jpg'], ODD);
  expect(exportCoco(project, []).text).toBe(ODD);
  expect(exportCoco(project, [done(project.photos[0].boxes)]).text).toBe(ODD);
});

test.each([
  [{ azimuth: 45 }, '"Azimuth":"-90"', '"Azimuth":45'],
  [{ elevation: 5 }, '"Elevation":350', '"Elevation":5'],
  [{ ignored: false }, '"ignore":1', '"ignore":0'],
  [{ obscured: false }, '"Elevation":350', '"Elevation":350,"clear":true'],
])('the edit %j changes only %s', (change, before, after) => {
  const project = open(['1.jpg'], ODD);
  const [first, second] = project.photos[0].boxes;
  expect(exportCoco(project, [done([{ ...first, ...change }, second])]).text).toBe(ODD.replace(before, after));
});

test('a turned box that is moved is read back where it was put', () => {
  const project = open(['1.jpg'], ODD);
  const { text } = exportCoco(project, [done([{ ...project.photos[0].boxes[0], box: [5, 6, 20, 30] }])]);
  expect(open(['1.jpg'], text).photos[0].boxes.map(({ box }) => box)).toEqual([[5, 6, 20, 30]]);
});

test("a new box takes its photo's long id, and the file keeps its indentation", () => {
  const project = open(['1.jpg'], ODD.replace('{', '{\n\t'));
  const { text } = exportCoco(project, [done([{ key: 'new', className: 'car', box: [0, 0, 5, 4] }])]);
  expect(text).toContain('"id": 6,\n\t\t\t"image_id": 9007199254740993001,\n\t\t\t"category_id": "3"');
});

const plain = (annotations) =>
  JSON.stringify({
    images: [1, 2].map((id) => ({ id, file_name: `${id}.jpg`, license: 7 })),
    categories: [{ id: 3, name: 'Car' }],
    annotations,
  });
const BOX = { id: 10, image_id: 1, category_id: 3, bbox: [1, 2, 30, 40] };

test('no photo becomes background until it is marked so', () => {
  const project = open(['1.jpg', 'new.jpg'], plain([BOX]));
  const [emptied, marked] = ['open', 'done'].map((status) => ({ ...done([]), status }));
  expect(parsed(project, [emptied, emptied])).toMatchObject({ images: [{ id: 2 }], annotations: [] });
  expect(parsed(project, [marked, marked]).images).toHaveLength(3);
});

test('a file without annotations lists photos to do, whose entries wait outside "images" until they are done', () => {
  const paths = ['1.jpg', '2.jpg'];
  const boxes = [{ key: 'new', className: 'Car', box: [0, 0, 5, 4], azimuth: 0 }];
  const project = open(paths, plain([]));
  expect(project.photos.map((photo) => sheetOf(photo).status)).toEqual(['open', 'open']);
  const { text } = exportCoco(project, [done(boxes)]);
  expect(JSON.parse(text).images).toEqual([{ id: 1, file_name: '1.jpg', license: 7 }]);
  const later = open(paths, text);
  expect(later.photos.map((photo) => sheetOf(photo).status)).toEqual(['done', 'open']);
  expect(parsed(later, [undefined, done([])])).toEqual({ ...JSON.parse(plain([])), annotations: [expect.anything()] });
});

test('new photos and boxes get free ids, the known class, and paths from the file', () => {
  const project = open(['images/1.jpg', 'images/new.jpg'], plain([BOX]), 'annotations/all.json');
  const coco = parsed(project, [undefined, done([{ key: 'new', className: 'car', box: [0, 0, 5, 4], azimuth: 0 }])]);
  expect(coco.images[2]).toEqual({ id: 3, file_name: '../images/new.jpg', width: 64, height: 48 });
  expect(coco.annotations).toEqual([
    BOX,
    { id: 11, image_id: 3, category_id: 3, bbox: [0, 0, 5, 4], area: 20, iscrowd: 0, attributes: { azimuth: 0 } },
  ]);
});
