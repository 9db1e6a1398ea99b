// Which object an anchor is on.
import type { Pose } from '@viewsphere/core';
import type { Session, SessionFrame, Sighting } from '@viewsphere/web';

type Posed = Sighting & { readonly pose: Pose; readonly focalPixels: number };

/** Ordered by how long each has been in sight, the longest first. */
export function posedIn(frame?: SessionFrame): Posed[] {
  return frame?.sightings.filter((one): one is Posed => !!one.pose && !!one.focalPixels) ?? [];
}

/** The first posed sighting of this name and copy. Leaving either out matches any. */
export function sightingFor(frame: SessionFrame | undefined, name?: string, copy?: number): Posed | undefined {
  return posedIn(frame).find((one) => (name ?? one.name) === one.name && (copy ?? one.copy) === one.copy);
}

export interface PresenceListeners {
  onFound?(sighting: Sighting): void;
  onLost?(sighting: Sighting): void;
}

/**
 * Tells when an anchor with this name and copy gains an object, and when it has none left. Returns a function that ends
 * this, which counts as a loss, so that every find has one.
 */
export function watchPresence(
  session: Pick<Session, 'frame' | 'on'>,
  { name, copy }: { readonly name?: string; readonly copy?: number },
  listeners: PresenceListeners,
): () => void {
  let last: Sighting | undefined;
  function look(frame?: SessionFrame): void {
    const before = last;
    last = sightingFor(frame, name, copy);
    if (last && !before) listeners.onFound?.(last);
    if (before && !last) listeners.onLost?.(before);
  }
  look(session.frame);
  const stopLooking = session.on('frame', look);
  return () => {
    stopLooking();
    look();
  };
}
