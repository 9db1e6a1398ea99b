import { checkImageSize, type Frame, InputError, type Size, withDefaults } from '@viewsphere/core';
import { stretchVideoLuma } from '@viewsphere/kernels';
import { readStart } from '../files/read-file.ts';
import type { PixelFormat } from '../images/read-image.ts';
import { errorAt } from '../naming.ts';
import { fileUrl, startFfmpeg } from './ffmpeg.ts';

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

/** What the file's header states, where it does. */
export interface VideoFacts {
  durationSeconds?: number;
  framesPerSecond?: number;
}

/** Plain containers only: a playlist with a video's name could make ffmpeg open other files. */
const CONTAINERS = 'mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,ogg,yuv4mpegpipe,h264,hevc,gif,ivf,mxf';
/** ffmpeg's own stretch to full range costs half as much as decoding, so luma comes as stored and is stretched here. */
const STORED_PLANES = 'scale=out_range=tv,format=yuv420p';
const FILTERS = {
  grey: `${STORED_PLANES},extractplanes=y`,
  yuv: STORED_PLANES,
  rgb: 'format=rgb24',
  rgba: 'format=rgba',
};
const BYTES_PER_PIXEL = { grey: 1, yuv: 1, rgb: 3, rgba: 4 };

/** Raw frames carry no size or time, so both come from the log of the showinfo filter. */
class FrameLog {
  readonly video: VideoFacts = {};
  /** Of the frames that have been logged and not yet taken. */
  readonly times: number[] = [];
  size?: Size;
  cutShort = false;
  #lastTime?: number;
  #firstTime?: number;

  read(line: string): void {
    const frame = /^\[Parsed_showinfo.*? n: *\d+ pts: *(\S+) .* s:(\d+)x(\d+)/.exec(line);
    if (frame) {
      // ffmpeg scales every later frame to the size of the first.
      this.size ??= { width: Number(frame[2]), height: Number(frame[3]) };
      const stated = Number(frame[1]);
      const step = Math.round(1e6 / (this.video.framesPerSecond ?? 25));
      this.#lastTime = Number.isNaN(stated) ? (this.#lastTime ?? -step) + step : stated;
      this.#firstTime ??= this.#lastTime;
      this.times.push((this.#lastTime - this.#firstTime) / 1e6);
    } else if (!this.size) {
      const duration = /^\[info\] {3}Duration: (\d+):(\d+):([\d.]+)/.exec(line);
      if (duration) this.video.durationSeconds = duration.slice(1).reduce((total, part) => total * 60 + +part, 0);
      const rate = /^\[info\] +Stream .* Video: .* ([\d.]+) fps/.exec(line);
      if (rate) this.video.framesPerSecond ??= Number(rate[1]);
    }
    this.cutShort ||= /\[error\].*(partial file|ended prematurely)/.test(line);
  }
}

function frameBytes(size: Size, pixels: keyof typeof FILTERS): number {
  checkImageSize(size);
  const chromaBytes = 2 * Math.ceil(size.width / 2) * Math.ceil(size.height / 2);
  return size.width * size.height * BYTES_PER_PIXEL[pixels] + (pixels === 'yuv' ? chromaBytes : 0);
}

function toPlanes(bytes: Uint8Array, size: Size, pixels: keyof typeof FILTERS): Frame {
  if (pixels === 'rgb' || pixels === 'rgba') return { data: bytes, ...size };
  const data = bytes.subarray(0, size.width * size.height);
  stretchVideoLuma(data);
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
  const ffmpeg = startFfmpeg(
    [
      ...['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-filter_threads', '1'],
      ...['-threads', String(threads), '-i', fileUrl(path), '-map', '0:V:0', '-fps_mode', 'passthrough'],
      ...['-vf', `${FILTERS[pixels]},settb=AVTB,showinfo=checksum=0`, '-enc_time_base', '1:1000000'],
      ...['-threads', '1', '-avioflags', 'direct', '-f', 'rawvideo', 'pipe:1'],
    ],
    (line) => {
      log.read(line);
      onLogged();
    },
  );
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
        while (log.times.length === 0 && !hasEnded) await new Promise<void>((wake) => (onLogged = wake));
        if (!log.size || log.times.length === 0) throw new InputError('ffmpeg gave a frame without its time');
        bytes ??= Buffer.allocUnsafeSlow(frameBytes(log.size, pixels));
        const copied = chunk.copy(bytes, filled, at);
        at += copied;
        filled += copied;
        if (filled < bytes.length) continue;
        signal?.throwIfAborted();
        const timeSeconds = log.times.shift() as number;
        yield { ...toPlanes(bytes, log.size, pixels), index: index++, timeSeconds, video: log.video };
        filled = 0;
        if (!reuse) bytes = undefined;
      }
    }
    const failure = await ffmpeg.ended;
    if (failure) throw failure;
    if (log.cutShort) throw new InputError(`the video is cut short after ${index} frames`);
    if (index === 0) throw new InputError('the video has no frames');
  } catch (error) {
    throw errorAt(path, error);
  } finally {
    ffmpeg.process.kill('SIGKILL');
  }
}
