import { boxAround, createRandom, projectPoints } from '@viewsphere/core';
import { compareAxes, drawMesh, fitSolid, learnPartGeometry, orientMesh } from './index.ts';
import { boundsOf } from './orient-mesh.ts';

/** A block whose faces are each cut into `cuts` × `cuts` squares. */
function block(half, cuts = 1) {
  const [positions, triangles] = [[], []];
  for (let face = 0; face < 6; face++) {
    for (let i = 0; i < (cuts + 1) ** 2; i++) {
      const [row, column, at] = [Math.floor(i / (cuts + 1)), i % (cuts + 1), positions.length / 3];
      const unit = [face < 3 ? 1 : -1, (2 * row) / cuts - 1, (2 * column) / cuts - 1];
      positions.push(...half.map((length, axis) => length * unit[(axis + face) % 3]));
      if (row < cuts && column < cuts) triangles.push(at, at + 1, at + cuts + 1, at + 1, at + cuts + 2, at + cuts + 1);
    }
  }
  return { positions: Float32Array.from(positions), triangles: Uint32Array.from(triangles) };
}

const viewFrom = (azimuthDegrees) => ({
  azimuthDegrees,
  elevationDegrees: 10,
  distanceRadii: 4,
  centre: [0, 0],
  radiusPixels: 1,
});

function aspectOf(mesh, azimuthDegrees) {
  const [, , width, height] = boxAround(projectPoints(viewFrom(azimuthDegrees), orientMesh(mesh).positions));
  return width / height;
}

/** Noisy, and one in six is plain wrong. */
function proportionsOf(mesh) {
  const random = createRandom(1);
  return Array.from({ length: 150 }, (_, i) => {
    const azimuthDegrees = random.between(0, 360);
    const noise = Math.exp(random.normal() * (i % 6 === 0 ? 1 : 0.05));
    return { azimuthDegrees, elevationDegrees: 10, aspect: aspectOf(mesh, azimuthDegrees) * noise };
  });
}

describe('orientMesh', () => {
  test('turns without mirroring, centres, scales, and ignores loose vertices', () => {
    // With +Z up and the front at -Y, the object's left is +X.
    const positions = Float32Array.of(7, 5, 5, 5, 5, 9, 5, 1, 5, 99, 99, 99);
    const oriented = orientMesh({ positions, triangles: Uint32Array.of(0, 1, 2) }, { up: 'z', front: '-y' });
    expect([...oriented.positions].map((value) => Math.round(3 * value))).toEqual([1, -2, -2, -1, 2, -2, -1, -2, 2]);
  });

  test('names what is wrong', () => {
    expect(() => orientMesh(block([1, 1, 1]), { up: 'y', front: '-y' })).toThrow('same axis');
    expect(() => orientMesh(block([0, 0, 0]))).toThrow('no size');
  });
});

describe('learnPartGeometry', () => {
  test.each([1, 120])('puts each part under its own cell of the box (%i cuts)', (cuts) => {
    const geometry = learnPartGeometry([block([2, 3, 6], cuts)], { elevationRangeDegrees: [0, 20] });
    for (const [axis, half] of [2, 3, 6].entries()) expect(geometry.halfSize[axis]).toBeCloseTo(half / 7, 1);
    for (const [direction, mixtures] of geometry.mixtures.entries()) {
      const view = viewFrom(45 * direction);
      const box = boxAround(projectPoints(view, geometry.hull));
      for (const [part, { weights, means }] of mixtures.entries()) {
        const points = projectPoints(view, means);
        const [x, y] = [0, 1].map((axis) => points.reduce((total, point, k) => total + weights[k] * point[axis], 0));
        // A corner cell is mostly empty, so its points lie near its inner border.
        expect(Math.abs(((x - box[0]) / box[2]) * 4 - (part % 4) - 0.5)).toBeLessThan(0.6);
        expect(Math.abs(((y - box[1]) / box[3]) * 3 - Math.floor(part / 4) - 0.5)).toBeLessThan(0.6);
      }
    }
  });

  test('gives a part as many Gaussians as its surface needs', () => {
    const sizesOf = (half) =>
      learnPartGeometry([block(half)], { elevationRangeDegrees: [0, 20] })
        .mixtures.flat()
        .map(({ weights }) => weights.length);
    const [plate, cube] = [sizesOf([3, 3, 0.01]), sizesOf([3, 3, 3])];
    const total = (sizes) => sizes.reduce((sum, size) => sum + size);
    expect(new Set(cube).size).toBeGreaterThan(2);
    expect(Math.max(...cube)).toBeLessThan(9);
    expect(total(plate)).toBeLessThan(0.8 * total(cube));
  });

  test('takes the mean shape, and repeats itself for a seed', () => {
    const learn = () => learnPartGeometry([block([2, 3, 6]), block([60, 30, 20])], { grid: { columns: 2, rows: 1 } });
    const geometry = learn();
    for (const [axis, half] of [4, 3, 4].entries()) expect(geometry.halfSize[axis]).toBeCloseTo(half / 7, 3);
    expect(learn()).toEqual(geometry);
  });
});

test.each([
  ['wide', [1, 0.7, 2.4]],
  ['tall', [1, 3, 0.8]],
  ['thin', [0.2, 1, 1.6]],
])('fitSolid finds the proportions of a %s block', (_, half) => {
  const solid = fitSolid(proportionsOf(block(half)));
  for (const azimuth of [0, 40, 90, 200]) {
    expect(Math.abs(Math.log(aspectOf(solid, azimuth) / aspectOf(block(half), azimuth)))).toBeLessThan(0.15);
  }
  const { halfSize } = boundsOf(solid.positions);
  expect(halfSize.indexOf(Math.max(...halfSize))).toBe(half.indexOf(Math.max(...half)));
});

test('compareAxes names better axes only when they are clearly better', () => {
  const proportions = proportionsOf(block([1, 0.75, 2.4]));
  const zUp = block([1, 2.4, 0.75]);
  expect(compareAxes(zUp, proportions).better.axes).toEqual({ up: 'z', front: '-y' });
  expect(compareAxes(zUp, proportions, { up: 'z', front: 'y' }).better).toBeUndefined();
  expect(compareAxes(block([2.4, 0.75, 1]), proportions).better.axes).toEqual({ up: 'y', front: 'x' });
  expect(compareAxes(block([0.9, 0.92, 2.4]), proportions).better).toBeUndefined();
});

test('drawMesh shows the shape from the side asked for', () => {
  const { data, width } = drawMesh(block([1, 1, 4]), { azimuthDegrees: 90, elevationDegrees: 0, sizePixels: 100 });
  const covered = Array.from({ length: width ** 2 }, (_, i) => data[4 * i] < 220).filter(Boolean).length;
  expect(covered / (90 * 22.5)).toBeCloseTo(1, 1);
});
