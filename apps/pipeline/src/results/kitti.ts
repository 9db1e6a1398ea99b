import { rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { applyPose } from '@viewsphere/core';
import type { Detection } from '@viewsphere/detection';
import { azimuthToAlpha } from '@viewsphere/io/internal';
import { isFolder, listFolder, writeFileAtomically } from '@viewsphere/io/internal/node';
import { frameName, uniqueNames } from '../batch/unique-names.ts';
import { guardOutput } from '../outputs/guard.ts';
import type { Destination } from './naming.ts';
import { KITTI_RESULTS } from './recognise-results.ts';
import type { Sink } from './sink.ts';

/** KITTI's marks for an unknown size, place and rotation_y. */
const UNKNOWN_IN_SPACE = '-1 -1 -1 -1000 -1000 -1000 -10';
/** Truncation and occlusion belong to labels, and the development kit wants these in results. */
const NOT_LABELLED = '-1 -1';

/** Height, width and length; the middle of the 3D box's floor; and the turn of the nose about the camera's y axis. */
function fieldsInSpace({ pose, size }: Detection): string {
  if (!pose || !size) return UNKNOWN_IN_SPACE;
  const [width, height, length] = size;
  const metres = [height, width, length, ...applyPose(pose, [0, -height / 2, 0])];
  const [noseRight, noseAhead] = [pose.rotation[2], pose.rotation[8]];
  return `${metres.map((value) => value.toFixed(3)).join(' ')} ${Math.atan2(-noseAhead, noseRight).toFixed(4)}`;
}

export function kittiRow(detection: Detection, className: string): string {
  const { box, viewpoint, score } = detection;
  const type = className
    .trim()
    .replace(/\s/g, '_')
    .replace(/^./, (letter) => letter.toUpperCase());
  const corners = [box[0], box[1], box[0] + box[2], box[1] + box[3]].map((value) => value.toFixed(2)).join(' ');
  const alpha = azimuthToAlpha(viewpoint.azimuth).toFixed(4);
  return `${type} ${NOT_LABELLED} ${alpha} ${corners} ${fieldsInSpace(detection)} ${score.toFixed(9)}\n`;
}

export function openSink({
  plan: { inputs, protection },
  output: folder = '.',
  classNames,
}: Destination): Sink<Detection> {
  const names = uniqueNames(
    inputs.map(({ path }) => path),
    () => '.txt',
  );
  const targetOf = (inputIndex: number, frame?: number): string =>
    frame === undefined
      ? join(folder, names[inputIndex])
      : join(folder, `${frameName(parse(names[inputIndex]).name, frame, inputs.length)}.txt`);
  const targets = inputs.map(({ kind }, i) => targetOf(i, kind === 'video' ? 0 : undefined));
  // KITTI's files are numbered. Results must not go among labels even where no name clashes, or a label is empty.
  const folders = [...new Set(targets.map((target) => parse(target).dir || '.'))].filter(isFolder);
  const numbered = folders
    .flatMap((each) => listFolder(each).files)
    .filter((path) => /^\d+\.txt$/.test(parse(path).base));
  guardOutput([...targets, ...numbered], KITTI_RESULTS, protection);
  return {
    write({ place, inputIndex, found, error }) {
      // An earlier run's file must not pass for this one's.
      if (error) return inputs[inputIndex].kind === 'video' ? undefined : rmSync(targetOf(inputIndex), { force: true });
      const rows = found.map((each) => kittiRow(each, classNames.get(each.class) ?? each.class));
      writeFileAtomically(targetOf(inputIndex, 'frame' in place ? place.frame : undefined), rows.join(''));
    },
    close() {},
  };
}
