import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  createReadStream,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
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

  test('time runs on where two recordings are joined', async () => {
    const bytes = readFileSync(makeClip('take.mkv', 64, 48, '-pix_fmt', 'yuv420p', '-bf', '0', '-live', '1'));
    writeFileSync(join(folder, 'takes.mkv'), Buffer.concat([bytes, bytes]));
    const frames = await framesOf(join(folder, 'takes.mkv'), { pixels: 'grey' });
    expect(frames.map(({ timeSeconds }) => timeSeconds)).toEqual(Array.from({ length: 20 }, (_, n) => n / 10));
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

  test.each([
    ['4/3', 48, 48],
    ['3/4', 64, 36],
  ])('pixels of aspect %s are made square', async (aspect, width, height) => {
    const frames = await framesOf(makeClip('wide.mp4', width, height, '-vf', `format=yuv420p,setsar=${aspect}`), {
      pixels: 'grey',
    });
    expectLevels(frames);
    expect(frames[0]).toMatchObject({ width: 64, height: 48 });
  });

  test.each(['grey', 'rgb'])('%s frames keep their own size when it changes midway', async (pixels) => {
    const parts = [64, 28].map((width) => readFileSync(makeClip('part.h264', width, 48, '-pix_fmt', 'yuv420p')));
    writeFileSync(join(folder, 'both.h264'), Buffer.concat(parts));
    const frames = await framesOf(join(folder, 'both.h264'), { pixels });
    expect(frames.map(({ width }) => width)).toEqual([...Array(10).fill(64), ...Array(10).fill(28)]);
    expectLevels(
      frames.slice(10).map((frame, index) => ({ ...frame, index })),
      pixels === 'rgb' ? 3 : 1,
    );
  });

  test.each([
    ['mp4', 'libx264'],
    ['mkv', 'libx264'],
    ['ts', 'libx264'],
    ['avi', 'mjpeg'],
  ])('a %s file with a zeroed stretch, or cut in half, does not pass as whole', async (extension, codec) => {
    const path = join(folder, `hurt.${extension}`);
    ffmpeg('-f', 'lavfi', '-i', 'testsrc2=s=96x64:d=2', '-c:v', codec, '-g', '5', '-movflags', 'faststart', path);
    expect(await framesOf(path)).toHaveLength(50);
    const bytes = readFileSync(path);
    writeFileSync(path, Buffer.from(bytes).fill(0, Math.floor(bytes.length / 3), Math.floor((2 * bytes.length) / 3)));
    await expect(framesOf(path)).rejects.toThrow(/damaged/);
    // A transport stream states no length.
    if (extension === 'ts') return;
    writeFileSync(path, bytes.subarray(0, bytes.length / 2));
    await expect(framesOf(path)).rejects.toThrow(/cut short/);
  });

  test('a stream is read like a file, also when it starts between keyframes, and tags are not taken for frames', async () => {
    const title = 'title=n: 0 pts: 0 x fmt:gray x s:2x2 color_range:pc [error] partial file';
    expectLevels(
      await framesOf(createReadStream(makeClip('tagged.mkv', 64, 48, '-pix_fmt', 'yuv420p', '-metadata', title))),
      3,
    );
    const bytes = readFileSync(makeClip('live.h264', 64, 48, '-g', '5', '-bf', '0', '-sc_threshold', '0'));
    const late = bytes.subarray(bytes.indexOf(Buffer.from([0, 0, 0, 1, 0x41])));
    writeFileSync(join(folder, 'late.h264'), late);
    expect(await framesOf(join(folder, 'late.h264'))).toHaveLength(5);
  });

  (existsSync('/dev/full') ? test : test.skip)('a full disk fails even a video of one frame', async () => {
    symlinkSync('/dev/full', join(folder, 'full.mkv'));
    const writer = createVideoWriter(join(folder, 'full.mkv'));
    await writer.write({ data: new Uint8Array(64), width: 8, height: 8 });
    await expect(writer.close()).rejects.toThrow(/full\.mkv: the disk is full/);
  });

  test('written frames read back, padded to an even size', async () => {
    const writer = createVideoWriter(join(folder, 'new', 'out.mp4'), { framesPerSecond: 5 });
    for (let n = 0; n < 10; n++)
      await writer.write({ data: new Uint8Array(63 * 47 * 3).fill(20 + 20 * n), width: 63, height: 47 });
    await writer.close();
    const frames = await framesOf(join(folder, 'new', 'out.mp4'), { pixels: 'grey' });
    expectLevels(frames);
    expect(frames[9]).toMatchObject({ width: 64, height: 48, timeSeconds: 1.8 });
    expect(readdirSync(join(folder, 'new'))).toEqual(['out.mp4']);
  });
});
