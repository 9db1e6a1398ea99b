import type { JobOptions, LabelledPhoto } from '@viewsphere/core';
import type { ScoredPhoto } from '../reports/figures.ts';
import { reportFailure } from '../shell/messages.ts';
import { runAll } from '../workers/run-all.ts';
import type { DetectSetup } from './detect-job.ts';

/** Gives each photo with all its candidates. One that cannot be read is reported, and its objects count as missed. */
export async function searchLabelled(
  photos: readonly LabelledPhoto[],
  setup: DetectSetup,
  { threads, onProgress, focalPixels }: JobOptions & { readonly threads: number; readonly focalPixels?: number },
): Promise<ScoredPhoto[]> {
  const tasks = photos.map((annotated) => ({ source: annotated.source, annotated, focalPixels }));
  const results = await runAll('detect', setup, tasks, { threads, noun: 'image', onProgress });
  for (const { error } of results) if (error) reportFailure(error);
  return photos.map((photo, i) => ({ ...photo, detections: results[i].found }));
}
