import { type Size, ViewsphereError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { calibrateCamera, type Ground } from '@viewsphere/detection';
import { parseGroundPoints, readImageSize, readVideo } from '@viewsphere/io';
import { type Input, readBytes } from '@viewsphere/io/internal/node';
import { type Command, Option } from 'commander';
import type { BatchOptions } from '../batch/batch-options.ts';
import { STDIN } from '../batch/plan.ts';
import { UsageError } from '../shell/messages.ts';
import { numberParser, parsePositive } from '../shell/options.ts';

export interface GroundOptions extends Pick<BatchOptions, 'focal' | 'centre'> {
  readonly cameraHeight?: number;
  readonly pitch?: number;
  readonly ground?: string;
  readonly geometry: boolean;
}

const MAX_POINTS_BYTES = 1e6;

export function addGroundOptions(command: Command): Command {
  const parsePitch = numberParser('a number of degrees from -90 to 90', (value) => Math.abs(value) <= 90);
  const points = new Option('--ground <points>', 'place objects on the ground, from a table of x,y,east,north');
  return command
    .option('--camera-height <metres>', 'place objects on the ground, this far below the camera', parsePositive)
    .option('--pitch <degrees>', 'with --camera-height: how far the camera looks down (default: 0)', parsePitch)
    .addOption(points.conflicts(['cameraHeight', 'pitch']));
}

/** Undefined if it cannot be read, which its own line will report. */
async function sizeOf({ kind, path }: Input): Promise<Size | undefined> {
  try {
    if (kind === 'image') return await readImageSize(path);
    if (kind === 'video' && path !== STDIN) for await (const frame of readVideo(path, { pixels: 'grey' })) return frame;
  } catch (error) {
    if (!(error instanceof ViewsphereError)) throw error;
  }
  return undefined;
}

/** The ground that the options describe. Points are tried on the first input, so that bad ones stop the run at once. */
export async function readGround(options: GroundOptions, inputs: readonly Input[]): Promise<Ground | undefined> {
  const { cameraHeight, pitch, ground: path, focal, centre, geometry } = options;
  if (pitch !== undefined && cameraHeight === undefined) throw new UsageError('--pitch goes with --camera-height');
  if (cameraHeight === undefined && path === undefined) return undefined;
  if (!geometry) throw new UsageError('objects cannot be placed on the ground with --no-geometry');
  if (path === undefined) {
    if (focal === undefined && inputs.some(({ kind }) => kind === 'video')) {
      throw new UsageError('a video states no focal length, so --camera-height needs --focal; or give --ground points');
    }
    return { cameraHeightMetres: Number(cameraHeight), pitchDegrees: pitch ?? 0 };
  }
  const ground = { points: await naming(path, () => parseGroundPoints(readBytes(path, MAX_POINTS_BYTES))) };
  const size = inputs.length > 0 ? await sizeOf(inputs[0]) : undefined;
  if (size) naming(path, () => calibrateCamera(size, { focalPixels: focal, centre, ground }));
  return ground;
}
