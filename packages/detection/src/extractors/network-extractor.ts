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

/**
 * Other classes' windows rule an object out of one that they overlap by this much, if none of them gives it higher
 * log-odds than these. Where there may be an object, a class reads its own window, as it would alone.
 */
const DISMISSAL = { overlap: 0.3, logOdds: -4 };

/** A window that the trunk has run on for one class. */
interface SeenWindow {
  readonly window: Box;
  readonly head: number;
  readonly headOf: (head: number) => NetworkPrediction;
}

function findDismissal(seen: readonly SeenWindow[], window: Box, head: number): SeenWindow | undefined {
  const near = seen.filter((other) => other.head !== head && boxOverlap(other.window, window) > DISMISSAL.overlap);
  return near.every((other) => other.headOf(head).near < DISMISSAL.logOdds) ? near[0] : undefined;
}

/** Classes that share a trunk run it once for background that they share. */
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
      const earlier = isRough ? findDismissal(seen[group], window, head) : undefined;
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
