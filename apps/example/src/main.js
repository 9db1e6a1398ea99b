import { toThreeMatrix } from '@viewsphere/core';
import { createTracker, learnObject } from '@viewsphere/tracking';
import * as THREE from 'three';

const status = document.querySelector('p');
const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

function pixelsOf(source, width, height) {
  Object.assign(context.canvas, { width, height });
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, width, height);
}

let tracker;
document.querySelector('input').onchange = async ({ target }) => {
  const photo = await createImageBitmap(target.files[0]);
  tracker = createTracker(learnObject('poster', [pixelsOf(photo, photo.width, photo.height)]));
};

const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } });
await video.play();

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.domElement.style.maxWidth = '100%';
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera();
const scene = new THREE.Scene();
scene.background = Object.assign(new THREE.VideoTexture(video), { colorSpace: THREE.SRGBColorSpace });

// The poster is 1 unit wide and centred on the origin, with +Y up and +Z out of its face.
const cube = new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.5).translate(0, 0, 0.25), new THREE.MeshNormalMaterial());
cube.matrixAutoUpdate = false;
scene.add(cube);

video.requestVideoFrameCallback(function onFrame(milliseconds, { width, height }) {
  const [found] = tracker?.track(pixelsOf(video, width, height), { timeSeconds: milliseconds / 1000 }) ?? [];
  status.textContent = found ? `Tracking the ${found.name}` : 'Nothing in sight';
  cube.visible = found?.pose !== undefined;
  if (cube.visible) {
    cube.matrix.fromArray(toThreeMatrix(found.pose));
    camera.fov = THREE.MathUtils.radToDeg(2 * Math.atan(height / 2 / found.focalPixels));
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
  }
  renderer.setSize(width, height, false);
  renderer.render(scene, camera);
  video.requestVideoFrameCallback(onFrame);
});
