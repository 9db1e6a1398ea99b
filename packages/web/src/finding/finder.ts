import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import trackingCode from '../embedded/tracking.js';
import type { Picture } from '../media/picture.ts';
import type { Found, KnownObject } from './found.ts';
import { type Remote, startWorker } from './remote.ts';
import { type LoadedTarget, loadTarget, type Target } from './targets.ts';
import type { ClassWorker, TrackingWorker } from './workers.ts';

export interface Finder {
  readonly objects: readonly KnownObject[];
  /** The picture stays open. Without a time it is a photo, independent of all others. */
  find(picture: Picture): Promise<Found[]>;
}

/** Learns or loads targets in the workers that they need, and no others. Aborting ends the workers. */
export async function createFinder(targets: readonly Target[], signal: AbortSignal): Promise<Finder> {
  let tracking: Remote<TrackingWorker> | undefined;
  let classes: Remote<ClassWorker> | undefined;

  async function add(target: LoadedTarget): Promise<KnownObject[]> {
    if (target.kind === 'class') {
      classes ??= startWorker((await import('../embedded/classes.js')).default, signal);
      return classes('addModel', target.bytes);
    }
    tracking ??= startWorker(trackingCode, signal);
    if (target.kind === 'mesh') throw new InputError('learn a mesh with `viewsphere learn`, and give the model');
    if (target.kind !== 'picture') return tracking('addModel', target.bytes);
    const { name, bitmap, size } = target;
    return tracking('addPicture', name, { bitmap, width: bitmap.width, height: bitmap.height }, size);
  }

  const loading = await Promise.allSettled(targets.map(async (target) => loadTarget(target, signal)));
  const objects: KnownObject[] = [];
  try {
    for (const outcome of loading) {
      if (outcome.status === 'rejected') throw outcome.reason;
      objects.push(...(await naming(outcome.value.label, () => add(outcome.value))));
    }
  } finally {
    for (const outcome of loading) if ('value' in outcome && 'bitmap' in outcome.value) outcome.value.bitmap.close();
  }
  return {
    objects,
    find: async (picture) =>
      (await Promise.all([tracking?.('find', picture) ?? [], classes?.('find', picture) ?? []])).flat(),
  };
}
