import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { planesModule } from '../generated/planes.ts';
import { Kernel } from '../kernel.ts';
import { allocatePyramid, pyramidOf } from './pyramid.ts';

const images = fc
  .tuple(fc.integer({ min: 4, max: 400 }), fc.integer({ min: 4, max: 400 }), fc.constantFrom(1, 3, 4))
  .map(([width, height, channels]) => {
    const random = createRandom(width, height);
    return { data: new Uint8Array(width * height * channels).map(() => random.below(256)), width, height, channels };
  });

function naiveHalf({ data, width, height, channels }, round) {
  const half = { width: round(width / 2), height: round(height / 2), channels };
  const at = (x, y, channel) => data[(Math.min(y, height - 1) * width + Math.min(x, width - 1)) * channels + channel];
  const means = new Uint8Array(half.width * half.height * channels).map((_, i) => {
    const [pixel, c] = [Math.floor(i / channels), i % channels];
    const [x, y] = [2 * (pixel % half.width), 2 * Math.floor(pixel / half.width)];
    return Math.round((at(x, y, c) + at(x + 1, y, c) + at(x, y + 1, c) + at(x + 1, y + 1, c)) / 4);
  });
  return { ...half, data: means };
}

test('each octave has the means of the 2×2 blocks of the one before, wherever its pixels lie', () => {
  const check = (image, oddEdge) => {
    const round = oddEdge === 'drop' ? Math.floor : Math.ceil;
    const truth = naiveHalf(naiveHalf(image, round), round);
    const kernel = new Kernel(planesModule);
    const pyramid = allocatePyramid(kernel, image, image.channels, oddEdge);
    kernel.write(pyramid.octave(0).address, image.data);
    const { address, width, height } = pyramid.octave(2);
    expect([width, height]).toEqual([truth.width, truth.height]);
    expect(Buffer.compare(kernel.view(Uint8Array, address, truth.data.length), truth.data)).toBe(0);
    if (oddEdge === 'drop') expect(Buffer.compare(pyramidOf(image).octave(2).data, truth.data)).toBe(0);
  };
  fc.assert(fc.property(images, fc.constantFrom('drop', 'keep'), check), { numRuns: 40 });
});

test('the last octave is the first that cannot be halved', () => {
  const dropping = pyramidOf({ data: new Uint8Array(21 * 5), width: 21, height: 5 });
  expect(dropping.octave(dropping.octaves - 1)).toMatchObject({ width: 5, height: 1 });
  const keeping = allocatePyramid(new Kernel(planesModule), dropping, 1, 'keep');
  expect([2, 1].map((back) => keeping.octave(keeping.octaves - back).width)).toEqual([2, 1]);
});
