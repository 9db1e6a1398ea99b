// The poster's two comparisons: the Naive Bayes classifier against Hamming distance, and the index against none.

import type { Point } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { detectKeypoints, type Keypoints, matchDescriptors } from '@viewsphere/features';
import { createTarget, renderTargetAt, renderTargetView } from '@viewsphere/scenes';
import { createTracker, describeViews, type InstanceModel, learnObject, mergeModels } from '@viewsphere/tracking';
import { createKeypointClassifier } from '@viewsphere/tracking/internal';
import { countRight, homographyOf, pointAt, poseOf } from '../flat-scenes.ts';
import { printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const POSTERS = 4;
const DISTANCE = 4.2;

function lesson(seed: number) {
  const target = createTarget('poster', seed);
  const view = renderTargetView(target);
  return { target, view, model: learnObject(`poster ${seed}`, [{ image: view.image, box: view.box }]) };
}

function query({ target, view }: ReturnType<typeof lesson>, azimuthDegrees: number) {
  const picture = renderTargetAt(target, poseOf(azimuthDegrees, azimuthDegrees / 20, [0, 0, DISTANCE]), { noise: 5 });
  return { picture, seen: detectKeypoints(picture.image), truth: homographyOf(view, picture) };
}

/** Each seen keypoint with the learnt one that it was given. */
function pairs(given: ArrayLike<number>, learnt: readonly Point[], seen: Keypoints): [Point, Point][] {
  return Array.from(given).flatMap((keypoint, i) =>
    learnt[keypoint] ? [[learnt[keypoint], pointAt(seen.points, i)]] : [],
  );
}

/** The same keypoints, each with the one descriptor that it has in the view. */
function singleDescriptors(kept: readonly Point[], view: Keypoints) {
  const chosen = new Set<number>();
  for (const [x, y] of kept) {
    const gaps = view.scales.map((scale, i) =>
      chosen.has(i) ? Infinity : Math.hypot(view.points[2 * i] - x, view.points[2 * i + 1] - y) / scale,
    );
    chosen.add(gaps.indexOf(Math.min(...gaps)));
  }
  const descriptors = Uint8Array.from([...chosen].flatMap((i) => [...view.descriptors.subarray(32 * i, 32 * i + 32)]));
  return { descriptors, points: [...chosen].map((i) => pointAt(view.points, i)) };
}

function compareWithHamming(lessons: readonly ReturnType<typeof lesson>[]): void {
  const rows = [0, 15, 30, 45, 55].map((azimuth) => {
    const counts = lessons.map((each) => {
      const { seen, truth } = query(each, azimuth);
      const [{ keypoints }] = describeViews(each.model);
      const plain = singleDescriptors(keypoints, detectKeypoints(each.view.image, { count: 4000 }));
      const nearest = matchDescriptors(seen.descriptors, plain.descriptors, { ratio: 1 }).map(({ to }) => to);
      const classified = createKeypointClassifier(each.model, { indexed: false })(seen.descriptors);
      return [pairs(nearest, plain.points, seen), pairs(classified, keypoints, seen)].map((matches) =>
        countRight(truth, matches),
      );
    });
    const [hamming, classifier] = [0, 1].map((method) => mean(counts.map((count) => count[method])));
    return { 'Turn, degrees': azimuth, 'Right matches by Hamming distance': hamming, 'By the classifier': classifier };
  });
  printTable(rows);
}

function compareIndex(first: ReturnType<typeof lesson>, models: readonly InstanceModel[]): void {
  const { picture, seen, truth } = query(first, 30);
  const [{ keypoints }] = describeViews(first.model);
  const rows = [1, 10, 100, models.length].map((objects) => {
    const model = mergeModels(models.slice(0, objects));
    const [all, indexed] = [false, true].map((isIndexed) => {
      const classify = createKeypointClassifier(model, { indexed: isIndexed });
      return {
        right: countRight(truth, pairs(classify(seen.descriptors), keypoints, seen)),
        time: cpuMilliseconds(() => classify(seen.descriptors)),
      };
    });
    const tracker = createTracker(model);
    return {
      Objects: objects,
      'Without the index, ms': all.time,
      'With it, ms': indexed.time,
      'Right matches without': all.right,
      With: indexed.right,
      'A whole photo, ms': cpuMilliseconds(() => tracker.track(picture.image)),
      Found: tracker
        .track(picture.image)
        .map(({ name }) => name)
        .join(', '),
    };
  });
  printTable(rows);
}

export function run(): void {
  const lessons = Array.from({ length: POSTERS }, (_, seed) => lesson(seed));
  compareWithHamming(lessons);
  compareIndex(
    lessons[0],
    Array.from({ length: 300 }, (_, seed) => (lessons[seed] ?? lesson(seed)).model),
  );
}
