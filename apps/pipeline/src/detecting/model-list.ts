import { quote } from '@viewsphere/core/internal';
import type { ClassModel } from '@viewsphere/detection';
import { classKey } from '@viewsphere/io/internal';
import { isFile } from '@viewsphere/io/internal/node';
import { readClassModel } from '../shell/class-model.ts';
import { UsageError } from '../shell/messages.ts';
import { findModel } from '../shell/model-source.ts';

const splitList = (list: string): string[] =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

/** Reads `car,bus,chair.vsm`. A file whose own name has a comma is one model. */
export function readModelList(argument: string): { models: ClassModel[]; files: string[] } {
  const names = isFile(argument) || splitList(argument).length === 0 ? [argument] : [...new Set(splitList(argument))];
  const models = names.map(readClassModel);
  const keys = models.map(({ className }) => classKey(className));
  const repeat = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (repeat >= 0) {
    const pair = `${names[keys.indexOf(keys[repeat])]} and ${names[repeat]}`;
    throw new UsageError(`${pair} are both models of the class ${quote(models[repeat].className)}: choose one`);
  }
  return { models, files: names.map(findModel) };
}

/** For each model's class, the name that `--class` gives it in other tools' files, or else its own. */
export function nameClasses(models: readonly ClassModel[], option?: string): Map<string, string> {
  const names = option === undefined ? undefined : models.length === 1 ? [option] : splitList(option);
  if (names && (names.length !== models.length || !names[0].trim())) {
    throw new UsageError('--class needs one name for each model, in their order, with commas between');
  }
  return new Map(models.map(({ className }, i) => [className, names?.[i] ?? className]));
}
