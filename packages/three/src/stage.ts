import { drawFrame } from '@viewsphere/web/internal';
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

function hasContent(scene: Scene): boolean {
  let found = scene.background !== null;
  scene.traverseVisible((object) => {
    found ||= 'material' in object;
  });
  return found;
}

/**
 * Makes a renderer, a lit scene and a camera for a session, and keeps them drawn and sized.
 *
 * @example
 * const session = createSession({ targets: 'poster.jpg' });
 * createStage(session).anchor('poster').add(cube);
 * await session.start();
 */
export function createStage(session: FrameSource, options: StageOptions = {}): Stage {
  const { container, fit = 'cover', showsVideo = true } = options;
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  const sun = new DirectionalLight(0xffffff, 1.6);
  sun.position.set(2, 4, 3);
  const scene = new Scene().add(new HemisphereLight(0xffffff, 0x667088, 1.9), sun);
  const camera = new PerspectiveCamera();
  const anchors = createAnchors(session, { fit, showsVideo: false, renderer, scene, camera });

  // The video lies under the scene, on a canvas of its own. Without a GPU that costs a quarter of drawing it in WebGL.
  const [layers, video] = [document.createElement('div'), document.createElement('canvas')];
  const place = container ? 'position: relative' : 'position: fixed; inset: 0; z-index: -1';
  layers.style.cssText = `${place}; width: 100%; height: 100%`;
  for (const canvas of showsVideo ? [video, renderer.domElement] : [renderer.domElement]) {
    canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
    layers.append(canvas);
  }
  video.style.objectFit = fit;
  (container ?? document.body).append(layers);

  let size = { width: 0, height: 0 };
  let drawnSize = '';
  let isEmpty = true;
  function render(): void {
    const { width, height } = size;
    if (width === 0 || height === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    if (drawnSize !== `${width} ${height} ${ratio}`) renderer.setDrawingBufferSize(width, height, ratio);
    drawnSize = `${width} ${height} ${ratio}`;
    // An empty scene is drawn once, to clear it. Drawing it for each frame would cost more than the search.
    const wasEmpty = isEmpty;
    isEmpty = !hasContent(scene);
    if (!(isEmpty && wasEmpty)) renderer.render(scene, camera);
  }
  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    render();
  });
  observer.observe(layers);
  if (showsVideo) drawFrame(video, session.frame);
  const stopRendering = session.on('frame', (frame) => {
    if (showsVideo) drawFrame(video, frame);
    // What the frame's other listeners change belongs in the same picture.
    queueMicrotask(render);
  });

  function dispose(): void {
    size = { width: 0, height: 0 };
    stopRendering();
    observer.disconnect();
    anchors.dispose();
    layers.remove();
    renderer.dispose();
    // Browsers allow only a few contexts at once.
    renderer.forceContextLoss();
  }
  return { ...anchors, renderer, scene, camera, render, dispose };
}
