// What has been opened for searching, with its results.

import type { Size } from '@viewsphere/core';
import type { Detection, SceneCamera } from '@viewsphere/detection';
import type { FrameLog } from './frame-log.ts';

/** What one search found, at any score. */
export interface Search extends Size {
  readonly found: readonly Detection[];
  /** Only if the ground is known. */
  readonly scene?: SceneCamera;
  readonly milliseconds?: number;
  readonly error?: string;
}

export interface FrameSearch extends Search {
  readonly timeSeconds: number;
}

export interface Photo {
  readonly kind: 'photo';
  /** No two sources share one, so that no two pictures become one in a download. */
  readonly name: string;
  readonly file: File;
  readonly thumbnail?: ImageBitmap;
  readonly result?: { readonly setupKey: string; readonly search: Search };
}

/** A video file, or one run of the camera. Its results outlive its playing. */
export interface Clip {
  readonly kind: 'clip';
  readonly name: string;
  readonly file?: File;
  /** By the key of the setup that they were found with. */
  readonly logs: Map<string, FrameLog<FrameSearch>>;
}

export type Source = Photo | Clip;

/** Adds "(2)", "(3)" and so on to a name that is taken, and takes the result. */
export function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
  taken.add(name);
  return name;
}

export function searchOf(source: Source | undefined, setupKey: string): Search | undefined {
  return source?.kind === 'photo' && source.result?.setupKey === setupKey ? source.result.search : undefined;
}
