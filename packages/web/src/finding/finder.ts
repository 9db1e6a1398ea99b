import { InputError } from '@viewsphere/core';
import { naming, quote } from '@viewsphere/core/internal';
import trackingCode from '../embedded/tracking.js';
import type { Picture } from '../media/picture.ts';
import type { Found, KnownObject } from './found.ts';
import { type Remote, startWorker } from './remote.ts';
import { type LoadedTarget, loadTarget, type MeshFile, type Target } from './targets.ts';
import type { ClassWorker, MeshWorker, TrackingWorker } from './workers.ts';

export interface Finder {
  readonly objects: readonly KnownObject[];
  /** The picture stays open. Without a time it is a photo, which suits learnt objects and not classes. */
  find(picture: Picture): Promise<Found[]>;
}

/** A mesh takes much code and memory to learn, so it gets a worker of its own, only for as long as that takes. */
async function learnMesh(mesh: MeshFile, signal: AbortSignal): Promise<Uint8Array> {
  const { default: code } = await import('../embedded/meshes.js');
  const done = new AbortController();
  return startWorker<MeshWorker>(code, AbortSignal.any([signal, done.signal]))('learn', mesh).finally(() =>
    done.abort(),
  );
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
    if (target.kind === 'mesh') return tracking('addModel', await learnMesh(target, signal));
    if (target.kind !== 'picture') return tracking('addModel', target.bytes);
    const { name, bitmap, size } = target;
    return tracking('addPicture', name, { bitmap, width: bitmap.width, height: bitmap.height }, size);
  }

  const loading = await Promise.allSettled(targets.map(async (target) => loadTarget(target, signal)));
  const objects = new Map<string, KnownObject>();
  try {
    for (const outcome of loading) {
      if (outcome.status === 'rejected') throw outcome.reason;
      for (const object of await naming(outcome.value.label, () => add(outcome.value))) {
        if (objects.has(object.name)) throw new InputError(`two targets hold an object named ${quote(object.name)}`);
        objects.set(object.name, object);
      }
    }
  } finally {
    for (const outcome of loading) if ('value' in outcome && 'bitmap' in outcome.value) outcome.value.bitmap.close();
  }
  return {
    objects: [...objects.values()],
    find: async (picture) =>
      (await Promise.all([tracking?.('find', picture) ?? [], classes?.('find', picture) ?? []])).flat(),
  };
}
