import { toThreeMatrix } from '@viewsphere/core';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Group, type Object3D, PerspectiveCamera } from 'three';
import { tell } from '../shell/status.ts';
import { createLitScene, createRenderer, NO_WEBGL, releaseObject, releaseRenderer } from '../three/renderer.ts';
import { createOrnament } from './ornament.ts';
import type { Shot } from './state.ts';

const MAX_LAYER_PIXELS = 1280;

/** Draws a three.js object at the pose of each tracked object, over the picture. */
export function OrnamentLayer({ shot: { picture, found }, object }: { shot: Shot; object?: Object3D }) {
  const host = useRef<HTMLDivElement>(null);
  const { renderer, scene, anchor, camera } = useMemo(() => {
    const anchor = Object.assign(new Group(), { matrixAutoUpdate: false });
    return { renderer: createRenderer(), scene: createLitScene().add(anchor), anchor, camera: new PerspectiveCamera() };
  }, []);
  useLayoutEffect(() => {
    if (!renderer) return tell(NO_WEBGL);
    renderer.autoClear = false;
    host.current?.append(renderer.domElement);
    return () => releaseRenderer(renderer);
  }, []);
  useLayoutEffect(() => {
    const shown = object ?? createOrnament();
    anchor.add(shown);
    return () => releaseObject(shown);
  }, [object]);
  const { width, height } = picture;
  useLayoutEffect(() => {
    renderer?.setDrawingBufferSize(width, height, Math.min(1.5, MAX_LAYER_PIXELS / Math.max(width, height)));
  }, [width, height]);
  useLayoutEffect(() => {
    renderer?.clear();
    for (const { pose, focalPixels } of found) {
      if (!pose || !focalPixels) continue;
      const distance = Math.hypot(...pose.translation);
      const fov = (Math.atan(height / 2 / focalPixels) * 360) / Math.PI;
      Object.assign(camera, {
        fov,
        aspect: width / height,
        near: distance / 50,
        far: distance * 50,
      }).updateProjectionMatrix();
      anchor.matrix.fromArray(toThreeMatrix(pose));
      renderer?.render(scene, camera);
    }
  });
  return <div ref={host} class="layer" />;
}
