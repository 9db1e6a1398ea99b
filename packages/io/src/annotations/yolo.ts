import { type Box, boxAround, InputError, type Point, type Size } from '@viewsphere/core';
import { centredBox, naming, quote } from '@viewsphere/core/internal';
import { numberedLines } from '../text.ts';
import type { BoxEntry } from './coco-builder.ts';
import { toNumber } from './fields.ts';

export interface YoloClasses {
  readonly names: ReadonlyMap<number, string>;
  /** In a pose data set, keypoints follow each box, which could otherwise be taken for a polygon. */
  readonly hasKeypoints?: boolean;
}

/** Tools let a shape stick out of the image a little. Beyond this, the values are pixels. */
const MAX_FRACTION = 2;

export const looksLikeYolo = (line: string): boolean => /^\d+(\s+[-+.,\de]+){4,}$/i.test(line);

/** One name a line, as in classes.txt. The line is the class's number, so an empty one counts. */
export function parseClassList(text: string): YoloClasses {
  const lines = [...numberedLines(text.trimStart())];
  return { names: new Map(lines.map(([name, number]) => [number - 1, name])) };
}

export interface YoloSettings extends YoloClasses {
  /** The folder that the sources are relative to, if stated. */
  readonly root?: string;
  /** Every setting that is text. A split's is a folder of images, or a text file that lists them. */
  readonly paths: readonly { readonly key: string; readonly path: string }[];
}

/** Parses Ultralytics' data.yaml. Its `download` script is never run. */
export async function parseDataYaml(text: string): Promise<YoloSettings> {
  const { FAILSAFE_SCHEMA, load } = await import('js-yaml');
  let settings: Record<string, unknown>;
  try {
    // The failsafe schema keeps names such as "no" and "007" as text.
    settings = (load(text, { schema: FAILSAFE_SCHEMA }) ?? {}) as Record<string, unknown>;
  } catch (error) {
    throw new InputError(`this is not valid YAML: ${(error as Error).message.split('\n')[0]}`);
  }
  const names = typeof settings.names === 'object' ? Object.entries(settings.names ?? {}) : [];
  if (names.length === 0 || !names.every(([key, name]) => /^\d+$/.test(key) && typeof name === 'string' && name)) {
    throw new InputError('a YOLO data file needs "names": a list of the classes');
  }
  const pathsOf = (key: string): string[] => [settings[key]].flat().filter((path) => typeof path === 'string');
  return {
    names: new Map(names.map(([key, name]) => [Number(key), name])),
    hasKeypoints: 'kpt_shape' in settings,
    root: pathsOf('path')[0],
    paths: Object.keys(settings).flatMap((key) => pathsOf(key).flatMap((path) => (path ? { key, path } : []))),
  };
}

/** A row is a centre and a size, perhaps with a confidence, or the corners of a polygon. */
function shapeToBox(values: readonly number[], hasKeypoints?: boolean): Box {
  const isBox = values.length === 4 || values.length === 5 || (hasKeypoints && values.length > 4);
  if (!isBox && (values.length < 6 || values.length % 2 === 1)) {
    throw new InputError('a YOLO row is a class and then 4 numbers, or the x and y of each corner of a polygon');
  }
  if (values.slice(0, isBox ? 4 : undefined).some((value) => Math.abs(value) > MAX_FRACTION)) {
    throw new InputError("these look like pixels, and YOLO boxes are normalised to 0–1 by the image's size");
  }
  if (values.length === 5 && !hasKeypoints && !(values[4] >= 0 && values[4] <= 1)) {
    throw new InputError(
      `the sixth value, ${values[4]}, is no confidence or track number. YOLO has no azimuths: use CSV or COCO`,
    );
  }
  if (isBox) return centredBox(values[0], values[1], values[2], values[3]);
  return boxAround(Array.from({ length: values.length / 2 }, (_, i): Point => [values[2 * i], values[2 * i + 1]]));
}

/** Parses the YOLO labels of one image. */
export function parseYolo(text: string, { names, hasKeypoints }: YoloClasses, { width, height }: Size): BoxEntry[] {
  return Array.from(numberedLines(text), ([line, number]) =>
    naming(`line ${number}`, (): BoxEntry => {
      const words = line.split(/\s+/);
      // CVAT and Ultralytics end the row of a tracked shape with the track's number.
      const isTracked = !hasKeypoints && words.length > 5 && words.length % 2 === 0 && /\s\d+$/.test(line);
      const attributes = isTracked ? { track_id: Number(words.pop()) } : {};
      const [index, ...values] = words.map((word, i) => toNumber(`value ${i + 1}`, word));
      const className = names.get(index);
      if (!className)
        throw new InputError(`class ${quote(index)} is not among the ${names.size} names, counted from 0`);
      const [x, y, across, down] = shapeToBox(values, hasKeypoints);
      return { className, box: [x * width, y * height, across * width, down * height], attributes };
    }),
  );
}
