import { mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Image, InputError, ViewsphereError } from '@viewsphere/core';
import { checkPositive, countChannels, naming, withDefaults } from '@viewsphere/core/internal';
import { extensionOf } from '../file-kind.ts';
import { lookAt } from '../files/read-file.ts';
import { hiddenBeside } from '../files/write-file.ts';
import { complaintIn, explain, type Ffmpeg, fileUrl, startFfmpeg } from './ffmpeg.ts';

export interface VideoWriterOptions {
  readonly framesPerSecond?: number;
  /** Kept in the file's metadata, if its format has any. */
  readonly comment?: string;
}

export const VIDEO_WRITER_DEFAULTS: Required<Omit<VideoWriterOptions, 'comment'>> = { framesPerSecond: 30 };

export interface VideoWriter {
  /** Every frame has the size and the channels of the first. Its pixels may be reused once this settles. */
  write(frame: Image): Promise<void>;
  /** Finishes the file, which only now takes the place of an older one. */
  close(): Promise<void>;
}

const RAW_FORMATS = { 1: 'gray', 3: 'rgb24', 4: 'rgba' };
/** Players want 4:2:0, which wants even sizes. */
const PLAYABLE = ['-vf', 'pad=ceil(iw/2)*2:ceil(ih/2)*2', '-pix_fmt', 'yuv420p'];

/** Writes a video in the format that the extension names, and never leaves half a file. */
export function createVideoWriter(path: string, options?: VideoWriterOptions): VideoWriter {
  const { framesPerSecond, comment } = withDefaults(VIDEO_WRITER_DEFAULTS, options);
  checkPositive('framesPerSecond', framesPerSecond);
  // Renaming over a device or a pipe would replace it.
  const draft = lookAt(path)?.isFile() === false ? undefined : hiddenBeside(path, `draft.${extensionOf(path)}`);
  let ffmpeg: Ffmpeg | undefined;
  let firstShape: string | undefined;
  let complaint: string | undefined;

  function start(rawFormat: string, size: string): Ffmpeg {
    mkdirSync(dirname(path), { recursive: true });
    const input = ['-f', 'rawvideo', '-pix_fmt', rawFormat, '-s', size, '-r', String(framesPerSecond), '-i', 'pipe:0'];
    const quality = /^(mp4|m4v|mov|mkv)$/.test(extensionOf(path)) ? ['-preset', 'veryfast', '-crf', '20'] : [];
    const tags = comment ? ['comment', 'service_name'].flatMap((tag) => ['-metadata', `${tag}=${comment}`]) : [];
    return startFfmpeg([...input, ...PLAYABLE, ...quality, ...tags, '-y', fileUrl(draft ?? path)], (line) => {
      complaint ??= complaintIn(line);
    });
  }

  async function finish(): Promise<void> {
    if (!ffmpeg) return;
    const { process, ended } = ffmpeg;
    process.stdin.end();
    try {
      // ffmpeg ends with status 0 when only the last of its writes fails.
      const failure = (await ended) ?? (complaint && new ViewsphereError(explain(complaint)));
      if (failure) throw failure;
      if (draft) renameSync(draft, lookAt(path) ? realpathSync(path) : path);
    } finally {
      if (draft) rmSync(draft, { force: true });
    }
  }

  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= naming(path, finish));
  return {
    write: (frame) =>
      naming(path, async () => {
        if (closed) throw new InputError('the video is closed');
        const [rawFormat, size] = [RAW_FORMATS[countChannels(frame)], `${frame.width}x${frame.height}`];
        const shape = `${size} ${rawFormat}`;
        firstShape ??= shape;
        if (shape !== firstShape) throw new InputError(`a ${shape} frame cannot follow ${firstShape} frames`);
        ffmpeg ??= start(rawFormat, size);
        const { stdin } = ffmpeg.process;
        const broken = await new Promise((settle) => stdin.write(frame.data, settle));
        if (broken) throw await close().then(() => broken);
      }),
    close,
  };
}
