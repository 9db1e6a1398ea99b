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
  let seen = groups.map((): { window: Box; head: number; headOf: (head: number) => NetworkPrediction }[] => []);

  const extractorOf =
    ({ group, head }: { group: number; head: number }): Extractor =>
    (image, window, { mirrored, isRough }) => {
      const earlier = isRough
        ? seen[group].find((other) => other.head !== head && boxOverlap(other.window, window) > SAME_WINDOW_OVERLAP)
        : undefined;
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
