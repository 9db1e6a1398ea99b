// Adds what was learnt to the models among the inputs, and writes the result without losing an object.

import { ViewsphereError } from '@viewsphere/core';
import { naming, plural, quote } from '@viewsphere/core/internal';
import { checkOutput, writeFileAtomically } from '@viewsphere/io/internal/node';
import { describeModel, type InstanceModel, loadModel, saveModel } from '@viewsphere/tracking';
import { holdsContent, type Protection, refuseToReplace } from '../outputs/guard.ts';
import { lockOutput } from '../outputs/lock.ts';
import { readModelBytes } from '../shell/model-source.ts';

const LISTED_OBJECTS = 3;

export const readInstanceModel = (path: string): InstanceModel => naming(path, () => loadModel(readModelBytes(path)));

/** Throws if a model with objects of these names would take the place of anything else. */
export function guardModel(output: string, names: readonly string[], { inputs, force }: Protection): void {
  checkOutput(output, inputs);
  if (force || !holdsContent(output)) return;
  let old: InstanceModel;
  try {
    old = readInstanceModel(output);
  } catch (error) {
    if (!(error instanceof ViewsphereError)) throw error;
    refuseToReplace(output, 'it is not a model made by learn');
  }
  const kept = new Set(names);
  const lost = describeModel(old).objects.filter((name) => !kept.has(name));
  if (lost.length === 0) return;
  const listed = lost.slice(0, LISTED_OBJECTS).map(quote).join(', ') + (lost.length > LISTED_OBJECTS ? ', …' : '');
  refuseToReplace(
    output,
    `it would lose ${plural(lost.length, 'object')} (${listed}). To add to it, name it as an input too`,
  );
}

/**
 * Writes the model that `build` makes from the input models. If another run changes the output meanwhile, the model is
 * built again from what that run wrote.
 */
export async function writeModel<Built extends { readonly model: InstanceModel }>(
  output: string,
  build: () => Built,
  protection: Protection,
): Promise<Built & { readonly bytes: Uint8Array }> {
  const contentOfOutput = (): Uint8Array => (holdsContent(output) ? readModelBytes(output) : new Uint8Array());
  for (;;) {
    const before = contentOfOutput();
    const built = build();
    const bytes = saveModel(built.model);
    const lock = await lockOutput(output, { waits: true });
    try {
      if (Buffer.compare(before, contentOfOutput()) !== 0) continue;
      guardModel(output, describeModel(built.model).objects, protection);
      lock.confirm();
      writeFileAtomically(output, bytes);
      return { ...built, bytes };
    } finally {
      lock.release();
    }
  }
}
