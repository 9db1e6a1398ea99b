import type { JobOptions, LabelledPhoto } from '@viewsphere/core';
import type { ScoredPhoto } from '../reports/figures.ts';
import { reportFailure } from '../shell/messages.ts';
import { inOrder } from '../workers/in-order.ts';
import { createPool } from '../workers/pool.ts';
import type { DetectSetup } from './detect-job.ts';

/** Gives each photo with all its candidates. One that cannot be read is reported, and its objects count as missed. */
export async function searchLabelled(
  photos: readonly LabelledPhoto[],
  setup: DetectSetup,
  { threads, onProgress }: JobOptions & { readonly threads: number },
): Promise<ScoredPhoto[]> {
  const pool = createPool('detect', setup, Math.min(threads, photos.length));
  const scored: ScoredPhoto[] = [];
  try {
    for await (const { found, error } of inOrder(photos, pool.ahead, (annotated) =>
      pool.run({ source: annotated.source, annotated }),
    )) {
      if (error) reportFailure(error);
      scored.push({ ...photos[scored.length], detections: found });
      onProgress?.({ stage: `${scored.length} of ${photos.length} images`, fraction: scored.length / photos.length });
    }
  } finally {
    pool.close();
  }
  return scored;
}
