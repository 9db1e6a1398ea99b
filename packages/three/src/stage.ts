import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { createAnchors } from './anchors.ts';
import type { Anchors, AnchorsOptions, FrameSource } from './rig.ts';

export interface StageOptions extends Pick<AnchorsOptions, 'fit' | 'showsVideo'> {
  /** The element to fill, which needs a height of its own. Without it, the stage fills the window, behind the page. */
  readonly container?: HTMLElement;
}

export interface Stage extends Anchors {
  readonly renderer: WebGLRenderer;
  /** It starts with two lights. */
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  /** Called by itself for each frame of the video, and after a resize. */
  render(): void;
}

/** Finer than this, a phone's screen costs more than it shows. */
const MAX_PIXEL_RATIO = 2;

/**
 * Makes a renderer, a lit scene and a camera for a session, and keeps them drawn and sized.
 *
 * @example
 * const session = createSession({ targets: 'poster.jpg' });
 * createStage(session).anchor('poster').add(cube);
 * await session.start();
 */
export function createStage(session: FrameSource, { container, ...options }: StageOptions = {}): Stage {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  const sun = new DirectionalLight(0xffffff, 1.6);
  sun.position.set(2, 4, 3);
  const scene = new Scene().add(new HemisphereLight(0xffffff, 0x667088, 1.9), sun);
  const camera = new PerspectiveCamera();
  const anchors = createAnchors(session, { ...options, renderer, scene, camera });

  const canvas = renderer.domElement;
  // Containment keeps the canvas's pixels from feeding back into its size.
  canvas.style.cssText = 'display: block; width: 100%; height: 100%; contain: size';
  if (!container) canvas.style.cssText += 'position: fixed; inset: 0; z-index: -1';
  (container ?? document.body).append(canvas);

  let size = { width: 0, height: 0 };
  let drawnSize = '';
  function render(): void {
    const { width, height } = size;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    if (drawnSize !== `${width} ${height} ${ratio}`) renderer.setDrawingBufferSize(width, height, ratio);
    drawnSize = `${width} ${height} ${ratio}`;
    renderer.render(scene, camera);
  }
  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    render();
  });
  observer.observe(canvas);
  // What the frame's other listeners change belongs in the same picture.
  const stopRendering = session.on('frame', () => queueMicrotask(render));

  function dispose(): void {
    size = { width: 0, height: 0 };
    stopRendering();
    observer.disconnect();
    anchors.dispose();
    canvas.remove();
    renderer.dispose();
    // Browsers allow only a few contexts at once.
    renderer.forceContextLoss();
  }
  return { ...anchors, renderer, scene, camera, render, dispose };
}
