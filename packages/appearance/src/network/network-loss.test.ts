import { createRandom } from '@viewsphere/core';
import { mirrorCrop } from './labelled-crop.ts';
import { addLossGradient } from './network-loss.ts';
import { azimuthLogits, boxMoves, OUTPUTS } from './network-model.ts';

const window = [-0.5, -0.5, 1, 1];
const target = (object) => ({ overlaps: [1], trust: [0], object: { head: 0, window, rollDegrees: 0, ...object } });

function gradientOf(outputs, label) {
  const gradients = new Float32Array(OUTPUTS.count);
  addLossGradient(Float32Array.from(outputs), label, 0, gradients);
  return [...gradients];
}

test("the azimuth's gradient is the slope of the cross-entropy against a label that is 9° wide", () => {
  const random = createRandom(3);
  const outputs = Array.from({ length: OUTPUTS.count }, () => random.normal());
  const label = Array.from({ length: 72 }, (_, step) => Math.exp(-(((((5 * step + 183) % 360) - 180) / 9) ** 2) / 2));
  const total = label.reduce((a, b) => a + b);
  const loss = (at, step) => {
    const logits = azimuthLogits(outputs.map((value, i) => value + (i === at) * step).slice(OUTPUTS.azimuth));
    const scale = Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0));
    return logits.reduce((sum, logit, i) => sum + (label[i] / total) * (scale - logit), 0);
  };
  const found = gradientOf(outputs, target({ azimuthDegrees: -3 }));
  for (let at = OUTPUTS.azimuth; at < OUTPUTS.count; at++)
    expect(found[at]).toBeCloseTo((2 * (loss(at, 1e-4) - loss(at, -1e-4))) / 2e-4, 3);
});

test('a box may reach past the side where the photo cuts its object off, and no other', () => {
  const pull = (guess) => {
    const outputs = Array(OUTPUTS.count)
      .fill(0)
      .toSpliced(OUTPUTS.box, 4, ...boxMoves(window, guess));
    return Math.hypot(...gradientOf(outputs, target({ box: window, isOpen: [true, false, false, false] })));
  };
  expect(pull([-0.8, -0.5, 1.3, 1])).toBeLessThan(1e-5);
  expect(pull([-0.5, -0.5, 1.3, 1])).toBeGreaterThan(0.5);
  expect(pull([-0.3, -0.5, 0.8, 1])).toBeGreaterThan(0.5);
});

test('a mirrored crop has left and right swapped in its pixels and in all its labels', () => {
  const labels = { box: [-0.25, -0.5, 1, 1], isOpen: [true, true, false, false], rollDegrees: 10, azimuthDegrees: 30 };
  const crop = { ...target(labels), planes: Uint8Array.of(1, 2, 3, 4), known: [0, 0, 1, 2], aspect: 2 };
  expect(mirrorCrop(crop, 2, new Uint8Array(4))).toEqual({
    ...target({ box: [-0.75, -0.5, 1, 1], isOpen: [false, true, true, false], rollDegrees: -10, azimuthDegrees: -30 }),
    planes: Uint8Array.of(2, 1, 4, 3),
    known: [1, 0, 1, 2],
    aspect: 2,
  });
});
