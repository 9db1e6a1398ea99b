import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Frame, InputError, type Size } from '@viewsphere/core';
import { checkImageSize, errorAt, withDefaults } from '@viewsphere/core/internal';
import { stretchVideoLuma } from '@viewsphere/kernels';
import { readStart } from '../files/read-file.ts';
import type { PixelFormat } from '../images/read-image.ts';
import { fileUrl, startFfmpeg } from './ffmpeg.ts';
import { FrameLog, type VideoFacts } from './frame-log.ts';

export interface ReadVideoOptions {
  /** `grey` is cheapest. `yuv` is `grey` with `chroma` beside it, and costs little more. */
  readonly pixels?: PixelFormat | 'yuv';
  /** For decoding. More than one is sooner done, but costs more CPU time. */
  readonly threads?: number;
  /** Fills the same buffer for every frame, for callers that are done with a frame before they take the next. */
  readonly reuse?: boolean;
  readonly signal?: AbortSignal;
}

export const READ_VIDEO_DEFAULTS = { pixels: 'rgb' as PixelFormat | 'yuv', threads: 1, reuse: false };

export interface VideoFrame extends Frame {
  /** From 0. */
  readonly index: number;
  /** From the start of the video. */
  readonly timeSeconds: number;
  readonly video: VideoFacts;
}

/** Plain containers only: a playlist with a video's name could make ffmpeg open other files. */
const CONTAINERS = 'mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,ogg,yuv4mpegpipe,h264,hevc,gif,ivf,mxf';
/** Planes come as they are stored: ffmpeg's own conversion to grey costs half as much as decoding. */
const PLANES = 'yuv420p|yuvj420p';
const LAYOUTS = {
  grey: { format: PLANES, filter: 'extractplanes=y', bytesPerPixel: 1 },
  yuv: { format: PLANES, filter: 'null', bytesPerPixel: 1 },
  rgb: { format: 'rgb24', filter: 'null', bytesPerPixel: 3 },
  rgba: { format: 'rgba', filter: 'null', bytesPerPixel: 4 },
};

type Layout = keyof typeof LAYOUTS;

/** Raw frames carry no time, so a second output lists each frame's, in microseconds, without touching its pixels. */
function decodingArguments(path: string, pixels: Layout, threads: number): string[] {
  const { format, filter } = LAYOUTS[pixels];
  const everyFrame = ['-fps_mode', 'passthrough', '-enc_time_base', '1:1000000', '-threads', '1'];
  return [
    ...[
      '-protocol_whitelist',
      'file',
      '-format_whitelist',
      CONTAINERS,
      '-threads',
      String(threads),
      '-i',
      fileUrl(path),
    ],
    ...[
      '-filter_complex_threads',
      '1',
      '-filter_complex',
      `[0:V:0]format=${format},split[times][all];[all]${filter}[pixels]`,
    ],
    ...['-map', '[times]', ...everyFrame, '-c:v', 'wrapped_avframe', '-flush_packets', '1', '-f', 'framecrc', 'pipe:3'],
    ...['-map', '[pixels]', ...everyFrame, '-avioflags', 'direct', '-f', 'rawvideo', 'pipe:1'],
  ];
}

function frameBytes(size: Size, pixels: Layout): number {
  checkImageSize(size);
  const chromaBytes = 2 * Math.ceil(size.width / 2) * Math.ceil(size.height / 2);
  return size.width * size.height * LAYOUTS[pixels].bytesPerPixel + (pixels === 'yuv' ? chromaBytes : 0);
}

function toPlanes(bytes: Uint8Array, size: Size, pixels: Layout, isFullRange: boolean): Frame {
  if (pixels === 'rgb' || pixels === 'rgba') return { data: bytes, ...size };
  const data = bytes.subarray(0, size.width * size.height);
  if (!isFullRange) stretchVideoLuma(data);
  if (pixels === 'grey') return { data, ...size };
  const vAt = (data.length + bytes.length) / 2;
  const chroma = { u: bytes.subarray(data.length, vAt), v: bytes.subarray(vAt) };
  return { data, ...size, chroma };
}

/** Gives each frame once, upright, with its time. Leaving the loop stops ffmpeg. */
export async function* readVideo(path: string, options?: ReadVideoOptions): AsyncGenerator<VideoFrame> {
  const { pixels, threads, reuse, signal } = withDefaults(READ_VIDEO_DEFAULTS, options);
  if (readStart(path, 1).length === 0) throw new InputError(`${path}: the file is empty`);
  const log = new FrameLog();
  let onLogged = (): void => {};
  const ffmpeg = startFfmpeg(decodingArguments(path, pixels, threads), (line) => {
    log.readMessage(line);
    onLogged();
  });
  createInterface(ffmpeg.process.stdio[3] as Readable).on('line', (line) => {
    log.readTime(line);
    onLogged();
  });
  let hasEnded = false;
  ffmpeg.ended.then(() => {
    hasEnded = true;
    onLogged();
  });

  try {
    let [index, filled] = [0, 0];
    let bytes: Uint8Array | undefined;
    for await (const chunk of ffmpeg.process.stdout as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length; ) {
        while (!(log.size && log.times.length > 0) && !hasEnded) await new Promise<void>((wake) => (onLogged = wake));
        if (!log.size || log.times.length === 0) throw new InputError('ffmpeg gave a frame without its time');
        bytes ??= Buffer.allocUnsafeSlow(frameBytes(log.size, pixels));
        const copied = chunk.copy(bytes, filled, at);
        at += copied;
        filled += copied;
        if (filled < bytes.length) continue;
        signal?.throwIfAborted();
        const timeSeconds = log.times.shift() as number;
        yield { ...toPlanes(bytes, log.size, pixels, log.isFullRange), index: index++, timeSeconds, video: log.video };
        filled = 0;
        if (!reuse) bytes = undefined;
      }
    }
    const failure = await ffmpeg.ended;
    if (failure) throw failure;
    if (log.isCutShort) throw new InputError(`the video is cut short after ${index} frames`);
    if (index === 0) throw new InputError('the video has no frames');
  } catch (error) {
    throw errorAt(path, error);
  } finally {
    ffmpeg.process.kill('SIGKILL');
  }
}
