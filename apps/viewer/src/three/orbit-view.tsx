import { useSignal } from '@preact/signals';
import type { Vector3 } from '@viewsphere/core';
import { useEffect, useRef } from 'preact/hooks';
import { type Object3D, PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { createLitScene, createRenderer, NO_WEBGL, releaseObject, releaseRenderer } from './renderer.ts';

/** Half the angle that the view's shorter side spans. */
const HALF_VIEW_TANGENT = 0.3;

function startOrbit(host: HTMLElement) {
  const renderer = createRenderer();
  if (!renderer) return undefined;
  const [scene, camera] = [createLitScene(), new PerspectiveCamera()];
  const controls = new OrbitControls(camera, renderer.domElement);
  Object.assign(controls, { minDistance: 1.5, maxDistance: 30, keyRotateSpeed: 12 });
  // OrbitControls pans on plain arrow keys, and turns only with a modifier.
  host.onkeydown = (event) => {
    const turns = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!turns) return;
    event.preventDefault();
    controls.rotateLeft(0.15 * turns[0]);
    controls.rotateUp(0.15 * turns[1]);
  };
  const draw = (): void => renderer.render(scene, camera);
  controls.addEventListener('change', draw);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    camera.aspect = contentRect.width / contentRect.height || 1;
    camera.fov = (Math.atan(HALF_VIEW_TANGENT / Math.min(1, camera.aspect)) * 360) / Math.PI;
    camera.updateProjectionMatrix();
    renderer.setDrawingBufferSize(contentRect.width, contentRect.height, Math.min(devicePixelRatio, 2));
    draw();
  });
  observer.observe(host);
  host.append(renderer.domElement);
  const stop = (): void => {
    observer.disconnect();
    controls.dispose();
    releaseRenderer(renderer);
  };
  return { scene, camera, controls, draw, stop };
}

interface OrbitViewProps {
  readonly label: string;
  readonly content: Object3D;
  /** Where the user's eye is put, whenever this changes. */
  readonly eye: Vector3;
}

/** A three.js object to turn by dragging or with the arrow keys. It is drawn only when something changes. */
export function OrbitView({ label, content, eye }: OrbitViewProps) {
  const host = useRef<HTMLDivElement>(null);
  const orbit = useRef<ReturnType<typeof startOrbit>>(undefined);
  const failed = useSignal(false);
  useEffect(() => {
    orbit.current = startOrbit(host.current as HTMLElement);
    failed.value = !orbit.current;
    return orbit.current?.stop;
  }, []);
  useEffect(() => {
    orbit.current?.camera.position.set(...eye);
    orbit.current?.controls.target.set(0, 0, 0);
    orbit.current?.controls.update();
  }, [...eye]);
  useEffect(() => {
    orbit.current?.scene.add(content);
    return () => releaseObject(content);
  }, [content]);
  useEffect(() => orbit.current?.draw());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys turn it
    <div ref={host} class="orbit" role="application" aria-label={label} tabIndex={0}>
      {failed.value && <p class="hint">{NO_WEBGL}</p>}
    </div>
  );
}
