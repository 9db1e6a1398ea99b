import type { LabelledPhoto } from '@viewsphere/core';
import { type TrainingOptions, type TrainingResult, trainModel } from '@viewsphere/detection/training';
import { readImage } from '@viewsphere/io';
import { withProgress } from '../shell/progress.ts';
import { createPool } from '../workers/pool.ts';

/** Trains on photos that are files, and shows the progress. */
export async function trainOnThreads(
  photos: readonly LabelledPhoto[],
  options: Omit<TrainingOptions, 'loadImage'>,
  threads: number,
): Promise<TrainingResult> {
  const pool = createPool('train', undefined, threads);
  try {
    return await withProgress((onProgress) =>
      trainModel(photos, { ...options, loadImage: readImage, runTask: pool.run, onProgress }),
    );
  } finally {
    pool.close();
  }
}
