import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { kMeans } from './k-means.ts';
import { classifySvm, trainMulticlassSvm } from './multiclass-svm.ts';
import { scoreSvm, trainSvm } from './svm.ts';

const CENTRES = { cat: [1, 1], dog: [9, 1], bird: [1, 9], fish: [9, 9] };
const random = createRandom(5);
const labels = Array.from({ length: 200 }, (_, i) => Object.keys(CENTRES)[i % 4]);
const vectors = labels.map((label) => CENTRES[label].map((value) => value + 2 * random.next() - 1));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(['linear', 'intersection'])('with the %s kernel', (kernel) => {
  test('each class is one SVM against the rest, and the best margin names the cluster', () => {
    const svm = trainMulticlassSvm(vectors, labels, { kernel });
    const found = classifySvm(svm, Object.values(CENTRES));
    expect(found.labels).toEqual(Object.keys(CENTRES));
    const areDogs = labels.map((label) => label === 'dog');
    const dog = trainSvm(vectors.flat(), 2, areDogs, { kernel });
    expect(found.margins.filter((_, i) => i % 4 === 1)).toEqual(scoreSvm(dog, Object.values(CENTRES)));
    expect(() => scoreSvm(svm, vectors)).toThrow('classifySvm');
    expect(() => classifySvm(dog, vectors)).toThrow('scoreSvm');
  });

  test('an SVM survives JSON, also after it was copied', () => {
    const svm = trainMulticlassSvm(vectors, labels, { kernel });
    expect(throughJson(svm).svms[0].weights).toEqual([...svm.svms[0].weights]);
    for (const kept of [svm, structuredClone(svm)]) {
      expect(classifySvm(throughJson(kept), vectors)).toEqual(classifySvm(svm, vectors));
    }
  });
});

test('dimensions may be left out after a list of lists, and only then', () => {
  expect(kMeans(vectors, 4, { seed: 1 })).toEqual(kMeans(vectors.flat(), 2, 4, { seed: 1 }));
  expect(() => kMeans(vectors.flat(), 4)).toThrow('followed by their dimensions');
  expect(() => trainSvm([[1, 2], [3]], [0, 1])).toThrow('item 1');
});

test('labels that are no classes, and values that are no numbers, are refused', () => {
  expect(() => trainMulticlassSvm([[1], [2]], ['a', 'a'])).toThrow('classes, not 1');
  expect(() => trainMulticlassSvm([[1], [2]], ['a', undefined])).toThrow('label 1');
  const svm = { dimensions: 2, weights: [0, 1], bias: 0 };
  expect(() => scoreSvm(svm, Float32Array.of(1, 2, Infinity, 3))).toThrow('at position 2');
});

test('linear margins are the plain products, for any number of classes and dimensions', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 21 }), (count, dimensions) => {
      const random = createRandom(count, dimensions);
      const vector = () => Array.from({ length: dimensions }, random.normal);
      const svms = Array.from({ length: count }, () => ({ dimensions, weights: vector(), bias: random.normal() }));
      const vectors = [vector(), vector(), vector()];
      const products = vectors.flatMap((one) =>
        svms.map(({ weights, bias }) => one.reduce((total, value, d) => total + value * weights[d], bias)),
      );
      const { margins } = classifySvm({ classes: [...svms.keys()], svms }, vectors);
      expect([...margins]).toEqual(products.map((product) => expect.closeTo(product, 4)));
    }),
  );
});

test('classes that are trained together get the SVMs that each would get alone', () => {
  const vectors = Array.from({ length: 60 }, (_, i) => [Math.sin(i * i), Math.cos(3 * i), i / 60]);
  const labels = vectors.map((_, i) => i % 11);
  const alone = (own) =>
    trainSvm(
      vectors,
      labels.map((label) => label === own),
    );
  const { classes, svms } = trainMulticlassSvm(vectors, labels);
  expect(svms).toEqual(classes.map(alone));
});
