import { exportCoco } from './export-coco.ts';
import { createProject, reconcile } from './project.ts';

const document = (...names) => ({
  images: names.map((file_name, i) => ({ id: i + 1, file_name })),
  categories: [{ id: 3, name: 'Car' }],
  annotations: names.map((_, i) => ({ id: i + 10, image_id: i + 1, category_id: 3, bbox: [1, 2, 30, 40] })),
});
const sheet = (boxes, done) => ({ boxes, done, width: 64, height: 48 });

test('finds the photos of a file from another machine or another folder', () => {
  const idsOf = (paths, ...rest) => createProject(paths, ...rest).photos.map(({ image }) => image?.id);
  expect(idsOf(['a/1.jpg', 'b/1.jpg'], document('C:\\set\\b\\1.JPG'))).toEqual([undefined, 1]);
  expect(idsOf(['1.jpg', 'set/1.jpg'], document('1.jpg'), 'set/labels.json')).toEqual([undefined, 1]);
  expect(() => idsOf(['a/1.jpg', 'b/1.jpg'], document('1.jpg'))).toThrow('could be a/1.jpg or b/1.jpg');
});

test('an untouched file comes back as it was, with the photos that are not in the folder', () => {
  const coco = document('1.jpg', 'gone.jpg');
  expect(exportCoco(createProject(['1.jpg', 'new.jpg'], coco), () => undefined)).toEqual(coco);
});

test('no photo becomes background until it is marked so', () => {
  const project = createProject(['1.jpg', 'new.jpg'], document('1.jpg'));
  expect(exportCoco(project, () => sheet([], false))).toMatchObject({ images: [], annotations: [] });
  expect(exportCoco(project, () => sheet([], true)).images).toHaveLength(2);
});

test('new photos and boxes get free ids, the known class, and paths from the file', () => {
  const project = createProject(['images/1.jpg', 'images/new.jpg'], document('1.jpg'), 'annotations/all.json');
  const boxes = [{ className: 'car', box: [0, 0, 5, 4], azimuth: 0 }];
  const coco = exportCoco(project, (path) => (path.endsWith('new.jpg') ? sheet(boxes, true) : undefined));
  expect(coco.images[1]).toEqual({ id: 2, file_name: '../images/new.jpg', width: 64, height: 48 });
  expect(coco.annotations[1]).toEqual({
    id: 11,
    image_id: 2,
    category_id: 3,
    bbox: [0, 0, 5, 4],
    area: 20,
    iscrowd: 0,
    attributes: { azimuth: 0 },
  });
});

test('saved work loses no box of a file that has changed, and brings back none that it removed', () => {
  const coco = document('1.jpg');
  const added = (id, bbox) => ({ id, image_id: 1, category_id: 3, bbox });
  coco.annotations.push(added(11, [5, 5, 9, 9]), added(12, [7, 7, 7, 7]));
  const project = createProject(['1.jpg'], coco);
  const boxes = [{ className: 'Car', box: [1, 2, 30, 40], azimuth: 90 }];
  const merged = reconcile({ ...sheet(boxes, true), seen: ['1,2,30,40', '7,7,7,7'] }, project.photos[0]);
  expect(merged.done).toBe(false);
  expect(exportCoco(project, () => merged).annotations).toEqual([
    { ...coco.annotations[0], attributes: { azimuth: 90 } },
    coco.annotations[1],
  ]);
});
