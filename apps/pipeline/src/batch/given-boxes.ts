import { basename, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { groupBy, naming, plural } from '@viewsphere/core/internal';
import type { AnnotatedPhoto, Annotations } from '@viewsphere/io';
import { checkClassOccurs, isOfClass } from '@viewsphere/io/internal';
import type { Input } from '@viewsphere/io/internal/node';
import { say, UsageError } from '../shell/messages.ts';
import type { SearchTask } from './search.ts';

/** Gives each input the boxes that `--boxes` has for it: by its path, or else by a file name that only it has. */
export function matchGivenBoxes(
  path: string,
  { photos }: Annotations,
  className: string,
  inputs: readonly Input[],
): (input: Input) => Partial<SearchTask> {
  if (inputs.some(({ kind }) => kind === 'video'))
    throw new UsageError('--boxes names images, so it cannot go with a video');
  naming(path, () => checkClassOccurs(photos, className));
  const byPath = groupBy(photos, ({ source }) => resolve(source));
  const inputPaths = new Set(inputs.map((input) => resolve(input.path)));
  const byName = groupBy(
    photos.filter(({ source }) => !inputPaths.has(resolve(source))),
    ({ source }) => basename(source),
  );
  const claimed = new Map<string, string>();
  const entriesFor = ({ path: source }: Input): AnnotatedPhoto[] => {
    const exact = byPath.get(resolve(source));
    const named = byName.get(basename(source)) ?? [];
    if (exact || named.length === 0) return exact ?? [];
    const rival = claimed.get(basename(source)) ?? source;
    claimed.set(basename(source), source);
    if (rival === source && named.every((photo) => photo.source === named[0].source)) return named;
    throw new InputError(`${path}: several images are called ${basename(source)}: say where they are with --images`);
  };
  const entries = new Map(inputs.map((input) => [input, entriesFor(input)]));

  const unnamed = inputs.filter((input) => entries.get(input)?.length === 0);
  if (unnamed.length > 0)
    say(`${path} has no entry for ${plural(unnamed.length, 'input')}, such as ${unnamed[0].path}`);
  return (input) => {
    const own = entries.get(input) ?? [];
    const labels = own.flatMap((photo) => photo.labels.filter((label) => isOfClass(label, className)));
    return { boxes: labels.map(({ box }) => box), annotated: { ...own[0], source: input.path, labels } };
  };
}
