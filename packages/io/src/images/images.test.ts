import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { realData } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { LimitError } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { drawLabel } from '../drawing/svg.ts';
import { focalPixelsFromTags } from './focal-tags.ts';
import { paintShapes } from './paint.ts';
import { readImage, readImageSize } from './read-image.ts';
import { sharpFromPixels } from './sharp.ts';
import { encodeImage, writeImage } from './write-image.ts';

/** 48×32 and black, with a white top left corner. */
const CORNER = {
  data: Uint8Array.from({ length: 48 * 32 }, (_, i) => (i % 48 < 16 && i < 16 * 48 ? 255 : 0)),
  width: 48,
  height: 32,
};
const fileOf = (name, bytes) => join(folderWith({ [name]: bytes }), name);

// Where EXIF says that the first stored pixel belongs, as [right, bottom].
test.each([
  [1, 0, 0],
  [2, 1, 0],
  [3, 1, 1],
  [4, 0, 1],
  [5, 0, 0],
  [6, 1, 0],
  [7, 1, 1],
  [8, 0, 1],
])('EXIF orientation %i comes out upright', async (orientation, right, bottom) => {
  const path = fileOf('a.JPG', await sharpFromPixels(CORNER).withMetadata({ orientation }).jpeg().toBuffer());
  const { data, width, height } = await readImage(path, { pixels: 'grey' });
  expect([width, height]).toEqual(orientation < 5 ? [48, 32] : [32, 48]);
  expect(await readImageSize(path)).toEqual({ width, height, turned: orientation >= 5 });
  expect(data[(bottom ? height - 4 : 4) * width + (right ? width - 4 : 4)]).toBeGreaterThan(240);
});

test('the focal length comes from EXIF, in pixels', async () => {
  const bytes = await sharpFromPixels(CORNER)
    .withExif({ IFD2: { FocalLengthIn35mmFilm: '72' } })
    .jpeg()
    .toBuffer();
  expect((await readImage(fileOf('a.jpg', bytes))).focalPixels).toBeCloseTo(96);
});

test.each([
  ['as taken', 6000, 6000, 4000, 8335],
  ['shrunk, with its tags as they were', 6000, 1200, 800, 1667],
  ['shrunk, with its stated size rewritten', 1200, 1200, 800, undefined],
  ["shrunk to another sensor's size", 3840, 3840, 2560, undefined],
  ['cropped', 6000, 4000, 4000, undefined],
])('the focal length of a photo %s', (_, stated, width, height, expected) => {
  const tags = {
    FocalLength: 50,
    FocalPlaneXResolution: 6e6 / 1417,
    PixelXDimension: stated,
    PixelYDimension: stated / 1.5,
  };
  const focal = focalPixelsFromTags(tags, { width, height });
  expect(focal && Math.round(focal)).toBe(expected);
});

test.each([
  [1, [0, 0.2, 1.5, Number.NaN]],
  [1, [0, 51, 255, -4]],
  [3, [0, 0.2, 1, 0].flatMap((value) => [value, value, value])],
])('a TIFF of floats in %i channels keeps its shades: %j', async (channels, samples) => {
  const tags = {
    256: 4,
    257: 1,
    258: 32,
    259: 1,
    262: channels > 1 ? 2 : 1,
    273: 200,
    277: channels,
    279: 16 * channels,
    339: 3,
  };
  const header = Buffer.alloc(200);
  header.write('II*\0\x08\0\0\0\x09');
  Object.entries(tags).forEach(([tag, value], i) => {
    header.set(new Uint8Array(Uint16Array.of(tag, 3, 1, 0, value).buffer), 10 + 12 * i);
  });
  const path = fileOf('a.tif', Buffer.concat([header, Buffer.from(Float32Array.from(samples).buffer)]));
  expect([...(await readImage(path, { pixels: 'grey' })).data]).toEqual([0, 51, 255, 0]);
});

test('transparency is white, unless alpha is asked for', async () => {
  const path = join(folderWith(), 'a.png');
  await writeImage(path, { data: Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 0), width: 2, height: 1 });
  expect([...(await readImage(path, { pixels: 'grey' })).data]).toEqual([76, 255]);
  expect([...(await readImage(path, { pixels: 'rgba' })).data]).toEqual([255, 0, 0, 255, 0, 0, 0, 0]);
});

test('a top-down BMP with a 4-bit palette', async () => {
  const header = Buffer.alloc(54);
  header.write('BM');
  for (const [at, value] of [
    [10, 62],
    [14, 40],
    [18, 1],
    [22, -2],
    [28, 4],
  ])
    header.writeInt32LE(value, at);
  const bytes = Buffer.concat([header, Uint8Array.of(1, 2, 3, 0, 4, 5, 6, 0, 0x10, 0, 0, 0, 0, 0, 0, 0)]);
  expect([...(await readImage(fileOf('a.bmp', bytes))).data]).toEqual([6, 5, 4, 3, 2, 1]);
});

test('unusable files are named, with the cause', async () => {
  const noise = { data: Uint8Array.from({ length: 90_000 }, (_, i) => (i * i) % 251), width: 300, height: 300 };
  const jpeg = Buffer.from(await encodeImage(noise, 'jpeg'));
  await expect(readImage(fileOf('cut.jpg', jpeg.subarray(0, jpeg.length / 2)))).rejects.toThrow(
    /cut\.jpg: the image is damaged/,
  );
  await expect(readImage(fileOf('a.jpg', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'))).rejects.toThrow(/HEIC.*convert/);
  await expect(readImage(fileOf('a.png', '<svg xmlns="http://www.w3.org/2000/svg"/>'))).rejects.toThrow(/not a JPEG/);
  await expect(readImage('nowhere.jpg')).rejects.toThrow('nowhere.jpg: no such file or folder');
  jpeg.writeUInt32BE(0x7000_7000, jpeg.indexOf(Uint8Array.of(0xff, 0xc0)) + 5);
  await expect(readImage(fileOf('huge.jpg', jpeg))).rejects.toThrow(LimitError);
});

test('a name with markup is painted as text', async () => {
  const label = drawLabel('</text><rect width="99" height="99" fill="red"/>\0&', [0, 0], CORNER, {
    colour: '#00f',
    lineWidth: 1,
  });
  const { data } = await paintShapes(CORNER, label);
  expect([...data.subarray(-3)]).toEqual([0, 0, 0]);
  expect(data[3 * (48 + 40) + 2]).toBeGreaterThan(100);
});

if (realData) {
  const folder = join(realData, 'formats/image');
  test.each(Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))))(
    '%s reads as other readers have it',
    async (name, { width, height, meanGrey }) => {
      const image = await readImage(join(folder, name), { pixels: 'grey' });
      expect(image).toMatchObject({ width, height });
      if (meanGrey) expect(Math.abs(mean(image.data) - meanGrey)).toBeLessThan(0.5);
    },
  );
}
