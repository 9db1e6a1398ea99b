import { InputError } from '@viewsphere/core';
import { checkInteger, checkPositive, floatVectors, withDefaults } from '@viewsphere/core/internal';
import { DESCRIPTOR_BYTES, nearestByDistance, nearestByHamming } from '@viewsphere/kernels';
import type { Keypoints } from './keypoints.ts';

export interface MatchOptions {
  /**
   * A match is kept if its distance is at most this share of the runner-up's. 1 keeps them all. Among keypoints, the same
   * corner at another scale is no runner-up (Mishkin, Matas and Perdoch 2015).
   */
  readonly ratio?: number;
  /** Keeps a match only if each of its two descriptors is the other's nearest. */
  readonly crossCheck?: boolean;
}

export const MATCH_DEFAULTS: Required<MatchOptions> = { ratio: 0.8, crossCheck: false };

export interface Match {
  /** Positions in the two lists of descriptors. */
  readonly from: number;
  readonly to: number;
  /** How many of the 256 bits differ or, for vectors, their Euclidean distance. */
  readonly distance: number;
}

/** What `detectKeypoints` gives, or only its 32-byte descriptors. */
export type BinaryDescriptors = Uint8Array | (Pick<Keypoints, 'descriptors'> & Partial<Keypoints>);

/** What `denseDaisy` gives, any other vectors one after another, or a list of vectors. */
export type VectorDescriptors =
  { readonly values: ArrayLike<number>; readonly dimensions: number } | readonly ArrayLike<number>[];

/** Two lists of descriptors of `length` values each, and the search that gives three numbers for each query. */
interface Lists<List> {
  readonly from: List;
  readonly to: List;
  readonly length: number;
  findNearest(queries: List, targets: List): ArrayLike<number>;
}

const areVectors = (given: unknown): given is VectorDescriptors =>
  Array.isArray(given) ? typeof given[0] !== 'number' : (given as { dimensions?: number })?.dimensions !== undefined;

function bytesOf(given: BinaryDescriptors): Uint8Array {
  const bytes = (given as { descriptors?: Uint8Array })?.descriptors;
  // Keypoints that have been through JSON hold a plain list.
  return Array.isArray(bytes) ? Uint8Array.from(bytes) : (bytes ?? (given as Uint8Array));
}

/** Keypoints within this many pixels of their level are one corner. */
const SAME_CORNER_PIXELS = 3;

function binaryLists(from: BinaryDescriptors, to: BinaryDescriptors): Lists<Uint8Array> {
  const { points, scales } = (to ?? {}) as Partial<Keypoints>;
  const places =
    points &&
    scales &&
    new Float32Array(3 * scales.length).map((_, at) => {
      const [i, field] = [Math.floor(at / 3), at % 3];
      return field < 2 ? points[2 * i + field] : SAME_CORNER_PIXELS * scales[i];
    });
  const targets = bytesOf(to);
  return {
    from: bytesOf(from),
    to: targets,
    length: DESCRIPTOR_BYTES,
    findNearest: (queries, among) => nearestByHamming(queries, among, among === targets ? places : undefined),
  };
}

function vectorLists(from: unknown, to: unknown): Lists<Float32Array> {
  const lists = [from, to]
    .filter(areVectors)
    .map((given) => ('dimensions' in given ? given : { values: given, dimensions: given[0]?.length }));
  // An empty list fits any length.
  const [dimensions = 1, ...others] = new Set(lists.flatMap((list) => list.dimensions ?? []));
  if (lists.length < 2 || others.length > 0)
    throw new InputError('both lists of descriptors must be of one kind and length');
  const [a, b] = lists.map(({ values }) => floatVectors('the descriptors', values, dimensions));
  return { from: a, to: b, length: dimensions, findNearest: (one, other) => nearestByDistance(one, other, dimensions) };
}

/** Only the targets that were matched are searched back from. */
function keepMutual<List extends Uint8Array | Float32Array>(matches: Match[], lists: Lists<List>): Match[] {
  const { from, to, length, findNearest } = lists;
  const matched = [...new Set(matches.map((match) => match.to))];
  const queries = to.slice(0, matched.length * length) as List;
  for (const [i, target] of matched.entries())
    queries.set(to.subarray(target * length, (target + 1) * length), i * length);
  const back = findNearest(queries, from);
  const partners = new Map(matched.map((target, i) => [target, back[3 * i]]));
  return matches.filter((match) => partners.get(match.to) === match.from);
}

function matchLists<List extends Uint8Array | Float32Array>(lists: Lists<List>, options?: MatchOptions): Match[] {
  const { ratio, crossCheck } = withDefaults(MATCH_DEFAULTS, options);
  checkPositive('ratio', ratio);
  const nearest = lists.findNearest(lists.from, lists.to);
  const matches: Match[] = [];
  for (let at = 0; at < nearest.length; at += 3) {
    if (nearest[at] < 0 || nearest[at + 1] > ratio * nearest[at + 2]) continue;
    matches.push({ from: at / 3, to: nearest[at], distance: nearest[at + 1] });
  }
  return crossCheck ? keepMutual(matches, lists) : matches;
}

/**
 * Matches each descriptor to its nearest in another list: keypoints by Hamming distance, and DAISY descriptors or any
 * other vectors by Euclidean distance. Every pair is compared.
 *
 * @example
 * const [a, b] = [detectKeypoints(left), detectKeypoints(right)];
 * const { from, to } = matchedPoints(matchDescriptors(a, b, { crossCheck: true }), a, b);
 * const found = estimateHomography(from, to); // From @viewsphere/pose.
 */
export function matchDescriptors(from: BinaryDescriptors, to: BinaryDescriptors, options?: MatchOptions): Match[];
/** As above, for what `denseDaisy` gives, or for lists of vectors. */
export function matchDescriptors(from: VectorDescriptors, to: VectorDescriptors, options?: MatchOptions): Match[];
export function matchDescriptors(
  from: BinaryDescriptors | VectorDescriptors,
  to: BinaryDescriptors | VectorDescriptors,
  options?: MatchOptions,
): Match[] {
  if (areVectors(from) || areVectors(to)) return matchLists(vectorLists(from, to), options);
  return matchLists(binaryLists(from, to), options);
}

/** Keypoints or DAISY descriptors, of which only the places are needed, as x and y in turn. */
export interface Located {
  readonly points: ArrayLike<number>;
}

/** The two ends of each match, as x and y in turn, which is what the estimators of `@viewsphere/pose` take. */
export function matchedPoints(
  matches: readonly Pick<Match, 'from' | 'to'>[],
  from: Located,
  to: Located,
): { from: Float32Array; to: Float32Array } {
  const gather = (located: Located, end: 'from' | 'to'): Float32Array => {
    if (!located?.points) throw new InputError(`${end} must be what detectKeypoints or denseDaisy gives`);
    const { points } = located;
    const name = `a match's "${end}"`;
    const gathered = new Float32Array(2 * matches.length);
    for (const [i, { [end]: index }] of matches.entries()) {
      checkInteger(name, index, 0, points.length / 2 - 1);
      gathered[2 * i] = points[2 * index];
      gathered[2 * i + 1] = points[2 * index + 1];
    }
    return gathered;
  };
  return { from: gather(from, 'from'), to: gather(to, 'to') };
}
