import { naming } from '@viewsphere/core/internal';
import { readBytes } from '../files/read-file.ts';
import { decodeText } from '../text.ts';
import type { CocoDocument } from './coco.ts';
import type { AnnotationFormat } from './format.ts';
import { MAX_ANNOTATION_BYTES } from './limits.ts';

export type Split = 'train' | 'val' | 'test';

/** A part that a data set's settings name, and that has no images there. */
export interface MissingSplit {
  readonly split: Split;
  readonly path: string;
}

/** What the reader of each format gives. */
export interface DataSet {
  readonly format: AnnotationFormat;
  readonly coco: CocoDocument;
  /** For each of the document's images: where it is, and the part of the data set that it belongs to. */
  readonly images: readonly { readonly path: string; readonly split?: Split }[];
  readonly missingSplits?: readonly MissingSplit[];
  /** The annotation files that were read. */
  readonly files: readonly string[];
}

/** Parses a text file, so that any complaint names it. */
export function parseFile<Result>(path: string, parse: (text: string) => Result): Result {
  return naming(path, () => parse(decodeText(readBytes(path, MAX_ANNOTATION_BYTES))));
}

/** The split that a whole word names, as `Train` or `validation` does. */
export function splitCalled(word: string): Split | undefined {
  return /^[a-z]+$/i.test(word) ? splitNamedBy(word) : undefined;
}

/** The split that a relative path names, as in `valid/` or `instances_train2017.json`. */
export function splitNamedBy(path: string): Split | undefined {
  const word = /(?:^|[/\\_-])(train|val|test)(?:ing|id|idation|\d{4})?(?:$|[/\\.]|_(?:data|labels|annotations))/i.exec(
    path,
  )?.[1];
  return word?.toLowerCase() as Split | undefined;
}
