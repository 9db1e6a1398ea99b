import {
  applyPose,
  composePoses,
  createRandom,
  degreesBetween,
  InputError,
  invertPose,
  projectPoint,
} from '@viewsphere/core';
import { median, multiply3, similarity, viewRotation } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { homographyBetween } from '../estimators/four-points.ts';
import { adjustBundle } from './bundle-adjustment.ts';
import { estimateCameraPose } from './camera-pose.ts';
import { posesFromHomography } from './plane-pose.ts';
import { estimateRelativePose } from './relative-pose.ts';
import { triangulate } from './triangulation.ts';

const CAMERA = { focalPixels: 700, centre: [320, 240] };
const poseAt = (azimuth, elevation, roll = 0, depth = 5) => ({
  rotation: multiply3(similarity(1, 0, 0, roll), viewRotation(azimuth, elevation)),
  translation: [0.3, -0.2, depth],
});
const cloud = (random, count, depth = 1) =>
  Array.from({ length: count }, () => [1, 1, depth].map((reach) => reach * random.between(-1, 1)));
const photograph = (points, pose, random) =>
  points.map((point) => projectPoint(CAMERA, pose, point).map((value) => value + 0.2 * random.normal()));

test('a pose is found from any side, near or far, among wrong matches', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const truth = poseAt(
        random.between(0, 360),
        random.between(-80, 80),
        random.between(0, 7),
        random.between(2.5, 15),
      );
      const points = cloud(random, 100);
      const pixels = photograph(points, truth, random).map((pixel, i) =>
        i % 2 ? [random.between(0, 640), random.between(0, 480)] : pixel,
      );
      const { model } = estimateCameraPose(points, pixels, CAMERA);
      expect(degreesBetween(model.rotation, truth.rotation)).toBeLessThan(0.3);
      expect(model.translation[2] / truth.translation[2]).toBeCloseTo(1, 2);
    }),
    { numRuns: 40 },
  );
  expect(() => estimateCameraPose([], [], { ...CAMERA, focalPixels: 0 })).toThrow(InputError);
});

test("a plane's true pose comes first, and a distant plane has a second that fits nearly as well", () => {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const solve = (truth) =>
    posesFromHomography(
      homographyBetween(
        corners,
        corners.map((corner) => projectPoint(CAMERA, truth, [...corner, 0])),
      ),
      corners,
      CAMERA,
    );
  for (const truth of [poseAt(30, 10, 1), poseAt(-60, 0, 4, 3), poseAt(0, 0), poseAt(35, 0, 0, 60)]) {
    expect(degreesBetween(solve(truth)[0].pose.rotation, truth.rotation)).toBeLessThan(0.05);
  }
  const [first, second] = solve(poseAt(35, 0, 0, 60));
  expect(degreesBetween(first.pose.rotation, second.pose.rotation)).toBeGreaterThan(60);
  expect(second.errorPixels).toBeLessThan(0.5);
});

test.each([
  [1, 0],
  [0, 0],
  [1, 20],
  [0, 20],
])('the turn between two views of an object %i deep is found, with %i wrong matches', (depth, wrong) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const poses = [
        poseAt(random.between(-20, 0), 5),
        poseAt(random.between(15, 35), random.between(-15, 15), random.between(0, 7), 6),
      ];
      const points = cloud(random, 150, depth);
      const [from, to] = poses.map((each) => photograph(points, each, random));
      for (let i = 0; i < wrong; i++) to[7 * i] = [random.between(0, 640), random.between(0, 480)];
      const { pose, inliers } = estimateRelativePose(from, to.flat(), [CAMERA, CAMERA], { thresholdPixels: 1 });
      const isWrong = (i) => i % 7 === 0 && i < 7 * wrong;
      expect(inliers.filter((i) => !isWrong(i)).length).toBeGreaterThan(147 - wrong);
      expect(inliers.filter(isWrong).length).toBeLessThan(3);
      const depths = points.map((point) => applyPose(poses[0], point)[2]);
      const baseline = Math.hypot(...composePoses(poses[1], invertPose(poses[0])).translation);
      expect((Math.hypot(...pose.translation) * median(depths)) / baseline).toBeCloseTo(1, 1);
      expect(degreesBetween(pose.rotation, composePoses(poses[1], invertPose(poses[0])).rotation)).toBeLessThan(1);
    }),
    { numRuns: 10 },
  );
});

test('triangulation and bundle adjustment recover the turns and the focal length from a poor start', () => {
  const random = createRandom(4);
  const points = cloud(random, 120);
  const truths = [poseAt(0, 0), poseAt(25, 10), poseAt(50, -10), poseAt(75, 20)];
  const photos = truths.map((pose) => photograph(points, pose, random));
  const tracks = points.map((_, i) => photos.map((pixels, camera) => ({ camera, pixel: pixels[i] })));
  expect(
    triangulate(
      truths.map((pose) => ({ ...CAMERA, pose })),
      tracks[0],
    ),
  ).toEqual(points[0].map((value) => expect.closeTo(value, 2)));

  const start = [poseAt(0, 0), poseAt(22, 12), poseAt(54, -8), poseAt(72, 17)].map((pose) => ({
    ...CAMERA,
    focalPixels: 620,
    pose,
  }));
  const landmarks = tracks.map((sightings) => ({ sightings, point: triangulate(start, sightings) }));
  const { cameras } = adjustBundle({ cameras: start, landmarks }, { adjustFocal: true, maxIterations: 40 });
  expect(cameras[0].focalPixels / 700).toBeCloseTo(1, 1.7);
  expect(degreesBetween(cameras[0].pose.rotation, cameras[3].pose.rotation)).toBeCloseTo(
    degreesBetween(truths[0].rotation, truths[3].rotation),
    0.5,
  );
});
