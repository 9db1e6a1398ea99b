// Moving pictures: the camera, a video file, or the rendered sample. All play in a video element that is never shown.
import { batch, effect, signal, untracked } from '@preact/signals';
import { errorAt, naming } from '@viewsphere/core/internal';
import { type Feed as BareFeed, openFeed, searchFrames } from '@viewsphere/web/internal';
import { type ScreenName, screenName } from '../shell/screen.ts';
import { attempt, complain } from '../shell/status.ts';
import { samples } from '../workers/clients.ts';
import type { Picture } from './photo.ts';

export interface Feed extends BareFeed {
  readonly name: string;
  readonly isFile: boolean;
}

export async function openCamera(): Promise<Feed> {
  const feed = await openFeed('rear', {
    onFault(error) {
      complain(error);
      feed.close();
    },
  });
  return { ...feed, name: 'Camera', isFile: false };
}

export async function openVideo(file: File): Promise<Feed> {
  const onFault = (error: Error): void => complain(errorAt(file.name, error));
  return { ...(await naming(file.name, () => openFeed(file, { onFault }))), name: file.name, isFile: true };
}

export async function openSampleClip(): Promise<Feed> {
  const first = await samples.clipFrame(0);
  const canvas = Object.assign(document.createElement('canvas'), { width: first.width, height: first.height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const start = performance.now();
  const stream = canvas.captureStream();
  const [track] = stream.getTracks();
  const paint = async (frame: ImageData): Promise<void> => {
    context.putImageData(frame, 0, 0);
    const next = await samples.clipFrame((performance.now() - start) / 1000);
    if (track.readyState === 'live') requestAnimationFrame(() => paint(next));
  };
  paint(first);
  const feed = await openFeed(stream);
  feed.signal.addEventListener('abort', () => track.stop());
  return { ...feed, name: 'Rendered sample', isFile: false };
}

export interface FeedHandlers<Result> {
  /** Works on one frame, and leaves it open. A file waits for its first result, and for any that is slow to come. */
  search(picture: Picture, feed: Feed): Promise<Result>;
  /** Runs just before a new feed's first frame is searched. */
  onStart?(feed: Feed): void;
}

const RATE_WINDOW_MILLISECONDS = 2000;

/** Plays one feed at a time on a screen. It owns the frames: each stays open for as long as it is `shown`. */
export function createFeedPlayer<Result>(screen: ScreenName, { search, onStart }: FeedHandlers<Result>) {
  const feed = signal<Feed | undefined>(undefined);
  /** The latest frame with its own result, so that nothing drawn on it lags behind. */
  const shown = signal<{ picture: Picture; result: Result } | undefined>(undefined);
  const framesPerSecond = signal(0);
  let searchAgain = (): void => {};
  let opening: unknown;

  function stop(): void {
    opening = undefined;
    feed.peek()?.close();
  }

  /** No camera stays on unseen, and no file plays on. */
  function rest(resting: Feed): void {
    if (resting.isFile) resting.video.pause();
    else resting.close();
  }

  function start(next: Feed): void {
    stop();
    onStart?.(next);
    feed.value = next;
    next.signal.addEventListener('abort', () =>
      batch(() => {
        [feed.value, shown.value, framesPerSecond.value] = [undefined, undefined, 0];
      }),
    );
    next.video.addEventListener('play', () => screenName.peek() !== screen && rest(next));
    let finishes: number[] = [];
    searchAgain = searchFrames(next, {
      search: (picture) => search(picture, next),
      show(picture, result) {
        shown.value = { picture, result };
        const now = performance.now();
        finishes = [...finishes.filter((time) => now - time < RATE_WINDOW_MILLISECONDS), now];
        framesPerSecond.value = Math.round((1000 * (finishes.length - 1)) / (now - finishes[0] || 1));
      },
      fail(error) {
        complain(error);
        next.video.pause();
      },
    });
  }

  /** Searches a paused video's frame again. */
  function refresh(): void {
    if (feed.peek()?.video.paused) searchAgain();
  }

  /** Of two feeds that are opening at once, the later wins. */
  function watch(open: () => Promise<Feed>): Promise<void> {
    const turn = {};
    opening = turn;
    return attempt('Starting the video', async () => {
      const next = await open();
      if (opening === turn && screenName.value === screen) start(next);
      else next.close();
    });
  }

  effect(() => {
    const playing = feed.value;
    if (playing && screenName.value !== screen) untracked(() => rest(playing));
  });

  return { feed, shown, framesPerSecond, watch, stop, refresh };
}

export type FeedPlayer<Result = unknown> = ReturnType<typeof createFeedPlayer<Result>>;
