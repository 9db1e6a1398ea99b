import { linkSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { LimitError } from '@viewsphere/core';
import { readAnnotations } from '../annotations/read-annotations.ts';
import { listInputs } from './list-inputs.ts';
import { checkOutput, writeFileAtomically } from './write-file.ts';

test('a folder gives its images in natural order, without clutter, and without following a loop', async () => {
  const names = ['-dash.png', 'Frame1.JPG', 'frame2.jpg', 'frame010.jpg', 'été.webp', join('sub', 'a.jpg')];
  const clutter = ['.DS_Store', '._frame2.jpg', 'Thumbs.db', '__MACOSX/a.jpg', 'notes.txt', 'frame2.mov'];
  const folder = folderWith(Object.fromEntries([...clutter, ...names.toReversed()].map((name) => [name, ''])));
  symlinkSync(folder, join(folder, 'sub', 'loop'), 'junction');
  expect((await listInputs([folder])).map(({ path }) => relative(folder, path))).toEqual(names);
});

test('an input that cannot be listed does not stop the rest', async () => {
  const inputs = await listInputs([folderWith(), 'nowhere.json', 'a.mp4', 'a.jpg']);
  expect(inputs.map(({ kind }) => kind)).toEqual(['unreadable', 'unreadable', 'video', 'image']);
});

test('a file is replaced by another, never rewritten in place', () => {
  const folder = folderWith({ 'a.vsm': 'old' });
  linkSync(join(folder, 'a.vsm'), join(folder, 'witness'));
  writeFileAtomically(join(folder, 'a.vsm'), 'new');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['new', 'old']);
});

test('an output is refused if it is an input under another name, or cannot be written', () => {
  const folder = folderWith({ 'a.json': '' });
  linkSync(join(folder, 'a.json'), join(folder, 'b.json'));
  expect(() => checkOutput(join(folder, 'b.json'), [join(folder, 'a.json')])).toThrow(/one of the inputs/);
  expect(() => checkOutput(join(folder, 'a.json', 'x.vsm'))).toThrow(/cannot write/);
  expect(() => checkOutput(folder)).toThrow(/folder/);
  checkOutput(join(folder, 'new', 'x.vsm'));
  expect(readdirSync(folder)).toEqual(['a.json', 'b.json']);
});

test('annotations over the limit are refused unread', async () => {
  const path = join(folderWith({ 'a.json': '{' }), 'a.json');
  truncateSync(path, 501e6);
  await expect(readAnnotations(path)).rejects.toThrow(LimitError);
  const table = join(folderWith({ 'a.csv': 'a\n'.repeat(2_000_001) }), 'a.csv');
  await expect(readAnnotations(table)).rejects.toThrow(LimitError);
});
