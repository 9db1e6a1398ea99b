'use client';
// Components for React Three Fiber.
import { createPortal, useStore } from '@react-three/fiber';
import { createSession, type Session, type SessionOptions } from '@viewsphere/web';
import { createContext, createElement, Fragment, type ReactNode, useContext, useEffect, useRef, useState } from 'react';
import type { PerspectiveCamera } from 'three';
import { createAnchors } from './anchors.ts';
import { type PresenceListeners, watchPresence } from './presence.ts';
import type { AnchorOptions, Anchors, AnchorsOptions } from './rig.ts';

export interface ViewsphereProps extends Omit<SessionOptions, 'canvas'>, Pick<AnchorsOptions, 'fit' | 'showsVideo'> {
  /** Hears of a refused camera, a target that cannot be loaded, and later faults. Without it they go to the console. */
  readonly onError?: (error: Error) => void;
  readonly children?: ReactNode;
}

const Running = createContext<{ session: Session; anchors: Anchors } | undefined>(undefined);

/** A ref to the latest value, for effects that must not run again when it changes. */
function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value);
  useEffect(() => {
    ref.current = value;
  });
  return ref;
}

const objectIds = new WeakMap<object, number>();
let lastObjectId = 0;

/** Equal for lists and options that are written out anew in each render, so that those restart nothing. */
function keyOf(value: unknown): string {
  return JSON.stringify([value], (_, part) => {
    if (typeof part !== 'object' || !part || Array.isArray(part) || part.constructor === Object) return part;
    if (!objectIds.has(part)) objectIds.set(part, ++lastObjectId);
    return objectIds.get(part);
  });
}

/**
 * Runs a session while it is mounted, and shows its video behind the `<Canvas>`'s scene.
 *
 * @example
 * <Canvas>
 *   <Viewsphere targets="poster.jpg" onError={setError}>
 *     <Anchor name="poster">{content}</Anchor>
 *   </Viewsphere>
 * </Canvas>
 */
export function Viewsphere(props: ViewsphereProps): ReactNode {
  const { targets, source, cameraConstraints, fieldOfViewDegrees, fit, showsVideo, children } = props;
  const store = useStore();
  const latest = useLatest(props);
  const [running, setRunning] = useState<{ session: Session; anchors: Anchors }>();
  const given = useRef({ targets: '', source: '' });
  const report = (error: Error): void => (latest.current.onError ?? reportError)(error);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the targets and the source change without a restart
  useEffect(() => {
    const session = createSession({ targets, source, cameraConstraints, fieldOfViewDegrees });
    given.current = { targets: keyOf(targets), source: keyOf(source) };
    const { gl: renderer, scene, invalidate } = store.getState();
    const anchors = createAnchors(session, {
      renderer,
      scene,
      get camera() {
        return store.getState().camera as PerspectiveCamera;
      },
      fit,
      showsVideo,
    });
    session.on('frame', () => invalidate());
    session.on('error', report);
    // Strict mode unmounts at once, and the wait keeps that first mount from asking for the camera at all.
    const timer = setTimeout(() => session.start().catch(report));
    setRunning({ session, anchors });
    return () => {
      clearTimeout(timer);
      session.stop();
      anchors.dispose();
    };
  }, [store, keyOf(cameraConstraints), fieldOfViewDegrees, fit, showsVideo]);

  useEffect(() => {
    if (!running) return;
    const { session } = running;
    const before = given.current;
    given.current = { targets: keyOf(targets), source: keyOf(source) };
    const changes = [
      before.targets !== given.current.targets && session.setTargets(targets),
      before.source !== given.current.source && session.setSource(source ?? 'rear'),
    ].filter(Boolean);
    // A session that failed to start has stopped, and gets another try.
    if (changes.length > 0) Promise.all([...changes, session.start()]).catch(report);
  });

  return running && createElement(Running, { value: running }, children);
}

function useRunning(user: string): { session: Session; anchors: Anchors } {
  const running = useContext(Running);
  if (!running) throw new Error(`${user} must be inside <Viewsphere>`);
  return running;
}

/** The session of the `<Viewsphere>` round this component, for its events and its video. */
export function useSession(): Session {
  return useRunning('useSession').session;
}

export interface AnchorProps extends AnchorOptions, PresenceListeners {
  /** Without it, the anchor follows any object. */
  readonly name?: string;
  readonly children?: ReactNode;
}

/** Shows its children on an object, in that object's frame. */
export function Anchor(props: AnchorProps): ReactNode {
  const { name, copy, occludes, children } = props;
  const { session, anchors } = useRunning('<Anchor>');
  const latest = useLatest(props);
  useEffect(() => {
    const listeners: PresenceListeners = {
      onFound: (sighting) => latest.current.onFound?.(sighting),
      onLost: (sighting) => latest.current.onLost?.(sighting),
    };
    return watchPresence(session, { name, copy }, listeners);
  }, [session, name, copy, latest]);
  return createPortal(children, anchors.anchor(name, { copy, occludes }));
}

/** An `<Anchor>` with these children on every copy of an object. */
export function Copies(props: Omit<AnchorProps, 'copy'> & { readonly name: string }): ReactNode {
  const { name, occludes } = props;
  const { anchors } = useRunning('<Copies>');
  const [count, setCount] = useState(0);
  useEffect(
    () => anchors.eachCopy(name, (_, copy) => setCount((known) => Math.max(known, copy + 1)), { occludes }),
    [anchors, name, occludes],
  );
  const copies = Array.from({ length: count }, (_, copy) => createElement(Anchor, { ...props, key: copy, copy }));
  return createElement(Fragment, null, copies);
}
