// Dense DAISY beside OpenCV's.

import { denseDaisy, matchDescriptors, matchedPoints } from '@viewsphere/features';
import { toGrey } from '@viewsphere/kernels';
import type { Bench } from '../bench.ts';
import { street } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const PAGE_FLOATS = 1024;

/** What the system takes to hand over a new array, which it does a page at a time as each is first written. */
function touchNew(length: number): void {
  const values = new Float32Array(length);
  for (let i = 0; i < length; i += PAGE_FLOATS) values[i] = 1;
}

function compareMatching(bench: Bench, width: number, height: number) {
  const [a, b] = [street(width, height), street(width + 16, height + 12)].map((image) =>
    denseDaisy(image, { stepPixels: 8 }),
  );
  const peer = bench.python<Figures>(
    'cv2',
    'match_vectors.py',
    bench.share('a', a.values),
    bench.share('b', b.values),
    a.dimensions,
  );
  const match = () => matchedPoints(matchDescriptors(a, b), a, b);
  return {
    '`matchDescriptors` against BFMatcher': `${a.rows * a.columns} × ${b.rows * b.columns} DAISY descriptors`,
    ...againstPeer(cpuMilliseconds(match), peer?.milliseconds),
    Matches: match().from.length / 2,
    "Peer's": peer?.matches,
  };
}

export function run(bench: Bench): void {
  const cases = [
    [160, 120, 4, 15, 3, 8],
    [640, 480, 4, 15, 3, 8],
    [1920, 1080, 4, 15, 3, 8],
    [320, 240, 1, 15, 3, 8],
    [640, 480, 2, 4, 2, 4],
  ];
  const rows = cases.map(([width, height, stepPixels, radiusPixels, rings, histogramsPerRing]) => {
    const grey = toGrey(street(width, height));
    const layout = { stepPixels, radiusPixels, rings, histogramsPerRing };
    const { values, dimensions } = denseDaisy(grey, layout);
    const given = [bench.share('grey', grey.data), width, ...Object.values(layout), bench.share('ours', values)];
    const peer = bench.python<Figures>('cv2', 'daisy.py', ...given);
    return {
      '`denseDaisy` against OpenCV': `${width}×${height}, step ${stepPixels}, ${dimensions} values`,
      ...againstPeer(
        cpuMilliseconds(() => denseDaisy(grey, layout)),
        peer?.milliseconds,
      ),
      'Into a kept buffer':
        peer && (peer.milliseconds / cpuMilliseconds(() => denseDaisy(grey, { ...layout, into: values }))).toFixed(1),
      'A new result alone, ms': cpuMilliseconds(() => touchNew(values.length)),
      'Median correlation': peer?.correlation,
    };
  });
  printTable(rows);
  printTable([compareMatching(bench, 160, 120), compareMatching(bench, 640, 480)]);
}
