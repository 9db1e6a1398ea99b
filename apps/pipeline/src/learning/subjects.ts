// Works out which objects the arguments of learn name, and what there is to learn each from.

import { basename, parse, resolve } from 'node:path';
import { type Box, InputError, type LabelledPhoto } from '@viewsphere/core';
import { listFiles } from '@viewsphere/io';
import { fileKindOf, picturesAmong } from '@viewsphere/io/internal';
import { isFolder, listFolder, recogniseFile } from '@viewsphere/io/internal/node';
import { uniqueNames } from '../batch/unique-names.ts';
import { UsageError } from '../shell/messages.ts';
import { readSplit } from '../shell/read-split.ts';
import { type Design, type DesignOptions, planDesigns } from './designs.ts';

export interface Source {
  readonly path: string;
  readonly isVideo?: boolean;
  readonly box?: Box;
  readonly maskPath?: string;
}

export interface Subject {
  readonly name: string;
  readonly sources: Source[];
  /** What it is learnt from, in place of photos. */
  readonly design?: Design;
  /** No `--name` was given for its photos, so they may show several objects. */
  readonly isGuess: boolean;
  /** Whether a person chose the name, or it is that of the first file, or that of the one photo under `--each`. */
  readonly namedBy: 'chosen' | 'file' | 'each';
}

export interface NamingOptions extends DesignOptions {
  readonly each?: boolean;
  readonly box?: Box;
  readonly mask?: string;
  readonly images?: string;
}

export interface Lesson {
  readonly subjects: Subject[];
  readonly modelPaths: string[];
  /** The photos that annotations name, with the sizes that they state. */
  readonly annotated: LabelledPhoto[];
}

const toSource = (path: string): Source => ({ path, isVideo: fileKindOf(path) === 'video' });
const folderName = (path: string): string => basename(resolve(path));

export async function planLesson(paths: readonly string[], options: NamingOptions): Promise<Lesson> {
  const named: [name: string, sources: Source[]][] = [];
  const unnamed: [name: string, sources: Source[]][] = [];
  const loose: Source[] = [];
  const [meshes, labels]: string[][] = [[], []];
  const lesson: Lesson = { subjects: [], modelPaths: [], annotated: [] };

  async function addAnnotations(path: string): Promise<void> {
    const { photos } = await readSplit(path, ['train'], options.images);
    const labelled = photos.filter((photo) => photo.labels.some(({ ignored }) => !ignored));
    if (labelled.length === 0) throw new InputError(`${path}: there is no box to learn from`);
    for (const photo of labelled) {
      lesson.annotated.push(photo);
      for (const { className, box, ignored } of photo.labels)
        if (!ignored) named.push([className, [{ path: photo.source, box }]]);
    }
  }

  async function addFolder(path: string): Promise<void> {
    const { files, folders } = listFolder(path);
    const own = picturesAmong(files).map(toSource);
    const inner = folders
      .map((folder) => [folderName(folder), picturesAmong(listFiles(folder)).map(toSource)] as [string, Source[]])
      .filter(([, sources]) => sources.length > 0);
    if (own.length === 0 && inner.length === 0) {
      const parts = files.filter((file) => fileKindOf(file) === 'mesh');
      if (parts.length === 0) throw new InputError(`${path}: the folder holds no photos, videos or meshes`);
      meshes.push(...parts);
    }
    if (own.length > 0) unnamed.push([folderName(path), own]);
    named.push(...inner);
  }

  for (const path of paths) {
    const kind = isFolder(path) ? 'folder' : recogniseFile(path);
    if (kind === 'folder') await addFolder(path);
    else if (kind === 'annotations') await addAnnotations(path);
    else if (kind === 'model') lesson.modelPaths.push(path);
    else if (kind === 'mesh') meshes.push(path);
    else if (kind === 'image' && options.wrap !== undefined) labels.push(path);
    else loose.push({ path, isVideo: kind === 'video', box: options.box, maskPath: options.mask });
  }
  if ((options.box || options.mask) && loose.length !== 1)
    throw new UsageError(
      '--box and --mask go with one photo or video; for several, use annotations or transparent PNGs',
    );
  if (options.mask && loose[0].isVideo) throw new UsageError('--mask goes with a photo; give a video a --box');
  if (loose.length > 0) unnamed.unshift([parse(loose[0].path).name, loose]);
  const designed = planDesigns(meshes, labels, options);
  if ((options.wrap !== undefined || options.faces) && unnamed.length + named.length > 0)
    throw new UsageError(
      '--wrap and --faces go with artwork alone: learn photos in a second command, with the model as an input',
    );
  if (options.name !== undefined && unnamed.length > 0 && designed.length > 0)
    throw new UsageError('--name names one object, and a mesh is not learnt together with photos');
  if (options.name !== undefined && unnamed.length + designed.length === 0) {
    throw new UsageError(
      '--name names loose photos, a video or a folder of photos; these inputs bring their own names',
    );
  }

  const subjects = new Map<string, Subject>();
  const add = (name: string, sources: Source[], isGuess: boolean, namedBy: Subject['namedBy'] = 'chosen'): void => {
    if (!subjects.has(name)) subjects.set(name, { name, sources: [], isGuess, namedBy });
    subjects.get(name)?.sources.push(...sources);
  };
  if (options.each) {
    const sources = [...unnamed, ...named].flatMap(([, each]) => each);
    const names = uniqueNames(
      sources.map(({ path }) => path),
      () => '',
    );
    for (const [i, source] of sources.entries()) add(names[i], [source], false, 'each');
  } else {
    for (const [name, sources] of unnamed) {
      const isGuess = options.name === undefined && !sources.some(({ isVideo }) => isVideo);
      add(options.name ?? name, sources, isGuess, options.name === undefined && sources === loose ? 'file' : 'chosen');
    }
    for (const [name, sources] of named) add(name, sources, false);
  }
  return { ...lesson, subjects: [...subjects.values(), ...designed] };
}
