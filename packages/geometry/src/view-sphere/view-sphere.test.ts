import { applyPose, createRandom } from '@viewsphere/core';
import { rotationAbout, transformVector, transpose3 } from '@viewsphere/core/internal';
import { boxArtwork, wrapArtwork } from '../artwork-meshes.ts';
import { createOutliner } from '../trace-outline.ts';
import { findContour } from './contour.ts';
import { findCreases } from './creases.ts';
import { SurfelGatherer } from './surfels.ts';
import { findSymmetry } from './symmetry.ts';
import { renderTexturedViews } from './textured-views.ts';
import { lookFrom, spreadDirections } from './view-renderer.ts';
import { learnViewSphere, prepareMesh } from './view-sphere.ts';

const image = (width, height, valueAt) => ({
  width,
  height,
  data: Uint8Array.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width))),
});
const speckles = (width, height) => {
  const random = createRandom(1);
  return image(width, height, () => 255 * random.below(2));
};
const bare = ({ positions, triangles }) => ({ positions, triangles });
const box = (size) => bare(boxArtwork({ front: image(size[0], size[1], () => 0) }, size));
const cylinder = () => bare(wrapArtwork(image(60, 30, () => 0)));
const join = (a, b) => ({
  positions: Float32Array.of(...a.positions, ...b.positions),
  triangles: Uint32Array.of(...a.triangles, ...b.triangles.map((vertex) => vertex + a.positions.length / 3)),
});
const moved = ({ positions, triangles }, pose) => ({
  triangles,
  positions: positions.map((_, i) => applyPose(pose, positions.subarray(i - (i % 3)))[i % 3]),
});

// A box of 2 by 3 by 6 has a radius of 3.5.
const HALF = [1, 1.5, 3].map((half) => half / 3.5);
const slack = (point) => point.map((value, axis) => Math.abs(Math.abs(value) - HALF[axis])).sort((a, b) => a - b);

test("a box's contour and creases lie on its edges, and run along them", () => {
  const { render } = prepareMesh(box([2, 3, 6]));
  const view = render(lookFrom([0.6, 0.48, 0.64]), 176);
  const toMesh = transpose3(view.camera.pose.rotation);
  const [contour, creases] = [findContour(view, 96), findCreases(view, 48)];
  expect(contour).toHaveLength(96);
  expect(creases.length).toBeGreaterThan(20);
  let along = 0;
  for (const { position, angle } of [...contour, ...creases]) {
    expect(slack(transformVector(toMesh, position))[1]).toBeLessThan(0.03);
    const across = [0, 1, 2].map((axis) => {
      const [x, y] = [toMesh[3 * axis], toMesh[3 * axis + 1]];
      return Math.abs(x * Math.cos(angle) + y * Math.sin(angle)) / Math.hypot(x, y);
    });
    if (Math.min(...across) < 0.2) along++;
  }
  // The rest are at corners.
  expect(along / (contour.length + creases.length)).toBeGreaterThan(0.85);
  for (const { position, angle } of contour)
    expect(position[0] * Math.cos(angle) + position[1] * Math.sin(angle)).toBeGreaterThan(0);
});

test('surfels lie on the outer surface only, face outwards, and show from where they face', () => {
  const inner = box([1, 1, 1]);
  const { render } = prepareMesh(join(box([2, 3, 6]), inner));
  const directions = spreadDirections(40);
  const gatherer = new SurfelGatherer(6);
  for (const direction of directions) gatherer.add(render(lookFrom(direction), 96));
  const { surfels, visibility } = gatherer.finish();
  const count = surfels.length / 10;
  expect(count).toBeGreaterThan(1000);
  let [furthest, leastOutward, leastFacing] = [0, 1, 1];
  for (let i = 0; i < count; i++) {
    const [point, normal] = [0, 3].map((at) => [0, 1, 2].map((axis) => surfels[10 * i + at + axis] / 16_384));
    const towards = (direction) => direction.reduce((total, value, axis) => total + value * normal[axis], 0);
    furthest = Math.max(furthest, slack(point)[0]);
    leastOutward = Math.min(leastOutward, towards(point));
    for (const [view, direction] of directions.entries()) {
      const isShown = visibility[view * Math.ceil(count / 8) + (i >> 3)] & (1 << (i & 7));
      if (isShown) leastFacing = Math.min(leastFacing, towards(direction));
    }
  }
  expect(furthest).toBeLessThan(0.002);
  expect(leastOutward).toBeGreaterThan(0.25);
  expect(leastFacing).toBeGreaterThan(0);
});

describe('symmetry', () => {
  const ordersOf = (mesh) => findSymmetry(prepareMesh(mesh)).axes.map(({ order }) => order);
  const askew = { rotation: rotationAbout(0.4, -0.7, 0.2), translation: [50, -20, 7] };

  test.each([
    ['a cylinder', cylinder(), [0, 2]],
    ['a brick', box([2, 3, 6]), [2, 2]],
    ['a square post', box([2, 2, 6]), [4, 2]],
    ['a cube', box([2, 2, 2]), [4, 4]],
    ['a brick with a stud', join(box([4, 6, 12]), moved(box([1, 1, 1]), { ...askew, translation: [2, 2, 3] })), []],
  ])('of %s is found wherever it lies', (_, mesh, orders) => {
    expect(ordersOf(moved(mesh, askew))).toEqual(orders);
  });

  test("a cylinder's axis is its own", () => {
    const [{ direction }] = findSymmetry(prepareMesh(moved(cylinder(), askew))).axes;
    const axis = transformVector(askew.rotation, [0, 1, 0]);
    expect(Math.abs(direction.reduce((total, value, i) => total + value * axis[i], 0))).toBeCloseTo(1, 4);
  });

  test('a label takes it away', () => {
    expect(ordersOf(wrapArtwork(speckles(24, 12)))).toEqual([]);
  });
});

describe('artwork', () => {
  const colourFrom = (mesh, direction, [x, y]) => {
    const view = prepareMesh(mesh).render(lookFrom(direction), 64);
    const at = 4 * (64 * (32 + y) + 32 + x);
    return view.colours[at + 3] ? view.colours[at] : undefined;
  };
  const quarters = (width, height) =>
    image(width, height, (x, y) => 50 * (2 * x < width ? 1 : 2) + (2 * y < height ? 0 : 100));
  const cornersFrom = (mesh, direction) =>
    [
      [-4, -4],
      [4, -4],
      [-4, 4],
      [4, 4],
    ].map((place) => colourFrom(mesh, direction, place));

  test.each([
    ['front', [0, 0, 1], 4, 6],
    ['back', [0, 0, -1], 4, 6],
    ['left', [-1, 0, 0], 8, 6],
    ['right', [1, 0, 0], 8, 6],
    ['top', [0, 1, 0], 4, 8],
    ['bottom', [0, -1, 0], 4, 8],
  ])("a box's %s is upright and not mirrored, and the other side has no colour", (face, direction, width, height) => {
    const mesh = boxArtwork({ [face]: quarters(width, height) }, [4, 6, 8]);
    expect(cornersFrom(mesh, direction)).toEqual([50, 100, 150, 200]);
    expect(
      colourFrom(
        mesh,
        direction.map((value) => -value),
        [0, 0],
      ),
    ).toBeUndefined();
  });

  test("a label's middle faces +Z, and the cylinder has its proportions", () => {
    const mesh = wrapArtwork(quarters(40, 20), { degrees: 180, diameter: 4 });
    expect(cornersFrom(mesh, [0, 0, 1])).toEqual([50, 100, 150, 200]);
    expect(colourFrom(mesh, [0, 0, -1], [0, 0])).toBeUndefined();
    expect(Math.max(...mesh.positions.filter((_, i) => i % 3 === 1))).toBeCloseTo(Math.PI / 2, 5);
  });

  test('views for keypoints face the texture, and a plain mesh gets none', () => {
    const views = renderTexturedViews(prepareMesh(boxArtwork({ left: speckles(32, 24) }, [4, 6, 8])));
    expect(views.map(({ camera }) => camera.pose.rotation[6])).toEqual([1]);
    expect(renderTexturedViews(prepareMesh(cylinder()))).toEqual([]);
  });

  test('what cannot be is refused', () => {
    const artwork = quarters(4, 6);
    expect(() => boxArtwork({ front: artwork }, [6, 4, 8])).toThrow('the front is 6 by 4, but its artwork is 4×6');
    expect(() => boxArtwork({ side: artwork }, [4, 6, 8])).toThrow('is not a face');
    expect(() => boxArtwork({}, [4, 6, 8])).toThrow('at least one face');
    expect(() => wrapArtwork(artwork, { degrees: 400 })).toThrow('from 10 to 360');
  });
});

test('a mesh with no area is refused', () => {
  const line = { positions: Float32Array.of(0, 0, 0, 1, 0, 0, 2, 0, 0), triangles: Uint32Array.of(0, 1, 2) };
  expect(() => learnViewSphere(prepareMesh(line))).toThrow('too thin');
});

test("a cylinder's outline from above is a circle of the right size", () => {
  const pose = { rotation: rotationAbout(Math.PI / 2, 0, 0), translation: [0, 0, 5 + Math.PI / 4] };
  const camera = { pose, focalPixels: 1000, centre: [300, 200], width: 640, height: 480 };
  const [circle, ...others] = createOutliner(cylinder())(camera);
  expect(others).toEqual([]);
  expect(circle.length).toBeGreaterThan(50);
  for (const [x, y] of circle) expect(Math.abs(Math.hypot(x - 300, y - 200) - 100)).toBeLessThan(0.5);
  expect(createOutliner(cylinder())({ ...camera, centre: [3000, 200] })).toEqual([]);
});
