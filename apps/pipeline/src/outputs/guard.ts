// The one rule for every file that a command writes.

import { InputError } from '@viewsphere/core';
import { checkOutput, lookAt } from '@viewsphere/io/internal/node';

/** What a job writes, and how to know it again. */
export interface OutputKind {
  /** Completes "it is not …". */
  readonly noun: string;
  /** Asked only of files that exist and are not empty. */
  isOwn(path: string): boolean;
}

export interface Protection {
  /** The files that the command reads. Not even `force` replaces them. */
  readonly inputs: readonly string[];
  readonly force?: boolean;
}

/** Whether replacing the path would lose anything. Devices and pipes hold nothing. */
export function holdsContent(path: string): boolean {
  const stats = lookAt(path);
  return stats?.isFile() === true && stats.size > 0;
}

export function refuseToReplace(path: string, cause: string): never {
  throw new InputError(`cannot write ${path}: ${cause}; choose another name, or add --force to replace it`);
}

/**
 * Throws unless each path is free or holds earlier output of the same kind, and can be written. Changes nothing.
 * Several paths must share one folder.
 */
export function guardOutput(output: string | readonly string[], kind: OutputKind, { inputs, force }: Protection): void {
  checkOutput(output, inputs);
  const foreign = force ? undefined : [output].flat().find((path) => holdsContent(path) && !kind.isOwn(path));
  if (foreign !== undefined) refuseToReplace(foreign, `it is not ${kind.noun}`);
}
