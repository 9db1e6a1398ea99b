// The appearance model alone, which has no peer.

import { createAppearanceClassifier, trainAppearance } from '@viewsphere/appearance';
import { renderStreet } from '@viewsphere/scenes';
import { printSolo } from '../table.ts';

export function run(): void {
  const streets = Array.from({ length: 100 }, (_, seed) => renderStreet(seed, { width: 200, height: 140 }));
  const examples = streets.map(({ image, labels: [{ box, azimuthDegrees }] }) => ({ image, box, azimuthDegrees }));
  const backgrounds = streets.slice(0, 20).map((_, seed) => renderStreet(seed, { cars: 0 }).image);
  const train = (count: number) => trainAppearance(examples.slice(0, count), backgrounds);
  const classifier = createAppearanceClassifier(train(100));
  const [{ image, box }] = examples;
  printSolo({
    trainAppearance: [10, 100].map((count) => [`${count} examples`, () => train(count)]),
    'createAppearanceClassifier().classify': [1, 50].map((count) => [
      `${count} boxes`,
      () => classifier.classify(image, Array(count).fill(box)),
    ]),
  });
}
