// How the camera moves, from the optical flow of the background. A turn moves all of it alike, whatever its depth, so
// the turn is fitted and taken off. Flow that is left over at most places means that the camera travels.

import { type Box, createRandom, type Matrix3, type Point, rayThrough } from '@viewsphere/core';
import { invert3, mean, median, rotationAbout, transformVector } from '@viewsphere/core/internal';
import { type FramePair, flowOf, pixelSizeFor } from './frame-pair.ts';

export interface CameraMotion {
  /** A `fixed` camera may shake. The motion is `unknown` while too little of the background has been seen. */
  readonly kind: 'fixed' | 'turning' | 'travelling' | 'unknown';
  /** For a travelling camera: 1 if it goes forwards, -1 if backwards, and 0 if neither is clear. */
  readonly forwards: number;
  /** From the camera's frame before to its frame after. Absent for a travelling one, as parallax would spoil it. */
  readonly turn?: Matrix3;
}

export const UNKNOWN_MOTION: CameraMotion = { kind: 'unknown', forwards: 0 };

/** A place in one cell of a grid over the frame, where the flow is watched. */
interface Probe {
  /** In shares of the frame's size. */
  place: Point;
  /** The running mean of the flow that a turn does not explain, in pixels a second. Frame by frame it drowns in noise. */
  drift: Point;
  watchedSeconds: number;
}

const [COLUMNS, ROWS] = [10, 7];
const WORKING_SIDE = 400;
const OCTAVES = 3;
const LEAST_TEXTURE = 2;
/** A turn is fitted to no fewer probes than this, and nothing is judged from less than this share of the frame. */
const LEAST_PROBES = 6;
const LEAST_BACKGROUND = 0.15;
const MEMORY_SECONDS = 0.4;
/** In working pixels: the error of one flow vector, and the drift a second that still counts as none. */
const FLOW_NOISE = 0.15;
const LEAST_DRIFT = 0.7;
/** Flow that is this far from the turn's is plain at once. It is not remembered, as it may be of a passing car. */
const PLAIN_FLOW = 0.5;
/** A wrong focal length, or a lens's distortion, leaves this share of a turn's flow unexplained. */
const TURN_ERROR = 0.12;
/** Shaking averages out below this many focal lengths a second, and panning does not. */
const LEAST_PAN = 0.02;

/** The flow of a small turn at a point of the plane z = 1. */
function flowOfTurn([x, y]: Point, [pitch, pan, roll]: readonly number[]): Point {
  return [pan * (1 + x * x) - pitch * x * y - roll * y, pan * x * y - pitch * (1 + y * y) + roll * x];
}

/** Least squares from the median shift, reweighted so that traffic that nobody has detected does not count. */
function fitTurn(probes: readonly { readonly point: Point; readonly flow: Point }[], noise: number): readonly number[] {
  if (probes.length < LEAST_PROBES) return [0, 0, 0];
  let turn: readonly number[] = [
    -median(probes.map(({ flow }) => flow[1])),
    median(probes.map(({ flow }) => flow[0])),
    0,
  ];
  const scale = noise + TURN_ERROR * Math.hypot(...turn);
  for (let round = 0; round < 4; round++) {
    const [matrix, vector] = [
      [1e-6, 0, 0, 0, 1e-6, 0, 0, 0, 1e-6],
      [0, 0, 0],
    ];
    for (const { point, flow } of probes) {
      const [x, y] = point;
      const explained = flowOfTurn(point, turn);
      const weight = 1 / (1 + ((flow[0] - explained[0]) ** 2 + (flow[1] - explained[1]) ** 2) / scale ** 2) ** 2;
      const [across, down] = [
        [-x * y, 1 + x * x, -y],
        [-1 - y * y, x * y, x],
      ];
      for (let i = 0; i < 3; i++) {
        vector[i] += weight * (across[i] * flow[0] + down[i] * flow[1]);
        for (let j = 0; j < 3; j++) matrix[3 * i + j] += weight * (across[i] * across[j] + down[i] * down[j]);
      }
    }
    turn = transformVector(invert3(matrix), vector);
  }
  return turn;
}

const blend = (old: Point, fresh: Point, share: number): Point => [
  old[0] + share * (fresh[0] - old[0]),
  old[1] + share * (fresh[1] - old[1]),
];

/** Makes a function that takes each pair of frames in turn, with the boxes that are not background. */
export function createCameraWatcher(): (pair: FramePair, boxes: readonly Box[]) => CameraMotion {
  const random = createRandom(0);
  const probeIn = (cell: number): Probe => ({
    place: [((cell % COLUMNS) + random.next()) / COLUMNS, (Math.floor(cell / COLUMNS) + random.next()) / ROWS],
    drift: [0, 0],
    watchedSeconds: 0,
  });
  const probes = Array.from({ length: COLUMNS * ROWS }, (_, cell) => probeIn(cell));
  let pan: Point = [0, 0];
  /** The running means of how many probes are steady, and of how many drift or are lost. */
  let counts: Point = [0, 0];
  let watchedSeconds = 0;

  return (pair, boxes) => {
    const { size, camera, seconds } = pair;
    const pixelSize = pixelSizeFor(pair, Math.max(size.width, size.height), WORKING_SIDE);
    const pixelOf = (cell: number): Point => [probes[cell].place[0] * size.width, probes[cell].place[1] * size.height];
    const isCovered = ([x, y]: Point): boolean =>
      boxes.some(([left, top, width, height]) => x > left && y > top && x < left + width && y < top + height);
    const cells = [...probes.keys()].filter((cell) => !isCovered(pixelOf(cell)));
    const pixels = cells.map(pixelOf);
    let textured = 0;
    const followed = flowOf(pair, pixels, pixels, { pixelSize, octaves: OCTAVES }).flatMap(
      ({ from, to, texture }, i) => {
        // A probe on a blank place tries another, so in a fixed view all soon sit on texture.
        if (texture < LEAST_TEXTURE) probes[cells[i]] = probeIn(cells[i]);
        else textured++;
        if (!to || texture < LEAST_TEXTURE) return [];
        const [x, y] = rayThrough(camera, from);
        const flow: Point = [(to[0] - from[0]) / camera.focalPixels, (to[1] - from[1]) / camera.focalPixels];
        return { probe: probes[cells[i]], point: [x, y] as Point, flow };
      },
    );
    if (cells.length < LEAST_BACKGROUND * probes.length) return UNKNOWN_MOTION;

    const zoom = camera.focalPixels / pixelSize;
    const turn = fitTurn(followed, FLOW_NOISE / zoom);
    watchedSeconds = Math.min(watchedSeconds + seconds, Math.max(seconds, MEMORY_SECONDS));
    const share = seconds / watchedSeconds;
    pan = blend(pan, [turn[1] / seconds, turn[0] / seconds], share);
    const drifts = followed.flatMap(({ probe, point, flow }) => {
      const explained = flowOfTurn(point, turn);
      const [across, down] = [0, 1].map((axis) => (flow[axis] - explained[axis]) * zoom);
      if (Math.hypot(across, down) > PLAIN_FLOW + TURN_ERROR * zoom * Math.hypot(...turn))
        return { point, drift: [across, down] };
      probe.watchedSeconds = Math.min(probe.watchedSeconds + seconds, Math.max(seconds, MEMORY_SECONDS));
      const drift = blend(probe.drift, [across / seconds, down / seconds], seconds / probe.watchedSeconds);
      probe.drift = drift;
      const allowed = LEAST_DRIFT + FLOW_NOISE / probe.watchedSeconds + TURN_ERROR * zoom * Math.hypot(...pan);
      return Math.hypot(...drift) > allowed ? { point, drift } : [];
    });
    const steady = followed.length - drifts.length;
    counts = blend(counts, [steady, textured - steady], share);
    const isBlank = counts[0] + counts[1] < LEAST_PROBES;
    // Before a blank background nothing moves, but the probes need time to find what little texture there is.
    if (isBlank && watchedSeconds < MEMORY_SECONDS) return UNKNOWN_MOTION;
    if (counts[1] <= Math.max(counts[0], 1)) {
      const kind = Math.hypot(...pan) > LEAST_PAN ? 'turning' : 'fixed';
      return { kind, forwards: 0, turn: rotationAbout(turn[0], turn[1], turn[2]) };
    }
    const outwards = mean(drifts.map(({ point, drift }) => Math.sign(drift[0] * point[0] + drift[1] * point[1])));
    return { kind: 'travelling', forwards: Math.abs(outwards) > 0.5 ? Math.sign(outwards) : 0 };
  };
}
