// Corners, descriptors and matching, beside native OpenCV and opencv.js.
import { createRequire } from 'node:module';
import type { Image, Point } from '@viewsphere/core';
import { createPyramid, detectKeypoints, type Match, matchDescriptors } from '@viewsphere/features';
import { createTarget, renderTargetAt } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { countRight, homographyOf, pointAt, poseOf } from '../flat-scenes.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const CASES = [
  { width: 640, height: 480, count: 1000 },
  { width: 1920, height: 1080, count: 4000 },
];

interface PeerTimes {
  readonly detect: number;
  readonly match: number;
  readonly matches?: number[][];
}

async function timeOpenCvJs(images: readonly Image[], count: number): Promise<PeerTimes | undefined> {
  const require = createRequire(import.meta.url);
  try {
    // Awaiting an older release never ends.
    if (Number.parseInt(require('@techstark/opencv-js/package.json').version, 10) < 5) throw new Error('too old');
  } catch {
    console.log(
      'Skipped opencv.js: install @techstark/opencv-js@5.0.0-release.1, and name its node_modules in NODE_PATH.\n',
    );
    return undefined;
  }
  const cv = await require('@techstark/opencv-js');
  const [orb, matcher, none, keypoints] = [
    new cv.ORB(count),
    new cv.BFMatcher(cv.NORM_HAMMING),
    new cv.Mat(),
    new cv.KeyPointVector(),
  ];
  const [first, second] = images.map(({ data, width, height }) => ({
    pixels: cv.matFromArray(height, width, cv.CV_8U, data),
    bits: new cv.Mat(),
  }));
  const detect = ({ pixels, bits }: typeof first): void => orb.detectAndCompute(pixels, none, keypoints, bits);
  const matches = new cv.DMatchVector();
  detect(second);
  return {
    detect: cpuMilliseconds(() => detect(first)),
    match: cpuMilliseconds(() => matcher.match(first.bits, second.bits, matches)),
  };
}

export async function run(bench: Bench): Promise<void> {
  const poster = createTarget('poster', 5);
  const rows = [];
  for (const { count, ...size } of CASES) {
    const pictures = [poseOf(0, 0, [0, 0, 2.6]), poseOf(12, 0.1, [0.05, 0, 2.8])].map((pose, seed) =>
      renderTargetAt(poster, pose, { ...size, seed }),
    );
    const [first, second] = pictures.map(({ image }) => createPyramid(image).octave(0));
    const [a, b] = [first, second].map((image) => detectKeypoints(image, { count }));
    const native = bench.python<PeerTimes>(
      'cv2',
      'keypoints.py',
      bench.share('a', first.data),
      bench.share('b', second.data),
      size.width,
      count,
    );
    const browser = await timeOpenCvJs([first, second], count);
    const truth = homographyOf(pictures[0], pictures[1]);
    const rightOf = (matches?: [Point, Point][]): string | undefined =>
      matches && `${countRight(truth, matches)} of ${matches.length}`;
    const endsOf = (matches: Match[]): [Point, Point][] =>
      matches.map(({ from, to }) => [pointAt(a.points, from), pointAt(b.points, to)]);
    const jobs = {
      detect: ['`detectKeypoints`, ORB', () => detectKeypoints(first, { count })],
      match: ['`matchDescriptors`, BFMatcher', () => matchDescriptors(a, b)],
    } as const;
    for (const job of ['detect', 'match'] as const) {
      const ours = cpuMilliseconds(jobs[job][1]);
      const browserMilliseconds = browser?.[job];
      rows.push({
        'Against OpenCV': `${jobs[job][0]}: ${size.width}×${size.height}, ${count} keypoints`,
        ...againstPeer(ours, native?.[job]),
        'Times as fast as opencv.js': browserMilliseconds && browserMilliseconds / ours,
        'Right matches': job === 'match' ? rightOf(endsOf(matchDescriptors(a, b))) : undefined,
        'From the descriptors alone':
          job === 'match' ? rightOf(endsOf(matchDescriptors(a.descriptors, b.descriptors))) : undefined,
        "Peer's":
          job === 'match'
            ? rightOf(native?.matches?.map((match) => [pointAt(match, 0), pointAt(match, 1)]))
            : undefined,
      });
    }
  }
  printTable(rows);
}
