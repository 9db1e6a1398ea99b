import { dirname, isAbsolute, relative } from 'node:path';
import type { Plan } from '../batch/plan.ts';
import type { Outcome } from './sink.ts';

/** What the formats of other tools are written from. They leave out a photo that failed, lest it pass for an empty one. */
export interface Destination {
  readonly plan: Plan;
  readonly output?: string;
  /** For each model's class, the name that `--class` gives it, or else its own. */
  readonly classNames: ReadonlyMap<string, string>;
}

/** Relative to the output file, so that it can be read back as annotations from anywhere. */
export const pathFrom = (output: string | undefined, path: string): string =>
  output === undefined || isAbsolute(path) ? path : relative(dirname(output), path).replaceAll('\\', '/');

/** A photo's path, or a video's with the frame's number, as in `clip.mp4#5`. */
export function pictureName({ place, inputIndex }: Outcome<unknown>, { plan, output }: Destination): string {
  const name = pathFrom(output, plan.inputs[inputIndex].path);
  return 'frame' in place ? `${name}#${place.frame}` : name;
}
