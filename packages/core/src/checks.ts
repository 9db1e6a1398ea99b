import { InputError } from './errors.ts';
import { quote } from './wording.ts';

export function checkInteger(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new InputError(`${name} must be a whole number ${range}, not ${quote(value)}`);
}

export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0))
    throw new InputError(`${name} must be a number above 0, not ${quote(value)}`);
}

/** Below this length, making a view costs more than it saves. */
const LONG = 1024;

/** Checks the floats' bits. The loop sees only one kind of array, so the engine keeps it optimised. */
function areFiniteFloats({ buffer, byteOffset, length }: Float32Array): boolean {
  const bits = new Int32Array(buffer, byteOffset, length);
  let overflow = 0;
  // Adding 1 to an exponent that is all ones carries into the sign.
  for (let i = 0; i < bits.length; i++) overflow |= ((bits[i] & 0x7f800000) + 0x00800000) | 0;
  return overflow >= 0;
}

/** Goes by the type's name, because `instanceof` fails on arrays from another realm. */
export function isFloat32Array(values: unknown): values is Float32Array {
  return (values as Float32Array | undefined)?.[Symbol.toStringTag] === 'Float32Array';
}

export function checkFinite(name: string, values: ArrayLike<number>): void {
  if (values?.length === undefined) throw new InputError(`${name} must be a list of numbers, not ${quote(values)}`);
  if (values.length > LONG && isFloat32Array(values) && areFiniteFloats(values)) return;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) throw new InputError(`${name} holds ${quote(values[i])} at position ${i}`);
  }
}

/** Fills in an options object. An option set to `undefined` takes its default too. */
export function withDefaults<Defaults extends object, Given extends object>(
  defaults: Defaults,
  given: Given | undefined,
): Defaults & Omit<Given, keyof Defaults> {
  const filled = { ...defaults } as Record<string, unknown>;
  // Estimators call this in every frame of a video, where a list of entries costs as much as a small fit.
  for (const key of Object.keys(given ?? {})) {
    const value = (given as Record<string, unknown>)[key];
    if (value !== undefined) filled[key] = value;
  }
  return filled as Defaults & Given;
}
