import type { Size } from '@viewsphere/core';

/** What the file's header states, where it does. */
export interface VideoFacts {
  durationSeconds?: number;
  framesPerSecond?: number;
  /** The frames carry no times, as in raw H.264 or a row of JPEGs, so theirs come from a rate that may be a guess. */
  lacksTimes?: boolean;
}

export interface FrameFacts extends Size {
  /** From the first frame. */
  readonly timeSeconds: number;
  readonly isFullRange: boolean;
}

const CUT_SHORT = /\[error\].*(partial file|ended prematurely)/;
/** Complaints that mean lost pictures. Cameras cause many others in files that are whole. */
const LOST_DATA =
  /\[(error|warning)\].*(corrupt decoded frame|Error while decoding stream|Decoding error|Error submitting packet|EBML number|exceeds containing|Packet mismatch|max resync size|edit unit sync lost)/;
/** These may begin between two keyframes, and then cannot be decoded until the next. */
const BROADCAST_INPUT = /^\[info\] Input #0, (mpegts|mpeg|mpegvideo|h264|hevc),|^\[info\] Input #0.* from 'pipe:0':$/;
const UNTIMED_INPUT = /^\[info\] Input #0, (h264|hevc|mjpeg|mpjpeg|\w+_pipe),/;
/** The file's own tags and name may hold any text. */
const QUOTED_TEXT = /^\[info\] ( {4}|Input #)/;

/** Frames that are merely out of order go back less than this. */
const RESTART_SECONDS = 0.25;

/** Reads ffmpeg's log, in which the showinfo filter describes each frame that it sends. */
export class FrameLog {
  readonly video: VideoFacts = {};
  /** Those that have been listed and not yet taken. */
  readonly frames: FrameFacts[] = [];
  isCutShort = false;
  /** How far the video had got when data was first lost. */
  damagedAtSeconds?: number;
  /** When the last frame ends on the file's own clock, if it is shown as long as any other. */
  endSeconds = 0;
  #pending?: Omit<FrameFacts, 'isFullRange'> & { readonly format: string };
  #mayStartBadly = false;
  #firstSeconds?: number;
  #lastSeconds = 0;
  #shiftSeconds = 0;
  #longestStepSeconds = 0;

  read(line: string): void {
    this.#mayStartBadly ||= BROADCAST_INPUT.test(line);
    if (UNTIMED_INPUT.test(line)) this.video.lacksTimes = true;
    if (QUOTED_TEXT.test(line)) return;
    const frame = /\bn: *\d+ pts: *(\S+) .* fmt:(\w+) .* s:(\d+)x(\d+)/.exec(line);
    if (frame) {
      const [, microseconds, format, width, height] = frame;
      const timeSeconds = this.#advance(Number(microseconds));
      this.#pending = { width: Number(width), height: Number(height), timeSeconds, format };
    }
    const range = /color_range:(\w+)/.exec(line)?.[1];
    if (range && this.#pending) {
      const { format, ...facts } = this.#pending;
      this.frames.push({ ...facts, isFullRange: range === 'pc' || format.startsWith('yuvj') });
      this.#pending = undefined;
    }
    if (!frame && !range) this.#readMessage(line);
  }

  #advance(microseconds: number): number {
    if (Number.isNaN(microseconds)) return this.#lastSeconds;
    this.#firstSeconds ??= microseconds / 1e6;
    const stated = Math.round(microseconds - this.#firstSeconds * 1e6) / 1e6;
    // In a spliced file the clock may start again. Time then goes on from the last frame, since filters need it to.
    if (stated + this.#shiftSeconds < this.#lastSeconds - RESTART_SECONDS) {
      this.#shiftSeconds = this.#lastSeconds + 1 / (this.video.framesPerSecond ?? 25) - stated;
    }
    const seconds = Math.max(this.#lastSeconds, Math.round(1e6 * (stated + this.#shiftSeconds)) / 1e6);
    this.#longestStepSeconds = Math.max(this.#longestStepSeconds, seconds - this.#lastSeconds);
    this.#lastSeconds = seconds;
    this.endSeconds =
      this.#firstSeconds + seconds + (this.#longestStepSeconds || 1 / (this.video.framesPerSecond ?? 1));
    return seconds;
  }

  #readMessage(line: string): void {
    const duration = /^\[info\] {3}Duration: (\d+):(\d+):([\d.]+)/.exec(line);
    if (duration) this.video.durationSeconds = duration.slice(1).reduce((total, part) => total * 60 + +part, 0);
    const rate = /^\[info\] {3}Stream .* Video: .* ([\d.]+) fps/.exec(line);
    if (rate) this.video.framesPerSecond ??= Number(rate[1]);
    this.isCutShort ||= CUT_SHORT.test(line);
    const isExcused = this.#mayStartBadly && this.#firstSeconds === undefined;
    if (LOST_DATA.test(line) && !isExcused) this.damagedAtSeconds ??= this.#lastSeconds;
  }
}
