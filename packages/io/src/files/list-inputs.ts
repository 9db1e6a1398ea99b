import { InputError, ViewsphereError } from '@viewsphere/core';
import type { CocoDocument, CocoImage } from '../annotations/coco.ts';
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
      /** If the annotations are COCO, whose ids other tools know. */
      readonly coco?: { readonly document: CocoDocument; readonly image: CocoImage };
    }
  | { readonly kind: 'video'; readonly path: string }
  | { readonly kind: 'unreadable'; readonly path: string; readonly error: Error };

export interface ListOptions extends ReadAnnotationsOptions {
  /** Chooses the files of a folder that do not count. */
  readonly skip?: (file: string) => boolean;
  /** Told of the videos in a folder of photos, but for those that a phone keeps beside a photo of the same name. */
  readonly onVideosPassedOver?: (videos: readonly string[]) => void;
}

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '');

async function expand(path: string, options?: ListOptions): Promise<Input[]> {
  const toInput = (file: string): Input => ({ kind: fileKindOf(file) === 'video' ? 'video' : 'image', path: file });
  if (isFolder(path)) {
    const files = listFiles(path).filter((file) => !options?.skip?.(file));
    const pictures = picturesAmong(files);
    const stems = new Set(pictures.map(withoutExtension));
    const videos = files.filter((file) => fileKindOf(file) === 'video' && !stems.has(withoutExtension(file)));
    if (videos.length > 0) options?.onVideosPassedOver?.(videos);
    if (pictures.length > 0) return pictures.map(toInput);
    if (!files.some((file) => fileKindOf(file) === 'annotations')) {
      throw new InputError(`${path}: the folder holds no images or videos`);
    }
  } else if (fileKindOf(path) !== 'annotations') {
    return [toInput(path)];
  }
  const { format, coco: document, photos, files: labelFiles } = await readAnnotations(path, options);
  return photos.map((annotated, i) => ({
    kind: 'image',
    path: annotated.source,
    annotated,
    labelFiles,
    ...(format === 'coco' && { coco: { document, image: document.images[i] } }),
  }));
}

/** Expands folders and annotation files into images and videos, in order. One that fails does not stop the rest. */
export async function listInputs(paths: readonly string[], options?: ListOptions): Promise<Input[]> {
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
