import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { exportCoco } from './export-coco.ts';
import { withExport } from './merge.ts';
import { createProject, NO_FILE, newKey, readCocoFile, sheetOf } from './project.ts';
import { findOtherWork, keysOf, restoreWork, toStored } from './saved-work.ts';

function createStore(entries = []) {
  const table = new Map(entries);
  return {
    keys: async () => [...table.keys()],
    read: async (keys) => keys.map((key) => table.get(key)),
    async write(changes) {
      for (const [key, value] of changes) value === undefined ? table.delete(key) : table.set(key, value);
    },
  };
}

const FILES = ['1.jpg', '2.jpg'].map((path) => ({ path, file: { name: path, size: 9, lastModified: 5 } }));
let clock = 0;

/** Opens a folder as the screen does, and gives the means to edit and export it. */
async function open(store, text, { folder = 'set', path = 'labels.json', files = FILES, copy = false } = {}) {
  const paths = files.map((file) => file.path);
  const opened = createProject(paths, text ? readCocoFile(path, text) : NO_FILE, folder);
  const other = await findOtherWork(store, opened, files);
  const merged = await restoreWork(store, opened, files, copy ? other : undefined);
  const project = { ...opened, photos: opened.photos.map((photo, i) => ({ ...photo, ...merged[i]?.base })) };
  const saved = project.photos.map((base, i) => ({ base, exports: merged[i]?.exports ?? [], sheet: merged[i]?.sheet }));
  const save = () => store.write(keysOf(project, files).map((key, i) => [key, toStored(saved[i])]));
  const sheetAt = (i) => sheetOf(saved[i].base, saved[i].sheet);
  return {
    merged,
    other,
    sheetAt,
    /** Each photo's boxes as left edge and azimuth. */
    summary: () => saved.map((_, i) => sheetAt(i).boxes.map(({ box, azimuth }) => [box[0], azimuth])),
    edit(i, change) {
      saved[i].sheet = change && { boxes: change(sheetAt(i).boxes), status: 'done' };
      save();
    },
    export() {
      const { text, filed } = exportCoco(
        project,
        saved.map(({ sheet }) => sheet),
      );
      clock++;
      for (const [i, photo] of saved.entries()) photo.exports = withExport(photo, { ...filed[i], time: clock });
      save();
      return text;
    },
  };
}

/** A file whose first photo has boxes, each given as its id, left edge and azimuth. */
const fileWith = (...boxes) =>
  JSON.stringify({
    images: [{ id: 1, file_name: '1.jpg' }],
    categories: [{ id: 1, name: 'car' }],
    annotations: boxes.map(([id, x, azimuth]) => ({
      id,
      image_id: 1,
      category_id: 1,
      bbox: [x, 0, 10, 10],
      attributes: { azimuth },
    })),
  });
const draw = (x, azimuth) => (boxes) => [...boxes, { key: newKey(), className: 'car', box: [x, 0, 10, 10], azimuth }];
const turn = (at, azimuth) => (boxes) => boxes.with(at, { ...boxes[at], azimuth });
function correct(text, change) {
  const coco = JSON.parse(text);
  change(coco.annotations);
  return JSON.stringify(coco);
}

test('work belongs to one folder and one COCO file, and is only offered to others', async () => {
  const [store, text] = [createStore(), fileWith([1, 0, 90])];
  (await open(store, text)).edit(0, draw(50, 45));
  for (const elsewhere of [{ folder: 'copy' }, { path: 'other.json' }]) {
    const there = await open(store, text, elsewhere);
    expect(there.summary()[0]).toEqual([[0, 90]]);
    expect(there.other).toMatchObject({ folderName: 'set', cocoPath: 'labels.json' });
  }
  const copy = await open(store, text, { folder: 'copy', copy: true });
  expect(copy.summary()[0]).toHaveLength(2);
  copy.edit(0, undefined);
  expect((await open(store, text)).summary()[0]).toHaveLength(2);
});

test("the file's corrections and the saved edits both stand, even if the ids were renumbered", async () => {
  const store = createStore();
  const work = await open(store, fileWith([1, 0], [2, 20, 90], [3, 40, 90], [4, 60, 90]));
  work.edit(0, turn(0, 45));
  work.edit(0, (boxes) => boxes.slice(0, 3));
  const later = await open(store, fileWith([2, 1], [1, 20, 270], [3, 60, 90], [9, 80, 0]));
  expect(later.summary()[0]).toEqual([
    [1, 45],
    [20, 270],
    [80, 0],
  ]);
  expect([later.merged[0].hasConflict, later.sheetAt(0).status]).toEqual([false, 'open']);
});

test("where both changed one value the file's is taken, and the user's is kept for an undo", async () => {
  const store = createStore();
  (await open(store, fileWith([1, 0, 90]))).edit(0, turn(0, 45));
  const { merged, summary } = await open(store, fileWith([1, 0, 180]));
  expect(summary()[0]).toEqual([[0, 180]]);
  expect(merged[0]).toMatchObject({ hasConflict: true, unmerged: { boxes: [{ azimuth: 45 }] } });
  expect((await open(store, fileWith([1, 0, 90]))).summary()[0]).toEqual([[0, 90]]);
});

test('draw, export, undo, redraw and reopen leaves only the second box', async () => {
  const store = createStore();
  const work = await open(store);
  work.edit(0, draw(0, 90));
  const text = work.export();
  work.edit(0, undefined);
  work.edit(0, draw(50, 45));
  expect((await open(store, text)).summary()).toEqual([[[50, 45]], []]);
});

test('corrections to an export stand, also one that takes a photo back to how it was', async () => {
  const store = createStore();
  const work = await open(store, fileWith([1, 0, 90]));
  work.edit(0, draw(50, 45));
  work.edit(1, draw(0, 45));
  const text = correct(work.export(), (annotations) => {
    annotations[2].bbox[0] = 30;
    annotations.splice(1, 1);
  });
  expect((await open(store, text)).summary()).toEqual([[[0, 90]], [[30, 45]]]);
});

test('an export that was never put in place is not taken for the file', async () => {
  const store = createStore();
  const work = await open(store, fileWith([1, 0]));
  work.edit(0, turn(0, 45));
  work.export();
  expect((await open(store, fileWith([1, 2]))).summary()[0]).toEqual([[2, 45]]);
});

test('opening the photos without their file takes nothing away', async () => {
  const [store, text] = [createStore(), fileWith([1, 0])];
  (await open(store, text)).edit(0, turn(0, 45));
  await open(store);
  expect((await open(store, text)).summary()[0]).toEqual([[0, 45]]);
});

test('however it is edited, exported, saved over and reopened, the work stays as it was left', async () => {
  const action = fc.tuple(fc.constantFrom('draw', 'turn', 'remove', 'export', 'save', 'reopen'), fc.nat(1), fc.nat(7));
  const play = async (actions) => {
    const store = createStore();
    let text = fileWith([1, 0], [2, 20, 90]);
    let [work, download, left] = [await open(store, text), text, 20];
    for (const [name, photo, number] of [...actions, ['reopen']]) {
      left += 20;
      if (name === 'draw') work.edit(photo, draw(left, 45 * number));
      if (name === 'turn')
        work.edit(photo, (boxes) => (boxes.length > 0 ? turn(number % boxes.length, 45 * number)(boxes) : boxes));
      if (name === 'remove') work.edit(photo, (boxes) => boxes.toSpliced(number % boxes.length, 1));
      if (name === 'export') download = work.export();
      if (name === 'save') text = download;
      if (name !== 'reopen') continue;
      const before = work.summary();
      work = await open(store, text);
      expect(work.summary().map((boxes) => boxes.sort())).toEqual(before.map((boxes) => boxes.sort()));
      expect(work.merged.filter((one) => one?.hasConflict)).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 25, size: 'max' }), play), { numRuns: 300 });
});

describe('work saved in the first format', () => {
  const { entries, exported } = JSON.parse(
    readFileSync(new URL('../../fixtures/saved-work-1.json', import.meta.url), 'utf8'),
  );
  const kept = entries.folder.map(({ path, file }) => {
    const bytes = Buffer.from(file.base64, 'base64');
    return { path, file: { ...file, size: bytes.length }, text: String(bytes) };
  });
  const [files, { text }] = [kept.slice(0, -1), kept.at(-1)];
  const EVERYTHING = [
    [
      [10, 45],
      [102, 180],
      [14.02, 90],
    ],
    [
      [30, undefined],
      [96, 90],
    ],
    [[96, 270]],
    [],
    [],
    [[96, undefined]],
  ];

  test.each([
    ['the file that it was done on', text],
    ['its own export', JSON.stringify(exported)],
    ['no file', undefined],
  ])('opens whole over %s, first without a folder name and then with one', async (_, coco) => {
    const store = createStore(Object.entries(entries));
    for (const folder of ['', 'old', 'old']) {
      const work = await open(store, coco, { files, folder });
      expect(work.summary()).toEqual(EVERYTHING);
      expect(files.map((_, i) => work.sheetAt(i).status).join()).toMatch(/^done,open,done,done,open,open$/);
      expect(work.sheetAt(2).boxes[0].className).toBe('bus');
    }
    expect((await open(store, text, { files, folder: 'copy' })).merged.some(Boolean)).toBe(false);
  });

  test('exports as it did, except that an untouched annotation is now exact', async () => {
    const written = (await open(createStore(Object.entries(entries)), text, { files })).export();
    const original = JSON.parse(text).annotations[3];
    expect(JSON.parse(written)).toEqual({ ...exported, annotations: exported.annotations.with(2, original) });
    expect(written).toContain('1234567890123456789');
  });
});
