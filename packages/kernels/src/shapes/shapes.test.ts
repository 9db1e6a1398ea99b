import { createRandom } from '@viewsphere/core';
import { toGrey } from '../grey.ts';
import { toChroma } from '../planes/planes.ts';
import { binColours, binOfColour, COLOUR_BINS } from './colour-bins.ts';
import { CUES, createColourModel, ShapeFitter } from './shape-fitter.ts';
import { ShapeScene } from './shape-scene.ts';
import { CONTOUR_POINTS, CREASE_POINTS, SHAPE_UNIT } from './shape-tables.ts';
import { TEMPLATE_ANGLES, TEMPLATE_FEATURES, TemplateSearch, templateFeature } from './template-search.ts';

// A flat shape with no symmetry, given by its radius at each angle.
const radiusAt = (angle) => 0.72 + 0.14 * Math.cos(2 * angle) + 0.14 * Math.sin(3 * angle + 1);
const normalAt = (angle) =>
  angle - Math.atan2(radiusAt(angle + 0.001) - radiusAt(angle - 0.001), 0.002 * radiusAt(angle));
const anglesOf = (count) => Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
const [RED, GREEN] = [
  [200, 50, 40],
  [60, 130, 70],
];
const CAMERA = { focalPixels: 500, centre: [100, 80] };

function flatShape() {
  const slots = CONTOUR_POINTS + CREASE_POINTS;
  const [edgePoints, edgeTraits] = [new Int16Array(3 * slots), new Uint8Array(3 * slots)];
  for (const [i, angle] of anglesOf(CONTOUR_POINTS).entries()) {
    edgePoints.set(
      [Math.cos, Math.sin].map((along) => SHAPE_UNIT * radiusAt(angle) * along(angle)),
      3 * i,
    );
    edgeTraits.set([Math.round((128 * normalAt(angle)) / Math.PI), 200, 200], 3 * i);
  }
  const [rotations, edgeCounts] = [Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1), Uint8Array.of(CONTOUR_POINTS, 0)];
  return {
    rotations,
    edgeCounts,
    edgePoints,
    edgeTraits,
    surfels: new Int16Array(0),
    visibility: new Uint8Array(0),
    isColoured: false,
  };
}

/** The shape in red on green, with four samples to a pixel. */
function draw(x, y, radius, roll, [width, height] = [201, 161]) {
  const random = createRandom(0);
  const data = new Uint8ClampedArray(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const covered = [0, 1, 2, 3].filter((sample) => {
      const [dx, dy] = [
        (pixel % width) + 0.25 + (sample & 1) / 2 - x,
        Math.floor(pixel / width) + 0.25 + (sample >> 1) / 2 - y,
      ];
      return Math.hypot(dx, dy) < radius * radiusAt(Math.atan2(dy, dx) - roll);
    }).length;
    const noise = random.between(-3, 3);
    data.set(
      RED.map((red, k) => (covered * red + (4 - covered) * GREEN[k]) / 4 + noise),
      3 * pixel,
    );
  }
  return { data, width, height };
}

const poseOf = (x, y, radius, roll) => {
  const [cos, sin] = [Math.cos(roll), Math.sin(roll)];
  return Float32Array.of(cos, -sin, 0, sin, cos, 0, 0, 0, 1, (x - 100) / radius, (y - 80) / radius, 500 / radius);
};
const binOf = ([r, g, b]) =>
  binOfColour([
    0.299 * r + 0.587 * g + 0.114 * b,
    (112 * b - 38 * r - 74 * g) / 256,
    (112 * r - 94 * g - 18 * b) / 256,
  ]);

test("a bin's own colour falls in it", () => {
  const colours = binColours();
  const misplaced = Array.from({ length: COLOUR_BINS }).filter(
    (_, bin) => binOfColour([...colours.subarray(3 * bin, 3 * bin + 3)]) !== bin,
  );
  expect(misplaced).toHaveLength(0);
});

describe('a fit', () => {
  const rgb = draw(110, 76, 50, 0.5);
  const pass = { contourPoints: 96, creasePoints: 0, surfels: 0, reach: 3, spreads: [0.1, 0.2, 0.1], belief: 0.8 };

  function fit(frame, region) {
    const shape = flatShape();
    const scene = new ShapeScene([shape]);
    const fitter = new ShapeFitter(scene);
    scene.load(frame, region);
    fitter.select(shape, CAMERA);
    const [pose, colours] = [poseOf(114, 73, 47, 0.4), createColourModel()];
    fitter.learnColours(pose, 1, colours);
    for (const step of [2.5, 2, 1, 1]) fitter.fit(pose, pose, step, pass);
    return { pose, colours, cues: Object.fromEntries(CUES.map((cue, i) => [cue, fitter.cues()[i]])) };
  }

  test.each([
    ['RGB', rgb, undefined],
    ['video planes', { ...toGrey(rgb), chroma: toChroma(rgb) }, undefined],
    ['a region of video planes', { ...toGrey(rgb), chroma: toChroma(rgb) }, [41, 9, 300, 139]],
    ['a region of RGB', rgb, [41, -9, 141, 300]],
  ])('to %s finds the drawn pose', (_, frame, region) => {
    const { pose, colours, cues } = fit(frame, region);
    expect(Math.abs(100 + (500 * pose[9]) / pose[11] - 110)).toBeLessThan(0.25);
    expect(Math.abs(80 + (500 * pose[10]) / pose[11] - 76)).toBeLessThan(0.25);
    expect(Math.abs(500 / pose[11] - 50)).toBeLessThan(0.5);
    expect(Math.abs(Math.atan2(pose[3] - pose[1], pose[0] + pose[4]) - 0.5)).toBeLessThan(0.01);
    expect(colours.palette[binOf(RED)]).toBeGreaterThan(200);
    expect(colours.palette[binOf(GREEN)]).toBeLessThan(55);
    expect(cues.contourEdges).toBeGreaterThan(0.6);
  });

  test('sees nothing in a blank frame, or outside one, and leaves the pose', () => {
    for (const [frame, region] of [
      [draw(0, 0, 0, 0), undefined],
      [rgb, [500, 500, 100, 100]],
    ]) {
      const { pose, cues } = fit(frame, region);
      expect(cues.contourEdges).toBeLessThan(0.1);
      expect(Math.abs(100 + (500 * pose[9]) / pose[11] - 114)).toBeLessThan(2);
    }
  });
});

test.each([0, 7, 18, 29])('a template is found at its place and size, and at roll %i', (roll) => {
  const step = (2 * Math.PI) / TEMPLATE_ANGLES;
  const template = (stretch) => [
    0,
    ...anglesOf(TEMPLATE_FEATURES).map((_, i) => {
      const angle = (i >> 1) * step;
      const direction = Math.round((stretch * (normalAt(angle) - angle)) / step / 2) & 15;
      return templateFeature(Math.round(10 * (0.72 + stretch * (radiusAt(angle) - 0.72))), i >> 1, direction);
    }),
  ];
  const scene = new ShapeScene([]);
  scene.load(draw(122, 70, 42, roll * step), [20, 10, 500, 500]);
  const colours = binColours();
  const reds = Uint8Array.from({ length: COLOUR_BINS }, (_, bin) => (colours[3 * bin + 2] > 30 ? 255 : 0));
  const circleThenShape = Uint16Array.from([...template(0), ...template(1)]);
  const [[best]] = new TemplateSearch(scene, [25, 30, 35, 42, 50]).match(reds, [circleThenShape], 300, 10);
  expect(best).toMatchObject({ template: 1, roll, radius: 42 });
  expect(Math.hypot(best.x - 122, best.y - 70)).toBeLessThan(6);
});
