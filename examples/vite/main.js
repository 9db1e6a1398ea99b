import { createAnchors } from '@viewsphere/three';
import { createSession } from '@viewsphere/web';
import * as THREE from 'three';

// An ordinary three.js app.
const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), antialias: true });
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'grey', 3));
const camera = new THREE.PerspectiveCamera();
const resize = () => renderer.setSize(innerWidth, innerHeight);
renderer.setPixelRatio(devicePixelRatio);
resize();
addEventListener('resize', resize);
renderer.setAnimationLoop(() => renderer.render(scene, camera));

const cube = new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.5), new THREE.MeshLambertMaterial({ color: 'magenta' }));
cube.position.z = 0.25;

// The poster is 1 unit wide and centred on the origin, with +Y up and +Z out of its face.
const session = createSession({ targets: 'poster.jpg' });
createAnchors(session, { renderer, scene, camera }).anchor('poster').add(cube);
session.start().catch((error) => {
  document.querySelector('p').textContent = error.message;
});
