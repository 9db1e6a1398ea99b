// How the camera moves, from the optical flow of the background. A turn moves all of it alike, whatever its depth, so
// the turn is fitted and taken off. Flow that is left over at most places means that the camera travels.

import { type Box, createRandom, type Matrix3, type Point, rayThrough } from '@viewsphere/core';
import { invert3, median, rotationAbout, sum, transformVector } from '@viewsphere/core/internal';
import { type FramePair, flowOf, isCovered, pixelSizeFor } from './frame-pair.ts';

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
/** Faint texture counts only where it is found cleanly, since noise alone can move it or lose it. */
const LEAST_TEXTURE = 1;
const STRONG_TEXTURE = 10;
const CLEAN_CORRELATION = 0.92;
/** A row counts its probes that are steady, those that drift or are lost, and those that drift outwards less inwards. */
const [STEADY, MOVING, OUTWARDS] = [0, 1, 2];
/** Over open country most texture is too far away to move. This share of it streaming one way also means travel. */
const STREAMING_SHARE = 0.2;
const PROBES_PER_VOTE = 3;
const LEAST_VOTES = 1.5;
/** A travelling camera is taken to go on for so long through a stretch with no texture. */
const BLANK_SECONDS = 5;
/** A turn is fitted to no fewer probes than this, and nothing is judged from less than this share of the frame. */
const LEAST_PROBES = 6;
const LEAST_BACKGROUND = 0.15;
const MEMORY_SECONDS = 0.4;
/** In working pixels: the error of one flow vector, and the drift a second that still counts as none. */
const FLOW_NOISE = 0.15;
const LEAST_DRIFT = 0.7;
/** Sensor noise on faint texture makes two patches unlike, and their flow erratic. */
const UNLIKE_NOISE = 1;
/** Flow that is this many errors from the turn's is plain at once. It is not remembered, as it may be of a passing car. */
const PLAIN_SIGMAS = 3;
/** A wrong focal length, a lens's distortion or a video's compression leaves this share of a turn's flow unexplained. */
const TURN_ERROR = 0.25;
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

/** How long a running mean has to go on: all of the time at first, and then its memory. */
const remember = (watched: number, seconds: number): number =>
  Math.min(watched + seconds, Math.max(seconds, MEMORY_SECONDS));

const blend = (old: Point, fresh: Point, share: number): Point => [
  old[0] + share * (fresh[0] - old[0]),
  old[1] + share * (fresh[1] - old[1]),
];

interface Sample {
  readonly cell: number;
  /** On the plane z = 1. The flow is absent if the probe was lost. */
  readonly point: Point;
  readonly flow?: Point;
  /** The flow's likely error, in working pixels. */
  readonly noise: number;
}

export class CameraWatcher {
  readonly #random = createRandom(0);
  readonly #probes = Array.from({ length: COLUMNS * ROWS }, (_, cell) => this.#probeIn(cell));
  /** For each row of the grid, the running means of its counts. */
  #rows: number[][] = Array(ROWS).fill([0, 0, 0]);
  /** Running means, in radians a second: of the turn, in which shaking cancels, and of its size. */
  #pan: Point = [0, 0];
  #turnRate = 0;
  #watchedSeconds = 0;
  #blankSeconds = 0;
  #last = UNKNOWN_MOTION;

  /** Takes each pair of frames in turn, with the boxes that are not background. */
  watch(pair: FramePair, boxes: readonly Box[]): CameraMotion {
    const { size, camera, seconds } = pair;
    const pixelSize = pixelSizeFor(pair, Math.max(size.width, size.height), WORKING_SIDE);
    const zoom = camera.focalPixels / pixelSize;
    const samples = this.#sample(pair, boxes, pixelSize);
    if (!samples) return UNKNOWN_MOTION;
    const turn = fitTurn(
      samples.flatMap(({ point, flow }) => (flow ? { point, flow } : [])),
      FLOW_NOISE / zoom,
    );
    this.#watchedSeconds = remember(this.#watchedSeconds, seconds);
    const share = seconds / this.#watchedSeconds;
    this.#pan = blend(this.#pan, [turn[1] / seconds, turn[0] / seconds], share);
    this.#turnRate += share * (Math.hypot(turn[0], turn[1]) / seconds - this.#turnRate);

    const counts = this.#rows.map(() => [0, 0, 0]);
    for (const sample of samples) {
      const drift = this.#driftOf(sample, turn, zoom, seconds);
      const row = counts[Math.floor(sample.cell / COLUMNS)];
      row[drift || !sample.flow ? MOVING : STEADY]++;
      if (drift) row[OUTWARDS] += Math.sign(drift[0] * sample.point[0] + drift[1] * sample.point[1]);
    }
    this.#rows = this.#rows.map((row, i) => row.map((count, kind) => count + share * (counts[i][kind] - count)));
    this.#last = this.#judge(turn, seconds);
    return this.#last;
  }

  #probeIn(cell: number): Probe {
    const [x, y] = [(cell % COLUMNS) + this.#random.next(), Math.floor(cell / COLUMNS) + this.#random.next()];
    return { place: [x / COLUMNS, y / ROWS], drift: [0, 0], watchedSeconds: 0 };
  }

  /** The probes that lie on textured background. Undefined if objects cover nearly all of it. */
  #sample(pair: FramePair, boxes: readonly Box[], pixelSize: number): Sample[] | undefined {
    const { size, camera } = pair;
    // Resampling smooths noise most between pixels, which draws a noisy patch there. A probe that starts there is not drawn off.
    const snap = (pixels: number): number => (Math.floor(pixels / pixelSize) + 0.5) * pixelSize;
    const all = this.#probes.map(({ place }): Point => [snap(place[0] * size.width), snap(place[1] * size.height)]);
    const cells = [...all.keys()].filter((cell) => !isCovered(all[cell][0], all[cell][1], boxes));
    if (cells.length < LEAST_BACKGROUND * all.length) return undefined;
    const starts = new Float32Array(2 * cells.length);
    for (const [i, cell] of cells.entries()) starts.set(all[cell], 2 * i);
    const { ends, textures, correlations, isFound } = flowOf(pair, starts, starts, { pixelSize, octaves: OCTAVES });
    const samples: Sample[] = [];
    for (const [i, cell] of cells.entries()) {
      // A probe on a blank place tries another, so in a fixed view all soon sit on texture.
      if (textures[i] < (correlations[i] > CLEAN_CORRELATION ? LEAST_TEXTURE : STRONG_TEXTURE)) {
        this.#probes[cell] = this.#probeIn(cell);
        continue;
      }
      const ray = rayThrough(camera, all[cell]);
      const along = (axis: number): number => (ends[2 * i + axis] - starts[2 * i + axis]) / camera.focalPixels;
      const noise = FLOW_NOISE + UNLIKE_NOISE * Math.sqrt(Math.max(0, 1 - correlations[i]));
      samples.push({ cell, noise, point: [ray[0], ray[1]], flow: isFound(i) ? [along(0), along(1)] : undefined });
    }
    return samples;
  }

  /** The flow that the turn does not explain, unless noise does. `zoom` is the focal length in working pixels. */
  #driftOf(
    { cell, point, flow, noise }: Sample,
    turn: readonly number[],
    zoom: number,
    seconds: number,
  ): Point | undefined {
    if (!flow) return undefined;
    const explained = flowOfTurn(point, turn);
    const [across, down] = [0, 1].map((axis) => ((flow[axis] - explained[axis]) * zoom) / seconds);
    const turnError = TURN_ERROR * zoom * this.#turnRate;
    if (Math.hypot(across, down) > (PLAIN_SIGMAS * noise) / seconds + turnError) return [across, down];
    const probe = this.#probes[cell];
    probe.watchedSeconds = remember(probe.watchedSeconds, seconds);
    probe.drift = blend(probe.drift, [across, down], seconds / probe.watchedSeconds);
    const allowed = LEAST_DRIFT + noise / probe.watchedSeconds + turnError;
    return Math.hypot(...probe.drift) > allowed ? probe.drift : undefined;
  }

  #judge(turn: readonly number[], seconds: number): CameraMotion {
    // Texture crowds on the horizon, which stands still for any camera. So each row has one vote at most.
    const [steady, moving, outwards] = [STEADY, MOVING, OUTWARDS].map((kind) =>
      sum(this.#rows.map((row) => row[kind] / Math.max(PROBES_PER_VOTE, row[STEADY] + row[MOVING]))),
    );
    const isBlank = steady + moving < LEAST_VOTES;
    this.#blankSeconds = isBlank ? this.#blankSeconds + seconds : 0;
    // Before a blank background nothing can be seen to move, but the probes need time to find what texture there is.
    if (isBlank && this.#watchedSeconds < MEMORY_SECONDS) return UNKNOWN_MOTION;
    if (isBlank && this.#last.kind === 'travelling' && this.#blankSeconds < BLANK_SECONDS) return this.#last;
    // Taking a travelling camera for a fixed one would turn overtaken cars round, so that needs a clear majority.
    const majority = this.#last.kind === 'travelling' ? 1.5 : 1;
    const isStreaming = majority * Math.abs(outwards) > STREAMING_SHARE * (steady + moving);
    if ((majority * moving > steady || isStreaming) && moving > 1 / PROBES_PER_VOTE) {
      return { kind: 'travelling', forwards: Math.abs(outwards) > moving / 3 ? Math.sign(outwards) : 0 };
    }
    const kind = Math.hypot(...this.#pan) > LEAST_PAN ? 'turning' : 'fixed';
    return { kind, forwards: 0, turn: rotationAbout(turn[0], turn[1], turn[2]) };
  }
}
