import { createRandom } from '@viewsphere/core';
import { BackwardPass } from './backward-pass.ts';
import { ForwardPass } from './forward-pass.ts';
import { layOut } from './layout.ts';
import { orthogonalise } from './orthogonalise.ts';

const SIZE = 16;
const SHAPE = {
  size: SIZE,
  layers: [
    { kernel: 4, stride: 2, channels: 8 },
    { kernel: 3, stride: 1, channels: 16 },
    { kernel: 3, stride: 2, channels: 8 },
    { kernel: 4, stride: 1, channels: 24 },
    { kernel: 1, stride: 1, channels: 8 },
  ],
};
const { abs, floor, hypot, log, max, sqrt } = Math;

function randomCrop(random) {
  const brightest = 60 + random.below(196);
  const planes = Uint8Array.from({ length: 3 * SIZE * SIZE }, (_, i) =>
    i < SIZE * SIZE ? random.below(brightest) : 110 + random.below(40),
  );
  return { planes, known: [random.below(5), random.below(5), 10, 20], aspect: random.between(0.5, 2) };
}

const randomValues = (random) =>
  layOut(SHAPE).map(({ fanIn, channels }) => ({
    weights: Float32Array.from({ length: fanIn * channels }, () => random.normal() * sqrt(2 / fanIn)),
    biases: Float32Array.from({ length: channels }, () => 0.2 * random.normal()),
  }));

function naiveInput({ planes: given, known: [left, top, width, height], aspect }) {
  const all = [...Array(SIZE * SIZE).keys()];
  const isKnown = (i) =>
    i % SIZE >= left && i % SIZE < left + width && floor(i / SIZE) >= top && floor(i / SIZE) < top + height;
  const known = all.filter(isKnown);
  const average = (valueAt) => known.reduce((total, i) => total + valueAt(i), 0) / known.length;
  const mean = average((i) => given[i]) + 6;
  const odds = Math.min(1, mean / (255 - mean));
  const planes = given.map((value, i) =>
    i < SIZE * SIZE ? Math.round((255 * value) / (value + odds * (255 - value))) : value,
  );
  const means = [0, 1, 2].map((plane) => average((i) => planes[plane * SIZE * SIZE + i]));
  const contrast = sqrt(average((i) => (planes[i] - means[0]) ** 2)) + 6;
  const level = (i, plane) => (planes[plane * SIZE * SIZE + i] - means[plane]) / (plane ? contrast / 10 + 6 : contrast);
  return all.flatMap((i) => (isKnown(i) ? [level(i, 0), level(i, 1), level(i, 2), log(aspect)] : [0, 0, 0, -2.5]));
}

/** Calls `visit` with the unit, the input and the weight of each multiplication. */
function eachProduct({ kernel, stride, channels, input, output }, visit) {
  const border = kernel === input.size ? 0 : 1;
  for (let place = 0; place < output.size ** 2; place++) {
    for (let tap = 0; tap < kernel * kernel; tap++) {
      const x = (place % output.size) * stride + (tap % kernel) - border;
      const y = floor(place / output.size) * stride + floor(tap / kernel) - border;
      if (x < 0 || y < 0 || x >= input.size || y >= input.size) continue;
      for (let from = 0; from < input.channels; from++) {
        for (let to = 0; to < channels; to++)
          visit(
            place * channels + to,
            (y * input.size + x) * input.channels + from,
            (tap * input.channels + from) * channels + to,
          );
      }
    }
  }
}

function naiveForward(values, crop) {
  const activations = [naiveInput(crop)];
  for (const [i, layer] of layOut(SHAPE).entries()) {
    const [{ weights, biases }, inputs] = [values[i], activations[i]];
    const sums = Array.from(
      { length: layer.output.size ** 2 * layer.channels },
      (_, unit) => biases[unit % layer.channels],
    );
    eachProduct(layer, (unit, input, weight) => {
      sums[unit] += inputs[input] * weights[weight];
    });
    activations.push(i < values.length - 1 ? sums.map((sum) => max(sum, 0)) : sums);
  }
  return activations;
}

const relativeError = (found, truth) => hypot(...truth.map((value, i) => value - found[i])) / hypot(...truth);

test('the forward pass gives what plain convolutions give', () => {
  const random = createRandom(1);
  const layers = randomValues(random).map(({ weights, biases }) => ({
    weights: Int8Array.from(weights, (weight) => 100 * weight),
    scales: biases.map(() => random.between(0.008, 0.012)),
    biases,
  }));
  const values = layers.map(({ weights, scales, biases }) => ({
    weights: Array.from(weights, (weight, i) => weight * scales[i % scales.length]),
    biases,
  }));
  const pass = new ForwardPass(SHAPE).load(layers);
  for (let i = 0; i < 3; i++) {
    const crop = randomCrop(random);
    expect(relativeError(pass.run(crop), naiveForward(values, crop).at(-1))).toBeLessThan(0.01);
  }
});

test.each([1, 19])(
  'the backward pass sums the gradients of %i samples, and of none that were only looked at',
  (samples) => {
    const random = createRandom(samples);
    // Units that are clearly on or off, since rounding could switch one that is all but zero.
    const values = randomValues(random).map(({ weights, biases }) => ({
      weights: weights.map((weight) => weight / 8),
      biases: biases.map((_, i) => (i % 3 ? 2 : -2)),
    }));
    const zeros = () =>
      values.map(({ weights, biases }) => ({ weights: weights.map(() => 0), biases: biases.map(() => 0) }));
    const [found, truth] = [zeros(), zeros()];
    const pass = new BackwardPass(SHAPE);
    pass.load(values);
    for (let sample = 0; sample < samples; sample++) {
      const crop = randomCrop(random);
      let gradients = Float32Array.from({ length: 8 }, () => random.normal());
      pass.forward(randomCrop(random));
      pass.forward(crop);
      pass.backward(gradients);
      const activations = naiveForward(values, crop);
      for (const [i, layer] of [...layOut(SHAPE).entries()].reverse()) {
        const [above, inputs, { weights, biases }] = [gradients, activations[i], truth[i]];
        const below = new Float32Array(inputs.length);
        for (const [unit, gradient] of above.entries()) biases[unit % layer.channels] += gradient;
        eachProduct(layer, (unit, input, weight) => {
          weights[weight] += above[unit] * inputs[input];
          if (inputs[input] > 0) below[input] += above[unit] * values[i].weights[weight];
        });
        gradients = below;
      }
    }
    pass.takeGradients(found);
    for (const [i, layer] of truth.entries())
      for (const key of ['weights', 'biases']) expect(relativeError(found[i][key], layer[key])).toBeLessThan(0.01);
    pass.takeGradients(found);
    expect(found).toEqual(zeros());
  },
);

test('orthogonalising keeps the singular vectors and evens out the singular values', () => {
  const [rows, columns] = [32, 8];
  const cosine = (size, k, i) => Math.cos((Math.PI * (i + 0.5) * k) / size) * sqrt((k ? 2 : 1) / size);
  const outer = (left, right) =>
    Float32Array.from(
      { length: rows * columns },
      (_, i) => cosine(rows, left, floor(i / columns)) * cosine(columns, right, i % columns),
    );
  const matrix = new Float32Array(rows * columns);
  for (let k = 0; k < columns; k++) for (const [i, value] of outer(k, k).entries()) matrix[i] += value * 50 * 0.6 ** k;
  orthogonalise(matrix, columns);
  for (let left = 0; left < columns; left++) {
    for (let right = 0; right < columns; right++) {
      const part = outer(left, right).reduce((total, value, i) => total + value * matrix[i], 0);
      expect(abs(part - Number(left === right))).toBeLessThan(left === right ? 0.35 : 0.02);
    }
  }
});
