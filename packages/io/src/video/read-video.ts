import type { Readable } from 'node:stream';
import { type Frame, InputError, type Size } from '@viewsphere/core';
import { checkImageSize, errorAt, withDefaults } from '@viewsphere/core/internal';
import { stretchVideoLuma } from '@viewsphere/kernels';
import { readStart } from '../files/read-file.ts';
import type { PixelFormat } from '../images/read-image.ts';
import { AVI_HEADER_BYTES, statedAviSeconds } from './avi-length.ts';
import { ByteChannel } from './byte-channel.ts';
import { fileUrl, startFfmpeg } from './ffmpeg.ts';
import { type FrameFacts, FrameLog, type VideoFacts } from './frame-log.ts';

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
const CONTAINERS = 'mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,ogg,yuv4mpegpipe,h264,hevc,gif,ivf,mxf,nut';
/** Cameras also send one picture after another. */
const STREAMS = `${CONTAINERS},mjpeg,mpjpeg,jpeg_pipe,png_pipe,ppm_pipe,pgm_pipe,bmp_pipe`;
/** Planes come as they are stored: ffmpeg's own conversion to grey costs half as much as decoding. */
const PLANES = 'yuv420p|yuvj420p';
const LAYOUTS = {
  grey: { format: PLANES, filter: 'extractplanes=y', bytesPerPixel: 1 },
  yuv: { format: PLANES, filter: 'null', bytesPerPixel: 1 },
  rgb: { format: 'rgb24', filter: 'null', bytesPerPixel: 3 },
  rgba: { format: 'rgba', filter: 'null', bytesPerPixel: 4 },
};

type Layout = keyof typeof LAYOUTS;

/** Pixels become square as in a browser, by stretching one side. Square ones pass untouched. */
const TO_DISPLAYED = "scale=w='if(gt(sar,1),round(iw*sar),iw)':h='if(lt(sar,1),round(ih/sar),ih)':eval=frame";

function inputArguments(source: string | Readable): string[] {
  if (typeof source === 'string') {
    return ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', fileUrl(source)];
  }
  // By default ffmpeg studies five seconds of a stream before it gives the first frame.
  const promptly = ['-probesize', '32768', '-analyzeduration', '100000'];
  return ['-protocol_whitelist', 'pipe', '-format_whitelist', STREAMS, ...promptly, '-i', 'pipe:0'];
}

/** Raw frames carry no time or size, so showinfo logs each frame's, without touching its pixels. */
function decodingArguments(source: string | Readable, pixels: Layout, threads: number): string[] {
  const { format, filter } = LAYOUTS[pixels];
  const filters = `[0:V:0]${TO_DISPLAYED},format=${format},settb=AVTB,showinfo=checksum=0,${filter}[pixels]`;
  const asTheyCome = ['-fps_mode', 'passthrough', '-enc_time_base', '1:1000000', '-noautoscale'];
  return [
    ...['-threads', String(threads), ...inputArguments(source)],
    ...['-filter_complex_threads', '1', '-filter_complex', filters, '-map', '[pixels]', ...asTheyCome],
    ...['-threads', '1', '-avioflags', 'direct', '-f', 'rawvideo', 'pipe:1'],
  ];
}

function frameBytes(size: Size, pixels: Layout): number {
  checkImageSize(size);
  const chromaBytes = 2 * Math.ceil(size.width / 2) * Math.ceil(size.height / 2);
  return size.width * size.height * LAYOUTS[pixels].bytesPerPixel + (pixels === 'yuv' ? chromaBytes : 0);
}

function toPlanes(bytes: Uint8Array, { width, height, isFullRange }: FrameFacts, pixels: Layout): Frame {
  if (pixels === 'rgb' || pixels === 'rgba') return { data: bytes, width, height };
  const data = bytes.subarray(0, width * height);
  if (!isFullRange) stretchVideoLuma(data);
  if (pixels === 'grey') return { data, width, height };
  const vAt = (data.length + bytes.length) / 2;
  return { data, width, height, chroma: { u: bytes.subarray(data.length, vAt), v: bytes.subarray(vAt) } };
}

/** The last frames of a whole AVI file may be empty, to repeat the one before. */
const AVI_SLACK_SECONDS = 0.1;

function checkWhole(log: FrameLog, frames: number, statedSeconds = 0): void {
  if (log.isCutShort) throw new InputError(`the video is cut short after ${frames} frames`);
  if (statedSeconds > log.endSeconds + AVI_SLACK_SECONDS) {
    const share = `${log.endSeconds.toFixed(1)} of its ${statedSeconds.toFixed(1)} seconds`;
    throw new InputError(`the video is cut short or damaged: only ${share} could be read`);
  }
  if (log.damagedAtSeconds !== undefined) {
    throw new InputError(`the video is damaged: frames are lost or spoilt from ${log.damagedAtSeconds.toFixed(1)} s`);
  }
  if (frames === 0) throw new InputError('the video has no frames');
}

/**
 * Gives each frame of a file or a stream once, with its time, as a player shows it: upright, with square pixels, and at
 * its own size. A damaged video gives every frame that can be read, and then throws. Leaving the loop stops ffmpeg.
 *
 * @example
 * for await (const frame of readVideo('walk.mp4', { pixels: 'yuv', reuse: true })) {
 *   console.log(tracker.track(frame, { timeSeconds: frame.timeSeconds }));
 * }
 */
export async function* readVideo(source: string | Readable, options?: ReadVideoOptions): AsyncGenerator<VideoFrame> {
  const { pixels, threads, reuse, signal } = withDefaults(READ_VIDEO_DEFAULTS, options);
  const isFile = typeof source === 'string';
  const start = isFile ? readStart(source, AVI_HEADER_BYTES) : undefined;
  if (start?.length === 0) throw new InputError(`${source}: the file is empty`);
  let streamFailure: Error | undefined;
  if (!isFile) source.once('error', (error) => (streamFailure = error));
  const log = new FrameLog();
  let onLogged = (): void => {};
  const channel = new ByteChannel();
  const onLog = (line: string): void => {
    log.read(line);
    onLogged();
  };
  const ffmpeg = startFfmpeg(decodingArguments(source, pixels, threads), onLog, await channel.openSocket());
  if (ffmpeg.process.stdout) channel.readFrom(ffmpeg.process.stdout);
  let hasEnded = false;
  ffmpeg.ended.then(() => {
    hasEnded = true;
    onLogged();
  });
  const stop = (): boolean => ffmpeg.process.kill('SIGKILL');
  signal?.addEventListener('abort', stop);
  // The stream may have failed while the socket was being opened.
  if (!isFile && streamFailure) ffmpeg.process.stdin.end();
  else if (!isFile) {
    source.pipe(ffmpeg.process.stdin);
    source.once('error', () => ffmpeg.process.stdin.end());
  }

  try {
    signal?.throwIfAborted();
    let index = 0;
    let bytes: Uint8Array | undefined;
    while (await channel.hasMore()) {
      while (log.frames.length === 0 && !hasEnded) await new Promise<void>((wake) => (onLogged = wake));
      signal?.throwIfAborted();
      const facts = log.frames.shift();
      if (!facts) throw new InputError('ffmpeg gave a frame without its time');
      const length = frameBytes(facts, pixels);
      if (!reuse || bytes?.length !== length) bytes = Buffer.allocUnsafeSlow(length);
      if (!(await channel.fill(bytes))) break;
      yield { ...toPlanes(bytes, facts, pixels), index: index++, timeSeconds: facts.timeSeconds, video: log.video };
    }
    const failure = await ffmpeg.ended;
    signal?.throwIfAborted();
    if (streamFailure) throw streamFailure;
    if (!isFile && index === 0 && (log.isCutShort || failure?.message.includes('Invalid data'))) {
      throw new InputError(
        'it holds no video that can be read as it arrives: send it as `ffmpeg -i SOURCE -f nut -c:v rawvideo -`',
      );
    }
    if (failure) throw failure;
    checkWhole(log, index, start && statedAviSeconds(start));
  } catch (error) {
    throw errorAt(isFile ? source : 'the stream', error);
  } finally {
    signal?.removeEventListener('abort', stop);
    if (!isFile) source.unpipe(ffmpeg.process.stdin);
    stop();
    channel.close();
  }
}
