import { naming } from '@viewsphere/core/internal';
import { readImage, readVideo } from '@viewsphere/io';
import { createLearner, type InstanceModel, type LearnOptions } from '@viewsphere/tracking';
import { learnDesign } from './designs.ts';
import type { Subject } from './subjects.ts';

/** Where a view came from. */
export interface Origin {
  readonly path: string;
  readonly frame?: number;
}

export interface Learnt {
  readonly model: InstanceModel;
  readonly origins: Origin[];
  readonly notes: string[];
}

/** Losing the object for more than this share of a walk-around is worth telling. */
const NOTABLE_LOSS = 0.2;

export async function learnSubject({ name, sources, design }: Subject, options: LearnOptions): Promise<Learnt> {
  if (design) return { ...(await learnDesign(name, design, options)), origins: [] };
  const learner = createLearner(name, {
    ...options,
    // Only the linking stage is passed on: the learner does not know how many views are still to come.
    onProgress: (progress) => progress.stage === 'linking views' && options.onProgress?.(progress),
  });
  const origins: Origin[] = [];
  const notes: string[] = [];
  for (const [done, { path, isVideo, box, maskPath }] of sources.entries()) {
    const show = (share: number): void =>
      options.onProgress?.({ stage: `learning ${name}`, fraction: (done + share) / sources.length / 2 });
    if (!isVideo) {
      const image = await readImage(path, { pixels: 'rgba' });
      const mask = maskPath === undefined ? undefined : await readImage(maskPath, { pixels: 'rgba' });
      naming(path, () => learner.addView({ image, box, mask, focalPixels: options.focalPixels ?? image.focalPixels }));
      origins.push({ path });
      show(1);
      continue;
    }
    const advance = learner.walkAround(box);
    let [frames, lost] = [0, 0];
    for await (const frame of readVideo(path, { pixels: 'yuv', reuse: true })) {
      frames++;
      if (!naming(path, () => advance(frame, frame.timeSeconds))) lost++;
      if (learner.viewCount > origins.length) origins.push({ path, frame: frame.index });
      show(Math.min(1, frame.timeSeconds / (frame.video.durationSeconds ?? Infinity)));
    }
    if (lost > NOTABLE_LOSS * frames)
      notes.push(
        `${path}: the object was lost in ${lost} of ${frames} frames; keep it in sight and turn it more slowly`,
      );
  }
  return { model: learner.finish(), origins, notes };
}

export function start(options: LearnOptions) {
  return (subject: Subject) => learnSubject(subject, options);
}
