// Moving pictures from any source, as a video element that has its first frame.
import { InputError } from '@viewsphere/core';
import { CameraError, type Facing, facesUser, openCameraStream } from './camera.ts';

/** A camera, a video's file or address, or a stream or element that stays the caller's to play and to stop. */
export type Source = Facing | MediaStream | HTMLVideoElement | Blob | URL | (string & {});

export interface Feed {
  readonly video: HTMLVideoElement;
  /** A file waits at its first frame until it is played. */
  readonly kind: 'camera' | 'stream' | 'file' | 'element';
  readonly isMirrored: boolean;
  /** Aborted once the feed is closed. */
  readonly signal: AbortSignal;
  close(): void;
}

export interface FeedOptions {
  readonly cameraConstraints?: MediaTrackConstraints;
  /** Closes the feed, even while it is opening. */
  readonly signal?: AbortSignal;
  /** Hears of a camera that goes away, or of a file that breaks off. The feed stays open, on its last frame. */
  readonly onFault?: (error: Error) => void;
}

const UNPLAYABLE = 'this is damaged, or not a kind of video that this browser plays. MP4 and WebM work.';
const LONGEST_FRAME_SECONDS = 1.25;
const DECODING_MILLISECONDS = 500;

/** Runs `work` once a frame that is being decoded would have been shown, which never happens in a hidden tab. */
function afterNextFrame(work: () => void): void {
  setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(work)), DECODING_MILLISECONDS);
}

function createVideo(signal: AbortSignal): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  signal.addEventListener('abort', () => {
    // Loading nothing is what makes a browser give up its decoder.
    video.srcObject = null;
    video.removeAttribute('src');
    video.load();
  });
  return video;
}

function firstFrame(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const refuse = (): void => reject(new InputError(UNPLAYABLE));
    const settle = (): void =>
      video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0 ? resolve() : refuse();
    if (video.error) refuse();
    if (video.readyState >= video.HAVE_CURRENT_DATA) return settle();
    video.requestVideoFrameCallback(() => resolve());
    // Firefox decodes ahead, so it may meet a break further on before it has shown the frame that it already has.
    video.addEventListener('error', settle, { signal });
    video.addEventListener('ended', () => afterNextFrame(refuse), { signal });
    video.addEventListener('loadeddata', () => video.videoWidth > 0 || refuse(), { signal });
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

async function playStream(stream: MediaStream, signal: AbortSignal): Promise<HTMLVideoElement> {
  if (!stream.getVideoTracks().some(({ readyState }) => readyState === 'live'))
    throw new InputError('the stream has no live video track');
  const video = Object.assign(createVideo(signal), { srcObject: stream });
  await Promise.all([video.play(), firstFrame(video, signal)]);
  return video;
}

/** Neither chromium nor Firefox takes a WebM that is cut short for an error: its picture just stops before its end. */
function watchForBreak(video: HTMLVideoElement, signal: AbortSignal, onFault: FeedOptions['onFault']): void {
  let lastSeconds = video.currentTime;
  video.requestVideoFrameCallback(function note(_, { mediaTime }) {
    lastSeconds = mediaTime;
    video.requestVideoFrameCallback(note);
  });
  const report = (): void => {
    const [last, whole] = [lastSeconds, video.duration].map((seconds) => `${seconds.toFixed(1)} s`);
    onFault?.(new InputError(`the picture stops after ${last} of ${whole}: the file may be cut short or damaged`));
  };
  const checkEnd = (): void => {
    if (!signal.aborted && video.ended && video.duration - lastSeconds > LONGEST_FRAME_SECONDS) report();
  };
  if (video.error) report();
  video.addEventListener('error', () => video.pause(), { signal });
  video.addEventListener('error', report, { signal });
  video.addEventListener('ended', () => afterNextFrame(checkEnd), { signal });
}

async function loadFile(file: Blob | URL | string, signal: AbortSignal, onFault: FeedOptions['onFault']) {
  const src = file instanceof Blob ? URL.createObjectURL(file) : String(file);
  if (file instanceof Blob) signal.addEventListener('abort', () => URL.revokeObjectURL(src));
  const video = Object.assign(createVideo(signal), { crossOrigin: 'anonymous', preload: 'auto', src });
  let hasFrame = false;
  // Safari shows nothing until it plays, and only playing reveals that a file with a good header holds no frame.
  afterNextFrame(() => hasFrame || signal.aborted || video.play().catch(() => {}));
  await firstFrame(video, signal);
  hasFrame = true;
  if (!video.paused) {
    video.pause();
    // A seek in a video that has failed never ends.
    if (!video.error) video.currentTime = 0;
  }
  watchForBreak(video, signal, onFault);
  return video;
}

const isFacing = (source: Source): source is Facing => source === 'rear' || source === 'front';

async function open(source: Source, signal: AbortSignal, { cameraConstraints, onFault }: FeedOptions) {
  if (isFacing(source)) {
    const stream = await openCameraStream(source, cameraConstraints);
    const [track] = stream.getVideoTracks();
    if (signal.aborted) track.stop();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => onFault?.(new CameraError('disconnected')), { signal });
    return { kind: 'camera', isMirrored: facesUser(stream, source), video: await playStream(stream, signal) } as const;
  }
  if (source instanceof MediaStream) {
    const video = await playStream(source, signal);
    source.getVideoTracks()[0].addEventListener('ended', () => onFault?.(new CameraError('disconnected')), { signal });
    return { kind: 'stream', video } as const;
  }
  if (source instanceof HTMLVideoElement) {
    await firstFrame(source, signal);
    return { kind: 'element', video: source } as const;
  }
  return { kind: 'file', video: await loadFile(source, signal, onFault) } as const;
}

/** Opens a source and waits for its first frame. If that fails, nothing is left open. */
export async function openFeed(source: Source, options: FeedOptions = {}): Promise<Feed> {
  options.signal?.throwIfAborted();
  const life = new AbortController();
  const { signal } = life;
  const close = (): void => life.abort();
  options.signal?.addEventListener('abort', close, { signal });
  try {
    return { isMirrored: false, ...(await open(source, signal, options)), signal, close };
  } catch (error) {
    close();
    throw error;
  }
}
