import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { readVideo } from './read-video.ts';
import { createVideoWriter } from './write-video.ts';

const folder = folderWith();
const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { cwd: folder });

/** Ten frames. Frame n is grey at 20 + 20n, with a white top left corner. */
function makeClip(name, width, height, ...encoding) {
  const frame = (n) =>
    Uint8Array.from({ length: width * height }, (_, i) => (i % width < 16 && i < 16 * width ? 255 : 20 + 20 * n));
  writeFileSync(join(folder, 'raw'), Buffer.concat(Array.from({ length: 10 }, (_, n) => frame(n))));
  ffmpeg('-f', 'rawvideo', '-pix_fmt', 'gray', '-s', `${width}x${height}`, '-r', '10', '-i', 'raw', ...encoding, name);
  return join(folder, name);
}

async function framesOf(path, options?) {
  const frames = [];
  for await (const frame of readVideo(path, options)) frames.push(frame);
  return frames;
}

function expectLevels(frames, channels = 1) {
  expect(frames.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const { data, width, height, index } of frames) {
    expect(data.length).toBe(width * height * channels);
    const middle = data[((height >> 1) * width + (width >> 1)) * channels];
    expect(Math.abs(middle - (20 + 20 * index))).toBeLessThanOrEqual(3);
  }
}

needing('ffmpeg', describe)('video', () => {
  test.each([
    ['limited range', 'a.mp4', ['-pix_fmt', 'yuv420p']],
    ['full range', 'b.mp4', ['-pix_fmt', 'yuvj420p']],
    ['full range by a flag', 'c.webm', ['-vf', 'scale=out_range=pc', '-pix_fmt', 'yuv420p', '-color_range', 'pc']],
    ['ten bits', 'd.mkv', ['-pix_fmt', 'yuv420p10le', '-c:v', 'ffv1']],
    [
      'ten bits in full range',
      'e.mkv',
      ['-vf', 'scale=out_range=pc', '-pix_fmt', 'yuv420p10le', '-color_range', 'pc', '-c:v', 'ffv1'],
    ],
    ['RGB', 'f.mov', ['-pix_fmt', 'rgb24', '-c:v', 'png']],
    ['motion JPEG', 'g.avi', ['-pix_fmt', 'yuvj422p', '-c:v', 'mjpeg']],
  ])('%s gives the levels of a photo', async (_, name, encoding) => {
    const path = makeClip(name, 64, 48, ...encoding);
    expectLevels(await framesOf(path, { pixels: 'grey' }));
    expectLevels(await framesOf(path, { pixels: 'rgb' }), 3);
  });

  test('odd sizes keep their planes in step', async () => {
    const frames = await framesOf(makeClip('odd.mp4', 65, 49, '-pix_fmt', 'yuv444p'), { pixels: 'yuv' });
    expectLevels(frames);
    expect(frames[9]).toMatchObject({ width: 65, height: 49 });
    expect([...new Set([...frames[9].chroma.u, ...frames[9].chroma.v])]).toEqual([128]);
    expect(frames[9].chroma.v.length).toBe(33 * 25);
  });

  test('a variable frame rate gives each frame once, with its time', async () => {
    const path = makeClip('vfr.mp4', 64, 48, '-vf', 'setpts=N*N', '-fps_mode', 'passthrough', '-pix_fmt', 'yuv420p');
    const frames = await framesOf(path, { pixels: 'grey' });
    expectLevels(frames);
    expect(frames.map(({ timeSeconds }) => timeSeconds)).toEqual(frames.map(({ index }) => (index * index) / 10));
  });

  test('a rotation tag is applied', async () => {
    const bytes = readFileSync(makeClip('phone.mp4', 64, 48, '-pix_fmt', 'yuv420p'));
    // The track header's matrix, set as a phone held upright does: a quarter turn clockwise.
    const matrix = bytes.indexOf('tkhd') + 44;
    for (const [i, value] of [0, 0x10000, 0, -0x10000, 0].entries()) bytes.writeInt32BE(value, matrix + 4 * i);
    writeFileSync(join(folder, 'phone.mp4'), bytes);
    const [first] = await framesOf(join(folder, 'phone.mp4'), { pixels: 'grey' });
    expect(first).toMatchObject({ width: 48, height: 64 });
    expect([first.data[4] > 200, first.data[44] > 200]).toEqual([false, true]);
  });

  test('a name is never an option or a protocol, and a playlist is not followed', async () => {
    const clip = makeClip('plain.mp4', 64, 48);
    for (const name of process.platform === 'win32' ? ['-i.mp4'] : ['-i.mp4', 'concat:a|b%d.mp4']) {
      copyFileSync(clip, join(folder, name));
      expect(await framesOf(join(folder, name))).toHaveLength(10);
    }
    writeFileSync(join(folder, 'list.mp4'), 'ffconcat version 1.0\nfile plain.mp4\n');
    await expect(framesOf(join(folder, 'list.mp4'))).rejects.toThrow(/list\.mp4: ffmpeg failed/);
  });

  test('a video that is cut short says so', async () => {
    const bytes = readFileSync(
      makeClip('whole.mov', 64, 48, '-c:v', 'rawvideo', '-pix_fmt', 'rgb24', '-movflags', 'faststart'),
    );
    writeFileSync(join(folder, 'half.mov'), bytes.subarray(0, bytes.length / 2));
    await expect(framesOf(join(folder, 'half.mov'))).rejects.toThrow(/half\.mov: .*cut short/);
  });

  test('written frames read back, padded to an even size', async () => {
    const writer = createVideoWriter(join(folder, 'new', 'out.mp4'), { framesPerSecond: 5 });
    for (let n = 0; n < 10; n++)
      await writer.write({ data: new Uint8Array(63 * 47 * 3).fill(20 + 20 * n), width: 63, height: 47 });
    await writer.close();
    const frames = await framesOf(join(folder, 'new', 'out.mp4'), { pixels: 'grey' });
    expectLevels(frames);
    expect(frames[9]).toMatchObject({ width: 64, height: 48, timeSeconds: 1.8 });
  });
});
