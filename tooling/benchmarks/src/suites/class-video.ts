// A class in video: rendered traffic with a known camera, a real motorway, a real drive, and what a frame costs.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Box, boxOverlap, turnDegrees } from '@viewsphere/core';
import { boxCentre, groupBy, mean, median, quantile } from '@viewsphere/core/internal';
import { createVideoDetector, type Detection, loadModel } from '@viewsphere/detection';
import { readAnnotations, selectClass } from '@viewsphere/io';
import { createTraffic, type TrafficOptions } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { findModel } from '../class/trials.ts';
import { BIN, costOfNode } from '../command.ts';
import { type Cell, printTable } from '../table.ts';

type Frames = readonly (readonly Detection[])[];

const CAMERAS: Record<string, TrafficOptions> = {
  'Beside the road, 6 m up': {},
  'On a bridge, 7 m up': { cameraAcross: 0, panDegrees: 0, cameraHeightMetres: 7, pitchDegrees: 18 },
  'On a mast, 14 m up': {
    cameraAcross: 12,
    panDegrees: -30,
    cameraHeightMetres: 14,
    pitchDegrees: 30,
    focalPixels: 1100,
  },
  'On a pole, 3 m up': { cameraAcross: 18, panDegrees: -55, cameraHeightMetres: 3, pitchDegrees: 6 },
};
const [FIRST_SEED, FRAMES, FRAMES_PER_SECOND] = [101, 150, 25];
const TIMED_FRAMES = 300;
const FLIP_DEGREES = 90;
const BRIEF_FRAMES = 4;

const apart = (a: number, b: number): number => Math.abs(turnDegrees(a, b));
const tenths = (value: number): string => value.toFixed(1);
const byId = (frames: Frames): Detection[][] => [...groupBy(frames.flat(), ({ id }) => id).values()];

/** Pairs each frame's true objects with the detections on them. */
function pairUp<Truth extends { readonly box: Box }>(
  truths: readonly (readonly Truth[])[],
  frames: Frames,
): { truth: Truth; found: Detection }[] {
  return truths.flatMap((objects, i) => {
    const free = new Set(frames[i]);
    return objects.flatMap((truth) => {
      const [found] = [...free].sort((a, b) => boxOverlap(b.box, truth.box) - boxOverlap(a.box, truth.box));
      return found && boxOverlap(found.box, truth.box) >= 0.5 && free.delete(found) ? { truth, found } : [];
    });
  });
}

/** How often, within one true object, a detection differs from the one before. */
function countChanges<Truth>(
  pairs: readonly { truth: Truth; found: Detection }[],
  keyOf: (truth: Truth) => unknown,
  differs: (a: Detection, b: Detection) => boolean,
): number {
  const objects = [...groupBy(pairs, ({ truth }) => keyOf(truth)).values()];
  return objects.flatMap((own) => own.filter(({ found }, i) => i > 0 && differs(own[i - 1].found, found))).length;
}

const isSwitch = (a: Detection, b: Detection): boolean => a.id !== b.id;
const isFlip = (a: Detection, b: Detection): boolean => apart(a.viewpoint.azimuth, b.viewpoint.azimuth) > FLIP_DEGREES;

function detect(model: string, ...args: string[]): Frames {
  const lines = execFileSync(process.execPath, [BIN, 'detect', model, ...args, '--threads', '1'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).detections);
}

function renderedTraffic(model: string): void {
  const loaded = loadModel(readFileSync(model));
  const rows = Object.entries(CAMERAS).map(([title, options], i): Record<string, Cell> => {
    const [traffic, video] = [createTraffic(FIRST_SEED + i, options), createVideoDetector(loaded)];
    const camera = { focalPixels: traffic.camera.focalPixels, ground: traffic.ground };
    const filmed = Array.from({ length: FRAMES }, (_, frame) => {
      const timeSeconds = frame / FRAMES_PER_SECOND;
      const { image, cars } = traffic.frameAt(timeSeconds);
      return { cars, found: video.detect(image, { timeSeconds, ...camera }) };
    });
    const pairs = pairUp(
      filmed.map(({ cars }) => cars),
      filmed.map(({ found }) => found),
    );
    const headings = pairs.flatMap(({ truth, found: { ground } }) =>
      ground ? apart(ground.heading, truth.heading) : [],
    );
    const speeds = pairs.flatMap(({ truth, found: { ground } }) =>
      ground?.speed === undefined ? [] : 100 * Math.abs(ground.speed / truth.speed - 1),
    );
    return {
      'Rendered traffic': title,
      Sightings: pairs.length,
      'Heading error, median °': tenths(median(headings)),
      '90th percentile °': tenths(quantile(headings, 0.9)),
      'Speed error, median %': tenths(median(speeds)),
      '90th percentile %': tenths(quantile(speeds, 0.9)),
      'Id switches': countChanges(pairs, ({ id }) => id, isSwitch),
    };
  });
  printTable(rows);
}

const convert = (...args: string[]): unknown => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);

function motorway(model: string, video: string, scratch: string): void {
  const larger = join(scratch, 'larger.mp4');
  convert('-i', video, '-vf', 'scale=640:480,hflip', '-preset', 'veryfast', larger);
  const runs = [
    { title: 'As it is, 320×240', path: video, toOriginal: (x: number, y: number) => [x, y] },
    { title: 'Mirrored, 640×480', path: larger, toOriginal: (x: number, y: number) => [320 - x / 2, y / 2] },
  ];
  const rows = runs.map(({ title, path, toOriginal }) => {
    const frames = detect(model, path);
    // The near carriageway lies to the right of the central reservation.
    const leaving = frames.flat().filter(({ box }) => {
      const [x, y] = toOriginal(...boxCentre(box));
      return y > 40 && x > 235 - 1.45 * (y - 40);
    });
    const tracks = byId(frames);
    return {
      Motorway: title,
      'Sightings of cars that drive away': leaving.length,
      'Within 45° of the rear, %': tenths(
        100 * mean(leaving.map(({ viewpoint }) => Number(apart(viewpoint.azimuth, 180) <= 45))),
      ),
      Ids: tracks.length,
      'Lasting under four frames, %': tenths(100 * mean(tracks.map(({ length }) => Number(length < BRIEF_FRAMES)))),
    };
  });
  printTable(rows);

  const photos = join(scratch, 'photos');
  mkdirSync(photos);
  const clip = join(scratch, 'clip.mp4');
  convert('-i', larger, '-frames:v', String(TIMED_FRAMES), '-c', 'copy', clip);
  convert('-i', clip, '-q:v', '3', join(photos, '%04d.jpg'));
  const [photo, frame] = [photos, clip].map(
    (input) => costOfNode([BIN, 'detect', model, input, '--threads', '1'], scratch).cpuMilliseconds / TIMED_FRAMES,
  );
  printTable([
    {
      '`detect` at 640×480': 'CPU, ms each',
      'As photos': photo,
      'As a video': frame,
      Ratio: (frame / photo).toFixed(2),
    },
  ]);
}

async function drive(model: string, set: string): Promise<void> {
  const truths = selectClass(await readAnnotations(set), 'car').map(({ labels }) =>
    labels.filter(({ ignored }) => !ignored),
  );
  const camera = ['--focal', '721.5', '--centre', '609.6,172.9', '--camera-height', '1.65'];
  const rows = Object.entries({ 'Camera unknown': [], 'Camera given': camera }).map(([title, options]) => {
    const pairs = pairUp(truths, detect(model, set, '--sequence', '--fps', '10', ...options));
    return {
      'Driving past parked cars': title,
      Sightings: pairs.length,
      'Id switches': countChanges(pairs, ({ instance }) => instance, isSwitch),
      Flips: countChanges(pairs, ({ instance }) => instance, isFlip),
      'Back to front': pairs.filter(
        ({ truth, found }) => apart(found.viewpoint.azimuth, Number(truth.azimuthDegrees)) > FLIP_DEGREES,
      ).length,
    };
  });
  printTable(rows);
}

export async function run(bench: Bench): Promise<void> {
  const model = findModel(bench, 'car') as string;
  renderedTraffic(model);
  const [video, set] = [bench.data('class/motorway.mp4'), bench.data('class/drive/test.json')];
  if (video) motorway(model, video, bench.scratch);
  if (set) await drive(model, set);
}
