// Dense DAISY beside OpenCV's.

import { denseDaisy } from '@viewsphere/features';
import { toGrey } from '@viewsphere/kernels';
import type { Bench } from '../bench.ts';
import { street } from '../sample-vectors.ts';
import { againstPeer, type Figures, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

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
      'Median correlation': peer?.correlation,
    };
  });
  printTable(rows);
}
