// What the tests of pages built on the web packages share. It is used only by tests, so it is not compiled.
import { boxAround, boxOverlap, projectPoint } from '@viewsphere/core';
import { chunk, mean } from '@viewsphere/core/internal';
import { loadSharp } from '@viewsphere/io/internal/node';
import {
  createPartScene,
  createTarget,
  partMesh,
  renderClipFrame,
  renderShelves,
  renderTargetAt,
} from '@viewsphere/scenes';
import { near, pixelsOf, pointsOf } from './pixels.ts';
import { eventually } from './session.ts';

/** Gives a function that counts the frames and bitmaps that the page has taken from videos since, and not closed. */
export async function countOpenFrames(page) {
  await page.evaluate(() => {
    const taken = new Set();
    const keep = (frame) => taken.add(frame) && frame;
    window.VideoFrame = new Proxy(VideoFrame, { construct: (Frame, args) => keep(new Frame(...args)) });
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      return keep(transferToImageBitmap.call(this));
    };
    // Closing either kind leaves it with no size.
    window.openFrames = () =>
      taken.size === 0 ? 'none taken' : [...taken].filter((one) => one.width || one.codedWidth).length;
  });
  return () => page.evaluate(() => window.openFrames());
}

/** Gives a function that counts the page's camera tracks that are still on, of all that it has been given since. */
export async function countLiveTracks(page) {
  const watch = () => {
    const tracks = [];
    const { getUserMedia } = MediaDevices.prototype;
    MediaDevices.prototype.getUserMedia = async function (wish) {
      const stream = await getUserMedia.call(this, wish);
      tracks.push(...stream.getTracks());
      return stream;
    };
    window.liveTracks = () => ({ live: tracks.filter((one) => one.readyState === 'live').length, of: tracks.length });
  };
  await page.addInitScript(watch);
  return () => page.evaluate(() => window.liveTracks());
}

/** A poster that sways smoothly, by up to four pixels a frame, in a loop. */
export function swayingClip(size) {
  const poster = createTarget('poster', 1);
  const times = Array.from({ length: 9 }, (_, i) => 0.2 - 0.16 * Math.cos((Math.PI * i) / 8));
  const frames = times.map((time) => renderClipFrame(poster, time, size));
  return [...frames, ...frames.slice(1, -1).reverse()];
}

/** Where CSS would show a frame's pixel, in a view of this size. */
function screenFromFrame(frame, view, { fit = 'cover', isMirrored = false }) {
  const zoom = Math[fit === 'cover' ? 'max' : 'min'](view.width / frame.width, view.height / frame.height);
  return ([x, y]) => [
    view.width / 2 + (isMirrored ? -zoom : zoom) * (x - frame.width / 2),
    view.height / 2 + zoom * (y - frame.height / 2),
  ];
}

/** A grid of a frame's pixels that are in view: where the green of each is stored, and what the screen shows for it. */
function sampleScreen({ width, height }, screen, toScreen) {
  const samples = [];
  for (let y = 2; y < height; y += 7) {
    for (let x = 2; x < width; x += 7) {
      const [column, row] = toScreen([x + 0.5, y + 0.5]).map(Math.floor);
      if (column < 0 || row < 0 || column >= screen.width || row >= screen.height) continue;
      samples.push({ at: 4 * (y * width + x) + 1, shown: screen.data[4 * (row * screen.width + column) + 1] });
    }
  }
  return samples;
}

/**
 * Photographs a page that plays a clip, and works out from the picture alone which frame it shows. Gives how unlike that
 * frame it is, and a function that says where a point of the object should be, in the screenshot's pixels.
 */
export async function readScreen(page, clip, layout = {}) {
  const screen = await pixelsOf(page);
  const toScreen = screenFromFrame(clip[0].image, screen, layout);
  const samples = sampleScreen(clip[0].image, screen, toScreen);
  const differences = clip.map(({ image }) => mean(samples.map(({ at, shown }) => Math.abs(shown - image.data[at]))));
  const difference = Math.min(...differences);
  const { image, pose, focalPixels } = clip[differences.indexOf(difference)];
  const camera = { focalPixels, centre: [image.width / 2, image.height / 2] };
  return { screen, difference, truthOf: (point) => toScreen(projectPoint(camera, pose, point)) };
}

/** A plain bracket as an STL file, and an RGBA photo of it with its true box. */
export function plainPart(size) {
  const mesh = partMesh('bracket');
  const scene = createPartScene(mesh, { seed: 0 });
  const camera = { focalPixels: 0.85 * size.width, centre: [size.width / 2, size.height / 2] };
  const { image, box } = scene.render(renderShelves(size), {
    ...camera,
    pose: scene.poseAt(0.05, camera.focalPixels, 75),
  });
  const data = new Uint8Array(4 * size.width * size.height).map((_, at) =>
    at % 4 < 3 ? image.data[at - (at >> 2)] : 255,
  );
  const corner = (vertex) => `vertex ${mesh.positions.subarray(3 * vertex, 3 * vertex + 3).join(' ')}\n`;
  const facets = chunk([...mesh.triangles], 3).map(
    (face) => `facet normal 0 0 0\nouter loop\n${face.map(corner).join('')}endloop\nendfacet\n`,
  );
  return { stl: `solid bracket\n${facets.join('')}endsolid\n`, image: { ...size, data }, box };
}

/** Stands in for a phone's camera, which the test can turn and unplug. It plays the `clipFiles` named in `window.clip`. */
export function standInCamera() {
  const canvas = document.createElement('canvas');
  const pictures = {};
  let frame = 0;
  window.cameraTracks = [];
  setInterval(async () => {
    const [name, length] = window.clip ?? [];
    if (!name) return;
    const path = `${name}-${frame++ % length}.png`;
    pictures[path] ??= fetch(path).then(async (response) => createImageBitmap(await response.blob()));
    const picture = await pictures[path];
    if (canvas.width !== picture.width) Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d').drawImage(picture, 0, 0);
  }, 100);
  canvas.getContext('2d');
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    const [track] = stream.getTracks();
    cameraTracks.push(track);
    // Firefox passes no made-up event to a track's listeners, so they are called directly.
    const listeners = [];
    track.addEventListener = (name, listener) => name === 'ended' && listeners.push(listener);
    window.unplug = () => {
      track.stop();
      for (const listener of listeners) listener();
    };
    return stream;
  };
}

/** Clips by their names, as the files that `standInCamera` fetches. */
export async function clipFiles(clips) {
  const toPng = ({ data, width, height }) =>
    loadSharp()(Buffer.from(data), { raw: { width, height, channels: 4 } })
      .png({ compressionLevel: 1 })
      .toBuffer();
  const files = Object.entries(clips).flatMap(([name, clip]) =>
    clip.map(async ({ image }, i) => [`${name}-${i}.png`, await toPng(image)]),
  );
  return Object.fromEntries(await Promise.all(files));
}

/** A 480×360 picture with a copy of the poster in each half, and their boxes. */
export function twins() {
  const [poster, size] = [createTarget('poster', 1), { width: 480, height: 360 }];
  const { rotation } = renderClipFrame(poster, 0.04, size).pose;
  const copies = [-1.1, 1.1].map((x) => renderTargetAt(poster, { rotation, translation: [x, 0, 4.6] }, size));
  const data = copies[0].image.data.map((_, at) => copies[(at >> 2) % 480 < 240 ? 0 : 1].image.data[at]);
  return { image: { ...size, data }, boxes: copies.map(({ box }) => box) };
}

/** Waits until magenta covers each of the `twins`. */
export function expectBothTwins(page) {
  const { boxes } = twins();
  return eventually(async () => {
    const points = pointsOf(await pixelsOf(page), near('#ff00ff', 20));
    const halves = [points.filter(([x]) => x < 240), points.filter(([x]) => x >= 240)];
    for (const [i, half] of halves.entries()) expect(boxOverlap(boxAround(half), boxes[i])).toBeGreaterThan(0.95);
  });
}
