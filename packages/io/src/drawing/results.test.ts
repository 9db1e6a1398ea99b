import { projectCuboid } from '@viewsphere/core';
import { drawCuboid } from './results.ts';

test.each([
  [0, 0, 4, true],
  [45, 0, 7, true],
  [300, 30, 9, true],
  [135, 30, 9, false],
  [270, 0, 4, false],
  [180, -30, 7, false],
])(
  'from azimuth %i and elevation %i, %i edges show, and the front: %s',
  (azimuthDegrees, elevationDegrees, edges, front) => {
    const view = { azimuthDegrees, elevationDegrees, distanceRadii: 9, centre: [0, 0], radiusPixels: 100 };
    const svg = drawCuboid(projectCuboid(view, [0.4, 0.3, 0.8]), { colour: 'blue', lineWidth: 10 });
    const bold = [...svg.matchAll(/d="([^"]*)"[^>]*stroke-width="10"/g)].map(([, path]) => path).join('');
    expect(bold.match(/M/g)).toHaveLength(edges);
    expect(svg.includes('<polygon')).toBe(front);
  },
);
