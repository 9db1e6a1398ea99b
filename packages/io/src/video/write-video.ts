import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Image, InputError } from '@viewsphere/core';
import { checkPositive, countChannels, naming, withDefaults } from '@viewsphere/core/internal';
import { extensionOf } from '../file-kind.ts';
import { type Ffmpeg, fileUrl, startFfmpeg } from './ffmpeg.ts';

export interface VideoWriterOptions {
  readonly framesPerSecond?: number;
}

export const VIDEO_WRITER_DEFAULTS: Required<VideoWriterOptions> = { framesPerSecond: 30 };

export interface VideoWriter {
  /** Every frame has the size and the channels of the first. Its pixels may be reused once this settles. */
  write(frame: Image): Promise<void>;
  close(): Promise<void>;
}

const RAW_FORMATS = { 1: 'gray', 3: 'rgb24', 4: 'rgba' };
/** Players want 4:2:0, which wants even sizes. */
const PLAYABLE = ['-vf', 'pad=ceil(iw/2)*2:ceil(ih/2)*2', '-pix_fmt', 'yuv420p'];

/** Writes a video in the format that the extension names. */
export function createVideoWriter(path: string, options?: VideoWriterOptions): VideoWriter {
  const { framesPerSecond } = withDefaults(VIDEO_WRITER_DEFAULTS, options);
  checkPositive('framesPerSecond', framesPerSecond);
  let ffmpeg: Ffmpeg | undefined;
  let firstShape: string | undefined;

  function start(rawFormat: string, size: string): Ffmpeg {
    mkdirSync(dirname(path), { recursive: true });
    const input = ['-f', 'rawvideo', '-pix_fmt', rawFormat, '-s', size, '-r', String(framesPerSecond), '-i', 'pipe:0'];
    const quality = /^(mp4|m4v|mov|mkv)$/.test(extensionOf(path)) ? ['-preset', 'veryfast', '-crf', '20'] : [];
    const started = startFfmpeg([...input, ...PLAYABLE, ...quality, '-y', fileUrl(path)]);
    // A broken pipe means that ffmpeg has ended, and its own log says why.
    started.process.stdin.on('error', () => {});
    return started;
  }

  return {
    write: (frame) =>
      naming(path, async () => {
        const [rawFormat, size] = [RAW_FORMATS[countChannels(frame)], `${frame.width}x${frame.height}`];
        const shape = `${size} ${rawFormat}`;
        firstShape ??= shape;
        if (shape !== firstShape) throw new InputError(`a ${shape} frame cannot follow ${firstShape} frames`);
        ffmpeg ??= start(rawFormat, size);
        const { stdin } = ffmpeg.process;
        const broken = await new Promise((settle) => stdin.write(frame.data, settle));
        if (broken) throw (await ffmpeg.ended) ?? broken;
      }),
    close: () =>
      naming(path, async () => {
        ffmpeg?.process.stdin.end();
        const failure = await ffmpeg?.ended;
        if (failure) throw failure;
      }),
  };
}
