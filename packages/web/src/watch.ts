// Keeps one source open for as long as it is wanted, through a hidden tab and an unplugged camera.
import { CameraError } from './media/camera.ts';
import { type Feed, openFeed, type Source } from './media/feed.ts';

export interface Watcher {
  readonly cameraConstraints?: MediaTrackConstraints;
  /** Called again whenever a camera has come back. */
  onOpen(feed: Feed): void;
  /** No frames will come for now. */
  onInterrupt(): void;
  onFault(error: Error): void;
}

/** Opens a source, and rejects if that fails. It closes when `signal` aborts. */
export async function watchSource(source: Source, watcher: Watcher, signal: AbortSignal): Promise<void> {
  let feed: Feed | undefined;
  let isCameraGone = false;

  function onFault(error: Error): void {
    watcher.onInterrupt();
    isCameraGone = feed?.kind === 'camera';
    if (error instanceof CameraError) feed?.close();
    // Phones take the camera from a hidden page, which is no fault: it is asked for again on return.
    if (!(isCameraGone && document.hidden)) watcher.onFault(error);
  }

  async function open(): Promise<void> {
    feed = await openFeed(source, { cameraConstraints: watcher.cameraConstraints, signal, onFault });
    if (!signal.aborted) watcher.onOpen(feed);
  }

  function resume(): void {
    if (document.hidden) return;
    // Safari pauses a camera's video while the page is hidden.
    if (feed?.kind === 'camera' && !feed.signal.aborted) feed.video.play().catch(() => {});
    if (!isCameraGone) return;
    isCameraGone = false;
    open().catch((error) => {
      isCameraGone = true;
      if (!signal.aborted) watcher.onFault(error);
    });
  }

  await open();
  document.addEventListener('visibilitychange', () => (document.hidden ? watcher.onInterrupt() : resume()), { signal });
  navigator.mediaDevices?.addEventListener('devicechange', resume, { signal });
}
