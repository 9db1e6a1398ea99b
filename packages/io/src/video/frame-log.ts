import type { Size } from '@viewsphere/core';

/** What the file's header states, where it does. */
export interface VideoFacts {
  durationSeconds?: number;
  framesPerSecond?: number;
}

/** What ffmpeg says about the frames that it sends. */
export class FrameLog {
  readonly video: VideoFacts = {};
  /** Of the frames that have been listed and not yet taken. */
  readonly times: number[] = [];
  /** ffmpeg scales every later frame to the size of the first. */
  size?: Size;
  isFullRange = false;
  isCutShort = false;
  #firstTime?: number;
  #lastSeconds = 0;

  readTime(line: string): void {
    if (line.startsWith('#')) return;
    const microseconds = Number(line.split(',')[2]);
    this.#firstTime ??= microseconds;
    // Filters need time to run forwards, which in a spliced file it may not.
    this.#lastSeconds = Math.max(this.#lastSeconds, (microseconds - this.#firstTime) / 1e6);
    this.times.push(this.#lastSeconds);
  }

  readMessage(line: string): void {
    const output = /^\[info\] {3}Stream #0:0.*: Video: wrapped_avframe.*?, (yuvj|\w+\(pc)?.*, (\d+)x(\d+)/.exec(line);
    if (output) {
      this.isFullRange = output[1] !== undefined;
      this.size = { width: Number(output[2]), height: Number(output[3]) };
    }
    const duration = /^\[info\] {3}Duration: (\d+):(\d+):([\d.]+)/.exec(line);
    if (duration) this.video.durationSeconds = duration.slice(1).reduce((total, part) => total * 60 + +part, 0);
    const rate = /^\[info\] {3}Stream .* Video: .* ([\d.]+) fps/.exec(line);
    if (rate) this.video.framesPerSecond ??= Number(rate[1]);
    this.isCutShort ||= /\[error\].*(partial file|ended prematurely)/.test(line);
  }
}
