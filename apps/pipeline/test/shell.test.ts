import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { readImageSize } from '@viewsphere/io';
import { viewsphere, writeStreets } from './run.ts';

const folder = folderWith({ 'a.obj': 'v 0 0 0\nv 2 0 0\nv 0 3 -1\nv 9 9 9\nf 1 2 3', 'junk.vsm': 'not a model' });
const coco = await writeStreets(folder, [0, 90, 100, undefined]);

test.each(['demo', 'train', 'detect', 'evaluate', 'learn', 'track', 'inspect', 'view'])(
  '%s --help has an example',
  (name) => {
    expect(viewsphere(folder, name, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(`Examples?:\n  viewsphere ${name}`),
    });
  },
);

test.each([
  [2, 'detcet car a.jpg', /Did you mean detect/],
  [2, 'detect car a.jpg --treshold 0', /Did you mean --threshold/],
  [2, 'train labels.json --clas car -o a.vsm', /Did you mean --class/],
  [2, 'detect car a.jpg --threshold 50', /from 0 to 1/],
  [2, 'detect car a.jpg --shard 5/4', /like 3\/16/],
  [2, 'detect car a.jpg --resume', /needs the file/],
  [2, 'detect car -o photos/street1.png photos/street2.png', /names an image/],
  [2, 'train labels.json --class car --cad a.obj,up=z -o a.vsm', /name both/],
  [2, 'train a.obj --class car -o a.vsm', /is a mesh.*--cad/],
  [1, 'train labels.json --class car -o junk.vsm', /not a model of the class "car"/],
  [1, 'evaluate car labels.json --report labels.json --force', /one of the inputs/],
  [1, 'evaluate car labels.json --report a.obj', /not an evaluation report/],
  [1, 'detect junk.vsm photos', /junk\.vsm: this is not a viewsphere model/],
  [1, 'detect lorry photos', /shipped models are car, bicycle, motorbike, bus, aeroplane, chair/],
  [1, 'detect car labels.json -o labels.json', /one of the inputs/],
  [1, 'detect car photos --draw photos', /one of the inputs/],
  [1, 'evaluate bicycle labels.json', /no box has the class "bicycle": the classes are "car"/],
  [1, 'inspect nowhere.glb', /nowhere\.glb: no such file/],
])('status %i and one line for %s', (status, line, message) => {
  const result = viewsphere(folder, ...line.split(' '));
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).toMatch(/^viewsphere: .*\n$/);
});

test('inspect describes each kind of file', () => {
  const facts = (path) => viewsphere(folder, 'inspect', path, '--json').lines()[0];
  expect(facts('a.obj')).toMatchObject({ triangles: 1, min: [0, 0, -1], max: [2, 3, 0] });
  expect(facts('photos/street1.png')).toMatchObject({ width: 240, height: 160 });
  expect(facts('car')).toMatchObject({ kind: 'class', formatVersion: 2 });
  expect(facts('labels.json')).toEqual(coco);
});

test('inspect counts the directions, draws them, and names a photo that contradicts its labels', async () => {
  const { stdout, status } = viewsphere(folder, 'inspect', 'labels.json', '--draw', 'sheet.png');
  expect([status, stdout.split('\n')[2].split(/ +/).slice(0, 6)]).toEqual([0, ['car', '3', '1', '0', '2', '0']]);
  expect((await readImageSize(join(folder, 'sheet.png'))).height).toBeGreaterThan(800);
  const turned = readFileSync(join(folder, 'labels.json'), 'utf8').replace(
    '"width":240,"height":160',
    '"width":160,"height":240',
  );
  writeFileSync(join(folder, 'turned.json'), turned);
  expect(viewsphere(folder, 'inspect', 'turned.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/street1\.png.*EXIF/),
  });
});
