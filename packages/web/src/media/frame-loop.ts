import type { Feed } from './feed.ts';
import { grabFrame, type Picture } from './picture.ts';

export interface FrameHandlers<Result> {
  /** Works on one frame. It must not close it. */
  search(picture: Picture): Promise<Result>;
  /** Gets each frame with its own result. The frame stays open until the next is shown, or the feed closes. */
  show(picture: Picture, result: Result): void;
  fail(error: unknown): void;
}

/** A file waits for a search that takes longer than this, such as while a model loads, and so is never played unseen. */
const PATIENCE_MILLISECONDS = 250;

/**
 * Searches a feed's frames one at a time until it closes, starting with the one that it holds now. Frames that come
 * meanwhile are dropped, never queued. Returns a function that has the present frame searched again.
 */
export function searchFrames<Result>(feed: Feed, { search, show, fail }: FrameHandlers<Result>): () => void {
  const { video, kind, signal } = feed;
  let timeSeconds = video.currentTime;
  let shown: Picture | undefined;
  /** While a file is held, the rate to go back to. */
  let heldRate: number | undefined;
  let [isBusy, isWanted, isFirst] = [false, false, true];

  /** Unlike a pause, a rate of 0 does not mix with the user's own pausing and playing. */
  function holdFile(isSlow: boolean): void {
    if (kind !== 'file') return;
    const wanted = heldRate ?? video.playbackRate;
    heldRate = isSlow || document.hidden ? wanted : undefined;
    const rate = heldRate === undefined ? wanted : 0;
    if (video.playbackRate !== rate) video.playbackRate = rate;
  }

  function searchPatiently(picture: Picture): Promise<Result> {
    const timer = setTimeout(holdFile, PATIENCE_MILLISECONDS, true);
    return search(picture).finally(() => {
      clearTimeout(timer);
      holdFile(false);
    });
  }

  async function handleFrame(): Promise<void> {
    let spare: Picture | undefined = grabFrame(video, timeSeconds);
    try {
      const picture = spare;
      const result = await searchPatiently(picture);
      if (signal.aborted) return;
      [spare, shown] = [shown, picture];
      show(picture, result);
    } finally {
      spare?.bitmap.close();
    }
    // Only a pause that comes at once makes this reject, and that is the user's wish.
    if (isFirst && kind === 'file') video.play().catch(() => {});
    isFirst = false;
  }

  async function wake(): Promise<void> {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    // While it loads or seeks, a video may announce a frame before it will hand it over.
    while (isWanted && !signal.aborted && !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA) {
      isWanted = false;
      await handleFrame().catch((error) => {
        isWanted = false;
        if (!signal.aborted) fail(error);
      });
    }
    isBusy = false;
  }

  let callback = video.requestVideoFrameCallback(function onFrame(_, { mediaTime }) {
    callback = video.requestVideoFrameCallback(onFrame);
    timeSeconds = mediaTime;
    wake();
  });
  for (const name of ['loadeddata', 'seeked', 'canplay'])
    video.addEventListener(name, () => isWanted && wake(), { signal });
  document.addEventListener('visibilitychange', () => holdFile(isBusy), { signal });
  signal.addEventListener('abort', () => {
    video.cancelVideoFrameCallback(callback);
    shown?.bitmap.close();
  });
  wake();
  return wake;
}
