import { encodeModelFile } from '@viewsphere/core';
import { fileNameIn, kindOfFile } from './targets.ts';

test.each([
  ['poster.jpg', 'poster.jpg'],
  ['https://example.com/a/caf%C3%A9%20menu.png?v=a/b#c', 'café menu.png'],
  ['100% a+b.jpg', '100% a+b.jpg'],
  ['data:image/png;base64,AA/B', ''],
])('the file of %s is "%s"', (address, name) => expect(fileNameIn(address)).toBe(name));

test('a file is known by its content where that tells, and otherwise by its name', () => {
  const text = (start) => new TextEncoder().encode(start);
  const model = encodeModelFile({ kind: 'instance', formatVersion: 1, settings: {}, tensors: {} });
  expect(kindOfFile('', model)).toBe('model');
  expect(kindOfFile('missing.vsm', text('<!doctype html>'))).toBe('model');
  expect(kindOfFile('', text('glTF\x02\0\0\0{'))).toBe('mesh');
  expect(kindOfFile('PART.STL', text('solid a {'))).toBe('mesh');
  expect(kindOfFile('poster', text('\x89PNG\r\n'))).toBe('picture');
});
