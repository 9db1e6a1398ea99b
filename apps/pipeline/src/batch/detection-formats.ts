// Detections in other tools' formats. A photo that failed is left out, so that it cannot pass for an empty one.

import { dirname, isAbsolute, join, parse, relative } from 'node:path';
import type { Detection } from '@viewsphere/detection';
import { CocoBuilder } from '@viewsphere/io';
import { azimuthToAlpha } from '@viewsphere/io/internal';
import { checkOutput, isFile, writeFileAtomically } from '@viewsphere/io/internal/node';
import { type Outcome, openText, type Sink } from './output.ts';
import type { Plan } from './plan.ts';
import { frameName, uniqueNames } from './unique-names.ts';

/** Relative to the output file, so that it can be read back as annotations from anywhere. */
function fileNameOf({ place, inputIndex }: Outcome<Detection>, { inputs }: Plan, output?: string): string {
  const { path } = inputs[inputIndex];
  const name = output === undefined || isAbsolute(path) ? path : relative(dirname(output), path).replaceAll('\\', '/');
  return 'frame' in place ? `${name}#${place.frame}` : name;
}

function cocoSink(plan: Plan, className: string, output?: string): Sink<Detection> {
  const coco = new CocoBuilder();
  coco.category(className);
  return {
    write(outcome) {
      if (outcome.error) return;
      const image = coco.image(fileNameOf(outcome, plan, output), outcome.size);
      if ('frame' in outcome.place) Object.assign(image, { frame: outcome.place.frame, time: outcome.place.time });
      for (const detection of outcome.found) coco.addDetection(image, detection);
    },
    close() {
      const text = `${JSON.stringify(coco.document)}\n`;
      if (output === undefined) process.stdout.write(text);
      else writeFileAtomically(output, text);
    },
  };
}

/** A spreadsheet would run a cell that starts with one of these. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function csvRow(cells: readonly (string | number | undefined)[]): string {
  const write = (cell: string | number = ''): string => {
    const text = typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : String(cell);
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `${cells.map(write).join(',')}\n`;
}

function csvSink(plan: Plan, _className: string, output?: string): Sink<Detection> {
  const text = openText(output);
  text.write('image,class,x,y,width,height,azimuth,elevation,distance,direction,confidence,score,id,frame,time\n');
  return {
    write(outcome) {
      const { place, found } = outcome;
      // "./" disarms a file name and still leads to the file.
      const image = fileNameOf(outcome, plan, output).replace(FORMULA, './$&');
      const moment = 'frame' in place ? [place.frame, place.time] : ['', ''];
      const rows = found.map(({ class: className, box, score, id, viewpoint }) => {
        const { azimuth, elevation, distance, name, confidence } = viewpoint;
        return csvRow([image, className, ...box, azimuth, elevation, distance, name, confidence, score, id, ...moment]);
      });
      if (rows.length > 0) text.write(rows.join(''));
    },
    close: text.close,
  };
}

/** KITTI's own marks for the size, place and rotation_y in metres, which a single photo does not give. */
const KITTI_UNKNOWNS = '-1 -1 -1 -1000 -1000 -1000 -10';

function kittiSink({ inputs, protectedFiles }: Plan, className: string, folder = '.'): Sink<Detection> {
  const names = uniqueNames(
    inputs.map(({ path }) => path),
    () => '.txt',
  );
  const targets = names.map((name) => join(folder, name));
  checkOutput([targets[0] ?? join(folder, 'labels.txt'), ...targets.filter(isFile)], protectedFiles);
  const type = className.replace(/\s/g, '_').replace(/^./, (letter) => letter.toUpperCase());
  return {
    write({ place, inputIndex, found, error }) {
      if (error) return;
      const rows = found.map(({ box: [x, y, width, height], viewpoint, score }) => {
        const corners = [x, y, x + width, y + height].map((value) => value.toFixed(2)).join(' ');
        return `${type} -1 -1 ${azimuthToAlpha(viewpoint.azimuth).toFixed(4)} ${corners} ${KITTI_UNKNOWNS} ${score.toFixed(9)}\n`;
      });
      const target =
        'frame' in place
          ? join(folder, `${frameName(parse(names[inputIndex]).name, place.frame, inputs.length)}.txt`)
          : targets[inputIndex];
      writeFileAtomically(target, rows.join(''));
    },
    close() {},
  };
}

export const DETECTION_SINKS = { coco: cocoSink, csv: csvSink, kitti: kittiSink };
