import { InputError, ViewsphereError } from '@viewsphere/core';
import { type AnnotatedPhoto, type ReadAnnotationsOptions, readAnnotations } from '../annotations/read-annotations.ts';
import { fileKindOf, picturesAmong } from '../file-kind.ts';
import { listFiles } from './list-files.ts';
import { isFolder } from './read-file.ts';

export type Input =
  | {
      readonly kind: 'image';
      readonly path: string;
      readonly annotated?: AnnotatedPhoto;
      readonly labelFiles?: readonly string[];
    }
  | { readonly kind: 'video'; readonly path: string }
  | { readonly kind: 'unreadable'; readonly path: string; readonly error: Error };

async function expand(path: string, options?: ReadAnnotationsOptions): Promise<Input[]> {
  const toInput = (file: string): Input => ({ kind: fileKindOf(file) === 'video' ? 'video' : 'image', path: file });
  if (isFolder(path)) {
    const files = listFiles(path);
    const pictures = picturesAmong(files);
    if (pictures.length > 0) return pictures.map(toInput);
    if (!files.some((file) => fileKindOf(file) === 'annotations')) {
      throw new InputError(`${path}: the folder holds no images or videos`);
    }
  } else if (fileKindOf(path) !== 'annotations') {
    return [toInput(path)];
  }
  const { photos, files: labelFiles } = await readAnnotations(path, options);
  return photos.map((annotated) => ({ kind: 'image', path: annotated.source, annotated, labelFiles }));
}

/** Expands folders and annotation files into images and videos, in order. One that fails does not stop the rest. */
export async function listInputs(paths: readonly string[], options?: ReadAnnotationsOptions): Promise<Input[]> {
  const lists: Input[][] = [];
  for (const path of paths) {
    try {
      lists.push(await expand(path, options));
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      lists.push([{ kind: 'unreadable', path, error }]);
    }
  }
  return lists.flat();
}
