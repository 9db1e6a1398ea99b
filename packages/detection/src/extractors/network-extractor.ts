import {
  createNetworkReader,
  type NetworkModel,
  type NetworkPrediction,
  shareTrunk,
} from '@viewsphere/appearance/internal';
import { type Box, boxOverlap } from '@viewsphere/core';
import type { Extractor } from './extractor.ts';

export interface NetworkExtractors {
  /** One for each model that has a network. */
  readonly extractors: readonly (Extractor | undefined)[];
  /** Drops what is remembered of the last image. */
  forget(): void;
}

/** The network corrects a window that is this far off about as well as the class's own. */
const SAME_WINDOW_OVERLAP = 0.55;
/** A window that is further off can still rule an object out, if its log-odds of one nearby are this low. */
const DISMISSAL = { overlap: 0.2, logOdds: -5 };

/** A window that the trunk has run on for one class. */
interface SeenWindow {
  readonly window: Box;
  readonly head: number;
  readonly headOf: (head: number) => NetworkPrediction;
}

/** Another class's window that can stand in for this one. */
function findStandIn(seen: readonly SeenWindow[], window: Box, head: number): SeenWindow | undefined {
  const near = seen.filter((other) => other.head !== head && boxOverlap(other.window, window) > DISMISSAL.overlap);
  return (
    near.find((other) => boxOverlap(other.window, window) > SAME_WINDOW_OVERLAP) ??
    near.find((other) => other.headOf(head).near < DISMISSAL.logOdds)
  );
}

/** Classes that share a trunk run it once for windows that they nearly share. */
export function createNetworkExtractors(networks: readonly (NetworkModel | undefined)[]): NetworkExtractors {
  const groups: NetworkModel[][] = [];
  const places = networks.map((network) => {
    if (!network) return undefined;
    const known = groups.findIndex(([first]) => shareTrunk(first, network));
    const group = known >= 0 ? known : groups.push([]) - 1;
    return { group, head: groups[group].push(network) - 1 };
  });
  const readers = groups.map(createNetworkReader);
  let seen = groups.map((): SeenWindow[] => []);

  const extractorOf =
    ({ group, head }: { group: number; head: number }): Extractor =>
    (image, window, { mirrored, isRough }) => {
      const earlier = isRough ? findStandIn(seen[group], window, head) : undefined;
      const headOf = earlier?.headOf ?? readers[group](image, window, mirrored);
      if (isRough && !earlier && groups[group].length > 1) seen[group].push({ window, head, headOf });
      const { near, tight, harmonics, ...place } = headOf(head);
      // Background, and an object unlike any that was learnt, give a flat azimuth.
      const peak = Math.log(1e-3 + Math.hypot(...harmonics));
      return { extractor: 'network', ...place, cues: { near, tight, peak }, azimuth: harmonics };
    };
  return {
    extractors: places.map((place) => place && extractorOf(place)),
    forget() {
      seen = groups.map(() => []);
    },
  };
}
