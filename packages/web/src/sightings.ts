import type { Found } from './finding/found.ts';

/** An object in a session's frame. */
export interface Sighting extends Found {
  /** Numbers the copies in sight from 0, within each name. A copy keeps its number, and frees it when it is lost. */
  readonly copy: number;
}

/** Matches a frame's objects to the last frame's, by name and id. Those in sight longest come first. */
export function numberCopies(before: readonly Sighting[], now: readonly Found[]): Sighting[] {
  const unmatched = [...now];
  const sightings: Sighting[] = [];
  for (const old of before) {
    const at = unmatched.findIndex(({ name, id }) => name === old.name && id === old.id);
    if (at >= 0) sightings.push({ ...unmatched.splice(at, 1)[0], copy: old.copy });
  }
  for (const object of unmatched) {
    const taken = new Set(sightings.filter(({ name }) => name === object.name).map(({ copy }) => copy));
    let copy = 0;
    while (taken.has(copy)) copy++;
    sightings.push({ ...object, copy });
  }
  return sightings;
}

/**
 * Turns each frame's sightings into events, so that every `found` gets one `lost`. A listener may call it again, as by
 * stopping the session, and what was left of the earlier frame is then dropped.
 */
export function createAnnouncer(emit: (name: 'found' | 'updated' | 'lost', sighting: Sighting) => unknown) {
  const announced = new Map<string, Sighting>();
  let latest: unknown;
  return (sightings: readonly Sighting[]): void => {
    const inSight = new Map(sightings.map((one) => [`${one.copy} ${one.id} ${one.name}`, one]));
    latest = inSight;
    for (const [key, last] of announced) {
      if (latest === inSight && !inSight.has(key) && announced.delete(key)) emit('lost', last);
    }
    for (const [key, sighting] of inSight) {
      if (latest !== inSight) return;
      const isNew = !announced.has(key);
      announced.set(key, sighting);
      if (isNew) emit('found', sighting);
      if (latest === inSight) emit('updated', sighting);
    }
  };
}
