// A class is 64 bytes: the likely value of each of a descriptor's 256 bits, then whether each is reliable.
// Its cost for a descriptor is 1 for each wrong unreliable bit and 4 for each wrong reliable one.

import { InputError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { bitsModule } from '../generated/bits.ts';
import { Kernel, withKernel } from '../kernel.ts';
import { DESCRIPTOR_BYTES } from './corners.ts';

export const CLASS_BYTES = 64;
const MAX_SAMPLES = 255;

function countRecords(name: string, bytes: Uint8Array, size: number): number {
  if (bytes?.BYTES_PER_ELEMENT === 1 && bytes.length % size === 0) return bytes.length / size;
  throw new InputError(`${name} must be a Uint8Array with ${size} bytes for each`);
}

function nearest(
  queries: Uint8Array,
  queryBytes: number,
  descriptors: Uint8Array,
  ranges?: Int32Array,
  places?: Float32Array,
): Int32Array {
  const count = countRecords('the queries', queries, queryBytes);
  const total = countRecords('the descriptors', descriptors, DESCRIPTOR_BYTES);
  if (
    ranges &&
    (ranges.length !== 2 * count || ranges.some((value, at) => value < 0 || (at % 2 === 0 && value >= total)))
  )
    throw new InputError('each query needs one range among the descriptors');
  if (places && places.length !== 3 * total) throw new InputError('each descriptor needs one place');
  return withKernel(bitsModule, (kernel) => {
    const results = kernel.allocate(12 * count);
    const blocks = kernel.allocate(64 * (total + 64));
    kernel.run.findNearest(
      kernel.put(queries),
      queryBytes,
      count,
      kernel.put(descriptors),
      total,
      blocks,
      results,
      ranges ? kernel.put(ranges) : 0,
      places ? kernel.put(places) : 0,
    );
    return kernel.read(results, new Int32Array(3 * count));
  });
}

/**
 * Three numbers for each query: the nearest descriptor (−1 if there is none), its distance, and the next distance. Given
 * `places`, which are x, y and a radius for each descriptor, the next is sought only away from the nearest.
 */
export function nearestByHamming(queries: Uint8Array, descriptors: Uint8Array, places?: Float32Array): Int32Array {
  return nearest(queries, DESCRIPTOR_BYTES, descriptors, undefined, places);
}

/**
 * Three numbers for each class: the cheapest descriptor (−1 if there is none), its cost, and the next cost. `ranges`
 * holds a first descriptor and a count for each, which may wrap round; the search then covers those and a few more.
 */
export function nearestToClasses(classes: Uint8Array, descriptors: Uint8Array, ranges?: Int32Array): Int32Array {
  return nearest(classes, CLASS_BYTES, descriptors, ranges);
}

/** Merges descriptors into the classes that own them (−1 for none). `reliableMajority` maps samples to votes needed. */
export function mergeDescriptors(
  descriptors: Uint8Array,
  owners: Int32Array,
  count: number,
  reliableMajority: (samples: number) => number,
): Uint8Array {
  const total = countRecords('the descriptors', descriptors, DESCRIPTOR_BYTES);
  if (owners.length !== total) throw new InputError(`${total} descriptors have ${owners.length} owners`);
  const limits = new Uint8Array(2 * count);
  for (const owner of owners) {
    if (owner < 0) continue;
    if (!(limits[2 * owner]++ < MAX_SAMPLES)) throw new InputError(`class ${owner} is unknown or has too many samples`);
  }
  for (let i = 0; i < count; i++) limits[2 * i + 1] = Math.min(MAX_SAMPLES, reliableMajority(limits[2 * i]));
  return withKernel(bitsModule, (kernel) => {
    const counters = kernel.zeros(256 * count);
    const classes = kernel.allocate(CLASS_BYTES * count);
    kernel.run.countBits(kernel.put(descriptors), kernel.put(owners), total, counters);
    kernel.run.mergeCounts(counters, kernel.put(limits), count, classes);
    return kernel.read(classes, new Uint8Array(CLASS_BYTES * count));
  });
}

/**
 * Two numbers for each descriptor: its best class (−1 if it met none), and that class's ceiling less its cost.
 * Classes in the range `skipped` are passed over.
 */
export type ClassSearch = (descriptors: Uint8Array, skipped?: readonly [from: number, to: number]) => Int32Array;

/** Hashes classes into one table for each list of bit positions. One empty list makes the search exhaustive. */
export function indexClasses(
  classes: Uint8Array,
  ceilings: Int16Array,
  keys: readonly (readonly number[])[],
  bucketLimit: number,
): ClassSearch {
  const count = countRecords('the classes', classes, CLASS_BYTES);
  const keyBits = keys[0]?.length;
  checkInteger('the bits in a key', keyBits, 0, 24);
  if (ceilings.length !== count) throw new InputError(`${count} classes have ${ceilings.length} ceilings`);
  if (keys.some((key) => key.length !== keyBits)) throw new InputError('all keys must have the same number of bits');
  const kernel = new Kernel(bitsModule);
  const [classesAt, ceilingsAt] = [kernel.put(classes), kernel.put(ceilings)];
  const positions = kernel.put(Uint8Array.from(keys.flat()));
  const tables = kernel.zeros(4 * keys.length * (2 ** keyBits + 1 + count));
  const index = [count, positions, keys.length, keyBits, tables] as const;
  kernel.run.buildIndex(classesAt, ...index);
  return (descriptors, skipped = [0, 0]) =>
    kernel.scoped(() => {
      const total = countRecords('the descriptors', descriptors, DESCRIPTOR_BYTES);
      const results = kernel.allocate(8 * total);
      kernel.run.searchIndex(
        kernel.put(descriptors),
        total,
        classesAt,
        ceilingsAt,
        ...index,
        bucketLimit,
        ...skipped,
        results,
        kernel.allocate(4 * (keys.length * (Math.min(bucketLimit, count) + 2) + 5)),
      );
      return kernel.read(results, new Int32Array(2 * total));
    });
}
