// The same page on each library: the camera, and a cube on a poster that is drawn once for each result.

/** `record` notes where the poster's corners are drawn, in the window's pixels. */
const page = (imports: Record<string, string>, script: string): string => `<!doctype html>
<body style="margin: 0"><div style="position: fixed; inset: 0"></div>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">
  import * as THREE from 'three';
  const container = document.querySelector('div');
  const cube = new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.5).translate(0, 0, 0.25), new THREE.MeshNormalMaterial());
  window.drawn = [];
  window.searched = 0;
  function record(group, camera) {
    window.searched++;
    if (!group.visible) return;
    const corners = [[-1, 1], [1, 1], [1, -1], [-1, -1]].flatMap(([right, up]) => {
      const { x, y } = new THREE.Vector3(right / 2, (2 * up) / 3, 0).applyMatrix4(group.matrixWorld).project(camera);
      return [((1 + x) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
    });
    if (drawn.push(corners) === 1) window.onSighting(performance.now());
  }
  ${script}
</script>`;

export const ourPage = (target: string): string =>
  page(
    { three: './three.module.js' },
    `import { createSession } from './viewsphere.min.js';
    import { createStage } from './viewsphere-three.min.js';
    const session = createSession({ targets: '${target}' });
    session.start();
    const { anchor, camera } = createStage(session, { container });
    anchor('poster').add(cube);
    session.on('frame', () => queueMicrotask(() => record(anchor('poster'), camera)));`,
  );

/** What any library's page must spend: the camera, three.js, and a cube that is drawn for each frame. */
export const BARE_PAGE = page(
  { three: './three.module.js' },
  `const video = Object.assign(document.createElement('video'), { autoplay: true, muted: true });
  const opening = navigator.mediaDevices.getUserMedia({ video: true });
  const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(innerWidth, innerHeight);
  renderer.domElement.style.cssText += 'position: absolute; inset: 0';
  container.append(video, renderer.domElement);
  const [scene, camera] = [new THREE.Scene().add(cube.translateZ(-3)), new THREE.PerspectiveCamera()];
  video.srcObject = await opening;
  video.requestVideoFrameCallback(function draw() {
    renderer.render(scene, camera);
    record(cube, camera);
    video.requestVideoFrameCallback(draw);
  });`,
);

/** Its spinners are off, since they would cost it time. */
export const MINDAR_PAGE = page(
  { three: './three.module.js', 'three/addons/renderers/': './' },
  `import { MindARThree } from './mindar-image-three.prod.js';
  const ar = new MindARThree({ container, imageTargetSrc: 'poster.mind', uiLoading: 'no', uiScanning: 'no' });
  const { group } = ar.addAnchor(0);
  group.add(cube);
  await ar.start();
  const { onUpdate } = ar.controller;
  ar.controller.onUpdate = (update) => {
    onUpdate(update);
    if (update.type !== 'processDone') return;
    ar.renderer.render(ar.scene, ar.camera);
    record(group, ar.camera);
  };`,
);

export const MINDAR_COMPILER_PAGE = `<!doctype html>
<script type="module">
  import { Compiler } from './mindar-image.prod.js';
  const poster = Object.assign(new Image(), { src: 'poster.jpg' });
  await poster.decode();
  const compiler = new Compiler();
  await compiler.compileImageTargets([poster], () => {});
  window.compiled = [...compiler.exportData()];
</script>`;
