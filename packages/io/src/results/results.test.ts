import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { cocoCategoryNames } from './coco-results.ts';
import { readFoundBoxes } from './read-found-boxes.ts';

const read = (text, name = 'a.txt') => readFoundBoxes(join(folderWith({ [name]: text }), name), { ofPhotos: false });
const box = [60.5, 40, 120, 80];

test.each([
  ['a tracker', '3,7,60.5,40,120,80,0.25,-1,-1,-1', { id: 7, score: 0.25 }],
  ['a detector', '3,-1,60.5,40,120,80,-0.3,-1,-1,-1', { score: -0.3 }],
  ['MOT17 labels', '3,7,60.5,40,120,80,1,3,0.86', { id: 7, score: 1, classNumber: 3 }],
  ['MOT15 labels', '3,7,60.5,40,120,80,1,4.48,5.5,0', { id: 7, score: 1 }],
  ['spaces', '3 7 60.5 40 120 80 -1 -1 -1 -1 ', { id: 7 }],
  ['a spreadsheet', 'Tracks of 3 May\r\nframe;id;x;y;w;h\r\n3;7;60,5;40;120;80\r\n;;;;;', { id: 7 }],
])('the MOT rows of %s', async (_, text, more) => {
  expect([...(await read(text)).byFrame]).toEqual([[2, [{ box, ...more }]]]);
});

test('a MOT file with a frame 0 counts from 0, and a bad row is named', async () => {
  expect([...(await read('0,1,1,1,9,9\n1,1,1,1,9,9')).byFrame.keys()]).toEqual([0, 1]);
  await expect(read('1,1,1,1,9,9\n2,1,nan,1,9,9')).rejects.toThrow(/line 2: the left edge/);
});

test.each(['1;1;1.110;20,5;9;9', '1,1,"1,110",20.5,9,9'])('the MOT row %s may have a mark for thousands', (text) =>
  expect(read(text)).rejects.toThrow(/line 1: the left edge .* thousands/),
);

test.each([
  ['a.csv', 'id,frame,image,class,x,y,w,h\n1,2,a.jpg,car,1,1,9,9'],
  ['a.txt', '0 1 Car 0 0 -1.5 10 10 90 60 1.5 1.6 3.9 1 1.7 12 1.6'],
  ['a.json', '{"images": [], "annotations": [{"image_id": 1}]}'],
])('%s with %j is left to the readers of annotations', async (name, text) => {
  expect(await read(text, name)).toBeUndefined();
});

test("a results list keeps long ids apart, and COCO's ids have their gaps", async () => {
  const results = [1, 2].map((last) => `{"image_id": 900719925474099300${last}, "bbox": [${box}], "category_id": 62}`);
  expect((await read(`[${results}]`, 'a.json')).byImageId.size).toBe(2);
  expect([3, 13, 62, 90].map((id) => cocoCategoryNames().get(id))).toEqual(['car', 'stop sign', 'chair', 'toothbrush']);
});
