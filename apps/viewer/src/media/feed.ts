// Moving pictures: the camera, a video file, or the rendered sample. All play in a video element that is never shown.
import { effect, signal, untracked } from '@preact/signals';
import { InputError } from '@viewsphere/core';
import { type ScreenName, screenName } from '../shell/screen.ts';
import { attempt, complain } from '../shell/status.ts';
import { samples } from '../workers/clients.ts';
import { grabFrame, type Picture } from './photo.ts';

export interface Feed {
  readonly name: string;
  readonly video: HTMLVideoElement;
  readonly isFile: boolean;
  close(): void;
}

const CAMERA_PROBLEMS: Readonly<Record<string, string>> = {
  NotAllowedError: "The camera was refused. Allow it in the browser's settings for this site, or open a video instead.",
  NotFoundError: 'No camera was found. Open a video or a photo instead.',
  NotReadableError: 'The camera could not be started. Another program may be using it.',
};

async function play(name: string, source: MediaStream | string, release: () => void): Promise<Feed> {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  const isFile = typeof source === 'string';
  Object.assign(video, isFile ? { src: source } : { srcObject: source });
  const close = (): void => {
    video.pause();
    if (!isFile) for (const track of source.getTracks()) track.stop();
    release();
  };
  await video.play().catch(() => {});
  if (video.videoWidth > 0) return { name, video, isFile, close };
  close();
  throw new InputError(`${name}: this is damaged, or not a kind of video that this browser plays. MP4 and WebM work.`);
}

export async function openCamera(): Promise<Feed> {
  if (!isSecureContext) throw new InputError('The camera works only on a page served over HTTPS or from this machine.');
  const wish = { video: { facingMode: 'environment', width: 640, height: 480 } };
  const stream = await navigator.mediaDevices.getUserMedia(wish).catch(({ name, message }: Error) => {
    throw new InputError(CAMERA_PROBLEMS[name] ?? `The camera could not be started: ${message}`);
  });
  stream.getVideoTracks()[0].addEventListener('ended', () => complain('The camera was disconnected.'));
  return play('Camera', stream, () => {});
}

export function openVideo(file: File): Promise<Feed> {
  const url = URL.createObjectURL(file);
  return play(file.name, url, () => URL.revokeObjectURL(url));
}

export async function openSampleClip(): Promise<Feed> {
  const first = await samples.clipFrame(0);
  const canvas = Object.assign(document.createElement('canvas'), { width: first.width, height: first.height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const start = performance.now();
  let playing = true;
  const stream = canvas.captureStream();
  const paint = async (frame: ImageData): Promise<void> => {
    context.putImageData(frame, 0, 0);
    const next = await samples.clipFrame((performance.now() - start) / 1000);
    if (playing) requestAnimationFrame(() => paint(next));
  };
  paint(first);
  return play('Rendered sample', stream, () => {
    playing = false;
  });
}

/**
 * Runs one feed at a time through `handle`. Frames that arrive while it is busy are dropped, never queued.
 * `clear` runs before a new feed starts, and when leaving the screen stops one, so no camera stays on unseen.
 */
export function createFeedPlayer(
  screen: ScreenName,
  clear: () => void,
  handle: (picture: Picture, feed: Feed) => Promise<void>,
) {
  const feed = signal<Feed | undefined>(undefined);
  const framesPerSecond = signal(0);

  let wake = (): void => {};

  function stop(): void {
    feed.peek()?.close();
    feed.value = undefined;
    framesPerSecond.value = 0;
  }

  function start(next: Feed): void {
    stop();
    feed.value = next;
    const { video } = next;
    let finishes: number[] = [];
    let [busy, waiting] = [false, false];
    let timeSeconds = video.currentTime;
    const work = async (): Promise<void> => {
      busy = true;
      try {
        do {
          waiting = false;
          await handle(await grabFrame(video, timeSeconds), next);
          const now = performance.now();
          finishes = [...finishes.filter((time) => now - time < 2000), now];
          framesPerSecond.value = Math.round((1000 * (finishes.length - 1)) / (now - finishes[0] || 1));
        } while (waiting && feed.peek() === next);
      } catch (error) {
        if (feed.peek() !== next) return;
        complain(error);
        stop();
      }
      busy = false;
    };
    const onFrame: VideoFrameRequestCallback = (_, { mediaTime }) => {
      if (feed.peek() !== next) return;
      video.requestVideoFrameCallback(onFrame);
      timeSeconds = mediaTime;
      wake();
    };
    wake = () => {
      waiting = true;
      if (!busy) work();
    };
    video.requestVideoFrameCallback(onFrame);
  }

  /** Handles a paused video's frame again. */
  function refresh(): void {
    if (feed.peek()?.video.paused) wake();
  }

  function watch(open: () => Promise<Feed>): Promise<void> {
    return attempt('Starting the video', async () => {
      const next = await open();
      if (screenName.value !== screen) return next.close();
      clear();
      start(next);
    });
  }

  effect(() => {
    if (screenName.value !== screen && feed.peek()) untracked(clear);
  });

  return { feed, framesPerSecond, watch, stop, refresh };
}

export type FeedPlayer = ReturnType<typeof createFeedPlayer>;
