import { weighStages } from './reasons.ts';

test("each stage's share is its vote for the result against the likeliest other direction", () => {
  const reasons = {
    score: { templates: 0.5, network: 2, geometry: 0 },
    azimuth: { network: [3, 2, 0, 0, 1, 0, 0, 0], parts: [0, 0, 0, 0, 1, 0, 0, 0] },
  };
  const azimuthProbabilities = [0.5, 0.25, 0.01, 0.01, 0.2, 0.01, 0.01, 0.01];
  expect(weighStages({ reasons, viewpoint: { azimuth: 2 }, azimuthProbabilities })).toEqual({
    rivalDegrees: 180,
    shares: [
      { title: 'Small network', score: 2, direction: 2 },
      { title: 'Part votes', direction: -1 },
      { title: 'Outline templates', score: 0.5 },
    ],
  });
});
