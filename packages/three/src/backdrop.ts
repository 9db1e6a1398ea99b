import type { SessionFrame } from '@viewsphere/web';
import type { Library } from './library.ts';

/** A render order so low that the video is drawn before any of the app's objects. */
export const BACKDROP_ORDER = -1e9;

/** The video as the camera's image plane, so that it lines up with the anchors under any fit, size and pixel ratio. */
export function createBackdrop(three: Library) {
  // An ImageBitmap cannot be flipped as it is uploaded, so the plane is flipped instead.
  const map = Object.assign(new three.VideoFrameTexture(), { colorSpace: 'srgb', flipY: false });
  const material = new three.MeshBasicMaterial({
    map,
    depthTest: false,
    depthWrite: false,
    fog: false,
    toneMapped: false,
  });
  const mesh = new three.Mesh(new three.PlaneGeometry(), material);
  Object.assign(mesh, { name: 'video', visible: false, renderOrder: BACKDROP_ORDER, raycast() {} });
  return {
    mesh,
    show(frame: SessionFrame | undefined): void {
      mesh.visible = frame !== undefined;
      if (frame && frame.image !== map.image) map.setFrame(frame.image as VideoFrame);
    },
    place({ width, height, isMirrored }: SessionFrame, focalPixels: number, distance: number): void {
      const perPixel = distance / focalPixels;
      mesh.position.z = -distance;
      mesh.scale.set((isMirrored ? -width : width) * perPixel, -height * perPixel, 1);
    },
    dispose(): void {
      for (const part of [map, material, mesh.geometry]) part.dispose();
    },
  };
}
