import { InputError, type Size } from '@viewsphere/core';
import { naming, quote } from '@viewsphere/core/internal';
import { numberedLines } from '../text.ts';
import type { BoxEntry } from './coco-builder.ts';
import { toNumber } from './fields.ts';
import { readingsOf, readRow } from './yolo-rows.ts';

export interface YoloClasses {
  readonly names: ReadonlyMap<number, string>;
  /** In a pose data set, so many numbers follow each box. They could otherwise be taken for a polygon. */
  readonly keypointValues?: number;
}

const MAX_CLASSES = 100_000;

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
  const count = settings.names ? 0 : Number(settings.nc);
  // With only their number, Ultralytics calls the classes class_0, class_1 and so on.
  const listed =
    count > 0 && count <= MAX_CLASSES ? Array.from({ length: count }, (_, i) => `class_${i}`) : settings.names;
  const names = typeof listed === 'object' ? Object.entries(listed ?? {}) : [];
  if (names.length === 0 || !names.every(([key, name]) => /^\d+$/.test(key) && typeof name === 'string' && name)) {
    throw new InputError('a YOLO data file needs "names", a list of the classes, or "nc", their number');
  }
  const pathsOf = (key: string): string[] => [settings[key]].flat().filter((path) => typeof path === 'string');
  return {
    names: new Map(names.map(([key, name]) => [Number(key), name])),
    keypointValues: pathsOf('kpt_shape').reduce((product, side) => (product || 1) * Number(side), 0) || undefined,
    root: pathsOf('path')[0],
    paths: Object.keys(settings).flatMap((key) => pathsOf(key).flatMap((path) => (path ? { key, path } : []))),
  };
}

const toValues = (line: string): number[] => line.split(/\s+/).map((word, i) => toNumber(`value ${i + 1}`, word));
const endsWhole = (line: string): boolean => /\s\d+$/.test(line);

/** The layouts of the rows that can be read in only one way. They settle how the other rows are read. */
export function certainLayouts(texts: Iterable<string>, { keypointValues }: YoloClasses): Set<string> {
  const layouts = new Set<string>();
  for (const text of texts) {
    for (const [line] of numberedLines(text)) {
      const [first, other] = readingsOf(line.split(/\s+/).slice(1).map(Number), endsWhole(line), keypointValues);
      if (first && !other) layouts.add(first.layout);
    }
  }
  return layouts;
}

/** Parses the YOLO labels of one image. `findLayouts` gives the `certainLayouts` of the whole data set. */
export function parseYolo(
  text: string,
  classes: YoloClasses,
  { width, height }: Size,
  findLayouts = (): ReadonlySet<string> => certainLayouts([text], classes),
): BoxEntry[] {
  const { names, keypointValues } = classes;
  let layouts: ReadonlySet<string> | undefined;
  return Array.from(numberedLines(text), ([line, number]) =>
    naming(`line ${number}`, (): BoxEntry => {
      const [index, ...values] = toValues(line);
      const className = names.get(index);
      if (!className)
        throw new InputError(`class ${quote(index)} is not among the ${names.size} names, counted from 0`);
      const { box, score, trackId } = readRow(
        values,
        endsWhole(line),
        keypointValues,
        () => (layouts ??= findLayouts()),
      );
      return {
        className,
        box: [box[0] * width, box[1] * height, box[2] * width, box[3] * height],
        score,
        attributes: trackId === undefined ? {} : { track_id: trackId },
      };
    }),
  );
}
