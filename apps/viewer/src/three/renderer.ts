import {
  DirectionalLight,
  HemisphereLight,
  type Material,
  type Mesh,
  type Object3D,
  Scene,
  WebGLRenderer,
} from 'three';

export const NO_WEBGL = 'This view needs WebGL, which this browser has turned off.';

/** With a clear background. Undefined without WebGL. */
export function createRenderer(): WebGLRenderer | undefined {
  try {
    return new WebGLRenderer({ alpha: true, antialias: true });
  } catch {
    return undefined;
  }
}

/** Browsers allow only a few contexts at once, so one is given back as soon as its view goes. */
export function releaseRenderer(renderer: WebGLRenderer): void {
  renderer.domElement.remove();
  renderer.dispose();
  renderer.forceContextLoss();
}

export function createLitScene(): Scene {
  const sun = new DirectionalLight(0xffffff, 1.6);
  sun.position.set(2, 4, 3);
  return new Scene().add(new HemisphereLight(0xffffff, 0x667088, 1.9), sun);
}

/** Frees what an object holds on the graphics card. It can still be drawn again. */
export function releaseObject(object: Object3D): void {
  object.removeFromParent();
  object.traverse((child) => {
    const { geometry, material } = child as Partial<Mesh>;
    geometry?.dispose();
    for (const one of [material ?? []].flat() as Material[]) one.dispose();
  });
}
