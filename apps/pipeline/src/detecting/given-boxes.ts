import { InputError } from '@viewsphere/core';
import { naming, plural, quote } from '@viewsphere/core/internal';
import { readAnnotations } from '@viewsphere/io';
import { classKey, findClass } from '@viewsphere/io/internal';
import { type FoundBox, type Input, readFoundBoxes } from '@viewsphere/io/internal/node';
import type { GivenBox, SearchTask } from '../batch/search.ts';
import { reportFailure, say } from '../shell/messages.ts';
import { type InputBoxes, matchAnnotations } from './annotated-boxes.ts';
import { matchResults } from './result-boxes.ts';

export interface GivenBoxes {
  /** The files that were read. */
  readonly files: readonly string[];
  taskFor(inputIndex: number, frame?: number): Partial<SearchTask>;
  /** Reports boxes that lie past a video's last frame. */
  endVideo(inputIndex: number, frames: number): void;
}

const LISTED_CLASSES = 20;

function describeClasses(boxes: readonly FoundBox[]): string {
  const names = new Set(
    boxes.map(({ className, classNumber }) => (className === undefined ? classNumber : quote(className))),
  );
  return `the classes are ${[...names].slice(0, LISTED_CLASSES).join(', ')}; choose with --class`;
}

/** Gives the function that keeps a box if it is of a model's class. `classNames` has the file's name for each. */
function classChooser(
  boxes: readonly FoundBox[],
  classNames: ReadonlyMap<string, string>,
): (found: FoundBox) => GivenBox[] {
  const present = [...new Set(boxes.flatMap(({ className }) => className ?? []))];
  const numbers = new Set(boxes.map(({ classNumber }) => classNumber));
  const isByNumber = [...classNames.values()].some((name) => /^\d+$/.test(name));
  const hasNoClasses = present.length === 0 && numbers.size <= 1 && (!isByNumber || numbers.has(undefined));
  const tests = Array.from(classNames, ([own, wanted]) => {
    const name = present[findClass(present, wanted)];
    const fits = ({ className, classNumber }: FoundBox): boolean =>
      name === undefined
        ? String(classNumber) === wanted
        : className !== undefined && classKey(className) === classKey(name);
    return { own, fits };
  });
  if (!hasNoClasses && !tests.some(({ fits }) => boxes.some(fits))) {
    throw new InputError(
      `no box has the class ${[...classNames.values()].map(quote).join(' or ')}: ${describeClasses(boxes)}`,
    );
  }
  return (found) => {
    const { box, isNormalised, id, score } = found;
    const own = tests.find(({ fits }) => fits(found))?.own;
    return hasNoClasses || own !== undefined
      ? [{ box, isNormalised, id, score, class: hasNoClasses ? undefined : own }]
      : [];
  };
}

async function readBoxes(path: string, inputs: readonly Input[], imagesFolder?: string) {
  const found = await readFoundBoxes(path, { ofPhotos: inputs.every(({ kind }) => kind !== 'video') });
  if (found) {
    const matched = naming(path, () => matchResults(found, inputs));
    const all = matched.flatMap(({ frames }) => [...frames.values()].flat());
    // Where a detector finds nothing, it writes nothing, so an input with no entry is no sign of a mistake.
    return { files: found.files, matched, all, unnamed: [] };
  }
  const annotations = await readAnnotations(path, { imagesFolder });
  const matched: InputBoxes[] = naming(path, () => matchAnnotations(annotations, inputs));
  const all = [
    ...matched.flatMap(({ frames }) => [...frames.values()].flat()),
    ...annotations.photos.flatMap(({ labels }) => labels),
  ];
  return { files: annotations.files, matched, all, unnamed: inputs.filter((_, i) => matched[i].frames.size === 0) };
}

/** Reads `--boxes`, and gives each photo or frame those that it has of the models' classes. */
export async function readGivenBoxes(
  path: string,
  inputs: readonly Input[],
  classNames: ReadonlyMap<string, string>,
  imagesFolder?: string,
): Promise<GivenBoxes> {
  const { files, matched, all, unnamed } = await readBoxes(path, inputs, imagesFolder);
  const choose = naming(path, () => classChooser(all, classNames));
  if (unnamed.length > 0)
    say(`${path} has no entry for ${plural(unnamed.length, 'input')}, such as ${unnamed[0].path}`);
  return {
    files,
    taskFor(inputIndex, frame = 0) {
      const { frames, annotated } = matched[inputIndex];
      return { boxes: frames.get(frame)?.flatMap(choose) ?? [], annotated };
    },
    endVideo(inputIndex, count) {
      const later = [...matched[inputIndex].frames].filter(([frame, boxes]) => frame >= count && boxes.length > 0);
      if (later.length === 0) return;
      const video = `${inputs[inputIndex].path}, which has ${plural(count, 'frame')}`;
      reportFailure(`${path}: it has boxes in ${plural(later.length, 'frame')} past the end of ${video}`);
    },
  };
}
