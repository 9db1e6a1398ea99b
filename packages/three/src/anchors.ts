import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector2,
  VideoFrameTexture,
} from 'three';
import { type Anchors, type AnchorsOptions, createRig, type FrameSource } from './rig.ts';

/**
 * Puts a session's video and anchors into a scene that the app renders itself.
 *
 * @example
 * const { anchor } = createAnchors(session, { renderer, scene, camera });
 * anchor('poster').add(cube);
 * renderer.setAnimationLoop(() => renderer.render(scene, camera));
 */
export function createAnchors(session: FrameSource, options: AnchorsOptions): Anchors {
  return createRig(
    { BufferAttribute, BufferGeometry, Group, Mesh, MeshBasicMaterial, PlaneGeometry, Vector2, VideoFrameTexture },
    session,
    options,
  );
}
