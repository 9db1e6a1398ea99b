// Follows docs/traffic.md to the letter, on rendered traffic whose camera is the guide's.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { turnDegrees } from '@viewsphere/core';
import { createVideoWriter } from '@viewsphere/io';
import { createTraffic } from '@viewsphere/scenes';
import { codeBlocks, readManifest, root, shell } from './workspace.ts';

const GUIDE = 'docs/traffic.md';
const CARS = [
  { across: 5.25, along: 12, speed: 8 },
  { across: -1.75, along: 33, speed: -10 },
];

async function film(path) {
  const traffic = createTraffic(1, { cars: CARS });
  const writer = createVideoWriter(path, { framesPerSecond: 15 });
  for (let frame = 0; frame < 20; frame++) await writer.write(traffic.frameAt(frame / 15).image);
  await writer.close();
}

needing('ffmpeg', test)("the guide's commands give each car's heading and speed", async () => {
  const folder = folderWith({ 'points.csv': codeBlocks(GUIDE, 'csv')[0], 'table.mjs': codeBlocks(GUIDE, 'js')[0] });
  await film(join(folder, 'traffic.mp4'));
  const [frame, table] = codeBlocks(GUIDE, 'bash');
  const program = `node "${join(root, readManifest('.').bin.viewsphere)}"`;
  const [byPoints] = codeBlocks(GUIDE, 'sh')[0].split('\n');
  for (const line of [frame, byPoints.replace('viewsphere', program), table]) shell(line.trim(), folder);

  const [headings, ...rows] = readFileSync(join(folder, 'vehicles.csv'), 'utf8').trim().split('\n');
  expect(headings).toBe('id,from_s,to_s,heading,km_per_h');
  const vehicles = rows.map((row) => row.split(',').slice(3).map(Number)).sort((a, b) => a[1] - b[1]);
  expect(vehicles).toHaveLength(CARS.length);
  CARS.forEach(({ speed }, i) => {
    expect(Math.abs(turnDegrees(vehicles[i][0], speed > 0 ? 0 : 180))).toBeLessThan(3);
    expect(Math.abs(vehicles[i][1] / Math.abs(3.6 * speed) - 1)).toBeLessThan(0.05);
  });
});
