import { InputError } from '@viewsphere/core';
import type { Session, SessionFrame } from '@viewsphere/web';
import type { Group, Object3D, PerspectiveCamera, WebGLRenderer } from 'three';
import { createBackdrop } from './backdrop.ts';
import type { Library } from './library.ts';
import { createOccluder } from './occluder.ts';
import { posedIn, sightingFor } from './presence.ts';
import { anchorMatrix, clippingFor, type Fit, verticalViewDegrees } from './projection.ts';

/** What the anchors need of a session. */
export interface FrameSource extends Pick<Session, 'frame' | 'objects'> {
  on(name: 'frame', listener: (frame: SessionFrame | undefined) => void): () => void;
}

export interface AnchorsOptions {
  readonly renderer: Pick<WebGLRenderer, 'getSize'>;
  readonly scene: Object3D;
  /** It may stand anywhere. Its `fov`, `aspect`, `near` and `far` are set each time that the scene is rendered. */
  readonly camera: PerspectiveCamera;
  /** By default `cover`. */
  readonly fit?: Fit;
  /** False leaves the video out, for an app that shows the frames itself. */
  readonly showsVideo?: boolean;
}

export interface AnchorOptions {
  /** Follows only the copy with this number. Without it, the anchor is on whichever has been in sight longest. */
  readonly copy?: number;
  /** The real object hides what is behind it. It must have been learnt from a mesh. */
  readonly occludes?: boolean;
}

export interface Anchors {
  /**
   * A group in the object's frame, visible while the object has a pose. The same arguments give the same group.
   * Without a name, it follows any object.
   */
  anchor(name?: string, options?: AnchorOptions): Group;
  /** Calls `fill` with an anchor for each copy, when that many are first in sight. Returns a function that ends this. */
  eachCopy(
    name: string,
    fill: (anchor: Group, copy: number) => void,
    options?: Omit<AnchorOptions, 'copy'>,
  ): () => void;
  /** Takes the video and the anchors out of the scene. The session, and what was put in the anchors, stay the app's. */
  dispose(): void;
}

interface Follower extends AnchorOptions {
  readonly name?: string;
  readonly group: Group;
  readonly occluder?: ReturnType<typeof createOccluder>;
}

/** `view` is read at each render, so its camera may be swapped. */
export function createRig(three: Library, session: FrameSource, view: AnchorsOptions): Anchors {
  const { fit = 'cover', showsVideo = true } = view;
  if (fit !== 'cover' && fit !== 'contain') throw new InputError(`fit must be cover or contain, not ${fit}`);
  const root = Object.assign(new three.Group(), { name: 'viewsphere', matrixAutoUpdate: false });
  const backdrop = createBackdrop(three);
  const followers = new Map<string, Follower>();
  const copyWatchers = new Set<() => void>();
  const viewSize = new three.Vector2();
  let focalPixels: number | undefined;
  let checked: unknown;

  function place({ name, copy, group, occluder }: Follower): void {
    const { frame, objects } = session;
    const seen = sightingFor(frame, name, copy);
    group.visible = seen !== undefined;
    if (!frame || !seen) return;
    group.matrix.fromArray(anchorMatrix(seen.pose, seen.focalPixels / (focalPixels as number), frame.isMirrored));
    group.matrix.decompose(group.position, group.quaternion, group.scale);
    group.matrixWorldNeedsUpdate = true;
    occluder?.shape(objects.find((object) => object.name === seen.name)?.mesh);
  }

  /** Warns of an anchor whose name no target has, as when a bundler adds a hash, and of `occludes` without a mesh. */
  function warnOfMistakes(): void {
    const { objects } = session;
    if (checked === objects || objects.length === 0) return;
    checked = objects;
    for (const { name, occluder } of followers.values()) {
      if (name === undefined) continue;
      const object = objects.find((known) => known.name === name);
      const names = objects.map((known) => known.name).join(', ');
      if (!object) console.warn(`viewsphere: the anchor "${name}" has no target. The targets are: ${names}.`);
      else if (occluder && !object.mesh) console.warn(`viewsphere: "${name}" has no mesh, so it cannot occlude.`);
    }
  }

  function follow(): void {
    focalPixels = posedIn(session.frame)[0]?.focalPixels ?? focalPixels;
    backdrop.show(session.frame);
    followers.forEach(place);
    for (const watcher of copyWatchers) watcher();
    warnOfMistakes();
  }

  function aimCamera(frame: SessionFrame, camera: PerspectiveCamera): void {
    // Until an object has been seen, any focal length shows the same picture.
    const focal = focalPixels ?? frame.width;
    const { width, height } = view.renderer.getSize(viewSize);
    const distances = posedIn(frame).map(({ pose }) => Math.hypot(...pose.translation));
    if (distances.length > 0) Object.assign(camera, clippingFor(distances));
    camera.aspect = width / height;
    camera.fov = verticalViewDegrees(frame, focal, viewSize, fit);
    camera.updateProjectionMatrix();
    backdrop.place(frame, focal, Math.sqrt(camera.near * camera.far));
  }

  // three.js calls this at the start of each render, so the app needs no resize listener and no call in its loop.
  root.updateMatrixWorld = () => {
    const { camera } = view;
    if (session.frame) aimCamera(session.frame, camera);
    camera.updateWorldMatrix(true, false);
    root.matrix.copy(view.scene.matrixWorld).invert().multiply(camera.matrixWorld);
    three.Group.prototype.updateMatrixWorld.call(root, true);
  };

  function anchor(name?: string, { copy, occludes = false }: AnchorOptions = {}): Group {
    const key = JSON.stringify([name, copy, occludes]);
    const known = followers.get(key);
    if (known) return known.group;
    const group = Object.assign(new three.Group(), { name: name ?? '', matrixAutoUpdate: false });
    const follower = { name, copy, group, occluder: occludes ? createOccluder(three) : undefined };
    if (follower.occluder) group.add(follower.occluder.mesh);
    followers.set(key, follower);
    root.add(group);
    place(follower);
    checked = undefined;
    return group;
  }

  const eachCopy: Anchors['eachCopy'] = (name, fill, options) => {
    const filled = new Set<number>();
    const watcher = (): void => {
      for (const { name: seen, copy } of posedIn(session.frame)) {
        if (seen !== name || filled.has(copy)) continue;
        filled.add(copy);
        fill(anchor(name, { ...options, copy }), copy);
      }
    };
    copyWatchers.add(watcher);
    watcher();
    return () => void copyWatchers.delete(watcher);
  };

  if (showsVideo) root.add(backdrop.mesh);
  view.scene.add(root);
  follow();
  const stopFollowing = session.on('frame', follow);
  return {
    anchor,
    eachCopy,
    dispose() {
      stopFollowing();
      root.removeFromParent();
      backdrop.dispose();
      for (const { occluder } of followers.values()) occluder?.dispose();
    },
  };
}
