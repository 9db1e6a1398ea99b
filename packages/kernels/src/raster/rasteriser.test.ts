import { createRandom } from '@viewsphere/core';
import { viewRotation } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { createRasteriser } from './rasteriser.ts';

const minus = (a, b) => a.map((value, i) => value - b[i]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

/** How far along a ray it meets a triangle (Möller and Trumbore). */
function hit(origin, ray, [a, b, c]) {
  const [e1, e2, s] = [minus(b, a), minus(c, a), minus(origin, a)];
  const [u, v, t] = [dot(s, cross(ray, e2)), dot(ray, cross(s, e1)), dot(e2, cross(s, e1))].map(
    (value) => value / dot(e1, cross(ray, e2)),
  );
  return u >= 0 && v >= 0 && u + v <= 1 && t > 0 ? t : Infinity;
}

test('agrees with ray casting, also for triangles that reach behind the camera', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0.3, 2, 40), (seed, distance) => {
      const random = createRandom(seed);
      const positions = new Float32Array(54).map(() => random.between(-1, 1));
      const r = viewRotation(random.between(0, 360), random.between(-80, 80));
      const pose = { rotation: r, translation: [0, 0, distance] };
      const camera = { pose, focalPixels: 8 * distance, centre: [9, 7.5], width: 19, height: 14 };
      const surface = createRasteriser({ positions, triangles: new Uint32Array(18).map((_, i) => i) }).render(camera);
      const origin = r.slice(6).map((value) => -distance * value);
      const corners = (t) => [0, 3, 6].map((at) => [...positions.subarray(9 * t + at, 9 * t + at + 3)]);
      for (const [pixel, triangle] of surface.triangles.entries()) {
        const [x, y] = [(pixel % 19) - 8.5, Math.floor(pixel / 19) - 7].map((value) => value / camera.focalPixels);
        const ray = [0, 1, 2].map((i) => x * r[i] + y * r[3 + i] + r[6 + i]);
        const depths = [0, 1, 2, 3, 4, 5].map((t) => hit(origin, ray, corners(t)));
        const depth = Math.min(...depths);
        expect(triangle).toBe(depth === Infinity ? -1 : depths.indexOf(depth));
        if (triangle < 0) continue;
        const truth = origin.map((value, i) => value + depth * ray[i]);
        expect(Math.hypot(...minus(truth, surface.points.subarray(3 * pixel)))).toBeLessThan(1e-4);
      }
    }),
    { numRuns: 15 },
  );
});

test('leaves no gap along a shared edge that passes through pixel centres', () => {
  const positions = Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0);
  const pose = { rotation: viewRotation(0, 0), translation: [0, 0, 3] };
  const camera = { pose, focalPixels: 100, centre: [16, 16], width: 32, height: 32 };
  const { triangles } = createRasteriser({ positions, triangles: Uint32Array.of(0, 1, 2, 0, 2, 3) }).render(camera);
  expect(triangles).not.toContain(-1);
});

test('refuses a mesh that points outside itself or holds NaN', () => {
  const triangles = Uint32Array.of(0, 1, 2);
  expect(() => createRasteriser({ positions: new Float32Array(6), triangles })).toThrow('vertex 2');
  expect(() => createRasteriser({ positions: new Float32Array(9).fill(NaN), triangles })).toThrow('NaN');
});
