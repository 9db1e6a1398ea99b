import { InputError } from '@viewsphere/core';
import { drawFrame, type SessionFrame } from './display.ts';
import { createEmitter, type Emitter } from './events.ts';
import { createFinder, type Finder } from './finding/finder.ts';
import type { Found, KnownObject } from './finding/found.ts';
import type { Target } from './finding/targets.ts';
import { createJob } from './job.ts';
import type { Feed, Source } from './media/feed.ts';
import { searchFrames } from './media/frame-loop.ts';
import type { Picture } from './media/picture.ts';
import { createAnnouncer, numberCopies, type Sighting } from './sightings.ts';
import { watchSource } from './watch.ts';

export interface SessionOptions {
  /** What to look for: pictures and meshes, which are learnt in a worker, and `.vsm` models of objects or classes. */
  readonly targets: Target | readonly Target[];
  /** `'rear'` (the default) or `'front'` for a camera, a video's address or file, a stream, or a video element. */
  readonly source?: Source;
  /** Laid over the request for a 640×480 camera: a `deviceId`, or another size. */
  readonly cameraConstraints?: MediaTrackConstraints;
  /** The camera's angle of view along the frame's longer side. Without it, it is estimated. */
  readonly fieldOfViewDegrees?: number;
  /** Each frame is drawn here just before its events. The anchors of `@viewsphere/three` need none. */
  readonly canvas?: HTMLCanvasElement;
}

export interface SessionEvents {
  /** The targets have been loaded. */
  ready: readonly KnownObject[];
  /** There is a new frame to show, or none any more. It comes before the events of that frame's objects. */
  frame: SessionFrame | undefined;
  found: Sighting;
  /** For each object in sight in each frame, its first included. */
  updated: Sighting;
  /** With the object as it was last seen. Every `found` is followed by one, at the latest on `stop()`. */
  lost: Sighting;
  /** A fault after `start()` has resolved, such as a `CameraError` for an unplugged camera. */
  error: Error;
}

export interface Session extends Pick<Emitter<SessionEvents>, 'on'> {
  /** The latest frame that has been searched. */
  readonly frame: SessionFrame | undefined;
  /** Empty until the targets have been loaded. */
  readonly objects: readonly KnownObject[];
  /** The element that the source plays in, to pause, loop or seek a file. */
  readonly video: HTMLVideoElement | undefined;
  /** Opens the source and loads the targets, side by side. If either fails, it stops the session and rejects. */
  start(): Promise<void>;
  /** Releases the camera, the workers and the frame, even while it is starting. It can be started again. */
  stop(): void;
  /** Switches to another camera or video, and keeps the targets. */
  setSource(source: Source): Promise<void>;
  /** Looks for other targets, and keeps the camera. */
  setTargets(targets: Target | readonly Target[]): Promise<void>;
}

/**
 * Looks for objects in a camera's or a video's frames, in a worker. Nothing happens until `start()`, so a session can
 * be made during server-side rendering.
 *
 * @example
 * const session = createSession({ targets: 'poster.jpg', canvas: document.querySelector('canvas') });
 * session.on('found', ({ name, pose }) => console.log(name, pose));
 * await session.start();
 */
export function createSession(options: SessionOptions): Session {
  const { cameraConstraints, fieldOfViewDegrees, canvas } = options;
  let { targets, source = 'rear' } = options;
  if (fieldOfViewDegrees !== undefined && !(fieldOfViewDegrees > 0 && fieldOfViewDegrees < 180))
    throw new InputError(`fieldOfViewDegrees must be between 0 and 180, not ${fieldOfViewDegrees}`);
  const { on, emit } = createEmitter<SessionEvents>();
  const [loading, watching] = [createJob(), createJob()];
  let started: Promise<void> | undefined;
  let loaded: Promise<void> | undefined;
  let finder: Finder | undefined;
  let playing: { feed: Feed; refresh(): void } | undefined;
  let frame: SessionFrame | undefined;
  const announceSightings = createAnnouncer(emit);

  function announce(next: SessionFrame | undefined): void {
    frame = next;
    if (canvas) drawFrame(canvas, next);
    emit('frame', next);
    // A listener may have stopped the session.
    if (frame === next) announceSightings(next?.sightings ?? []);
  }

  function report(error: unknown): void {
    if (!emit('error', error as Error)) reportError(error);
  }

  async function search(picture: Picture, feed: Feed): Promise<Found[]> {
    // A camera's picture shows while the targets load. A file waits, so that none of it is missed.
    if (feed.kind === 'file') await loaded?.catch(() => {});
    const halfAngle = fieldOfViewDegrees && (fieldOfViewDegrees * Math.PI) / 360;
    const focalPixels = halfAngle && Math.max(picture.width, picture.height) / 2 / Math.tan(halfAngle);
    const asked = finder;
    const found = await asked?.find({ ...picture, focalPixels }).catch((error) => {
      if (finder === asked) throw error;
    });
    return found && finder === asked && !document.hidden ? found : [];
  }

  function onOpen(feed: Feed): void {
    feed.signal.addEventListener('abort', () => {
      playing = undefined;
      if (frame) announce(undefined);
    });
    const refresh = searchFrames(feed, {
      search: (picture) => search(picture, feed),
      show({ bitmap: image, width, height, timeSeconds = 0 }, found) {
        const sightings = numberCopies(frame?.sightings ?? [], found);
        announce({ image, width, height, timeSeconds, isMirrored: feed.isMirrored, sightings });
      },
      fail(error) {
        stop();
        report(error);
      },
    });
    playing = { feed, refresh };
  }

  function onInterrupt(): void {
    if (frame) announce({ ...frame, sightings: [] });
  }

  function watch(): Promise<void> {
    return watching.begin((signal) =>
      watchSource(source, { cameraConstraints, onOpen, onInterrupt, onFault: report }, signal),
    );
  }

  function load(): Promise<void> {
    finder = undefined;
    loaded = loading.begin(async (signal) => {
      const next = await createFinder([targets].flat(), signal);
      signal.throwIfAborted();
      finder = next;
      emit('ready', next.objects);
      if (playing?.feed.video.paused) playing.refresh();
    });
    return loaded;
  }

  function stop(): void {
    [started, finder] = [undefined, undefined];
    loading.end();
    watching.end();
  }

  function start(): Promise<void> {
    if (started) return started;
    const starting = Promise.all([watch(), load()]).then(
      () => {},
      (error) => {
        if (started === starting) stop();
        throw error;
      },
    );
    started = starting;
    return starting;
  }

  return {
    on,
    start,
    stop,
    get frame() {
      return frame;
    },
    get objects() {
      return finder?.objects ?? [];
    },
    get video() {
      return playing?.feed.video;
    },
    async setSource(next) {
      source = next;
      if (started) await watch();
    },
    async setTargets(next) {
      targets = next;
      if (started) await load();
    },
  };
}
