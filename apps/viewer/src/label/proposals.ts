// Keeps the photo on the stage, and the model's proposals for it, up to date.

import { computed, untracked, useSignalEffect } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import { classKey } from '@viewsphere/io/internal';
import { checkPhotoSize } from '@viewsphere/io/portable';
import { decodePhoto, type Picture } from '../media/photo.ts';
import type { Model } from '../shell/models.ts';
import { attempt, messageOf } from '../shell/status.ts';
import { vision } from '../workers/clients.ts';
import { boxesOf, isBlank, propose } from './editor.ts';
import { type LabelBox, needsDirection, newKey, type ProjectPhoto } from './project.ts';
import { edit, loaded, photo, picture, session, spellingOf, UNNAMED_CLASS } from './state.ts';

const PROPOSAL_THRESHOLD = 0.5;

async function load(wanted: ProjectPhoto, file: File): Promise<NonNullable<typeof loaded.value>> {
  try {
    const decoded = await decodePhoto(file);
    const { width, height } = wanted.image ?? {};
    checkPhotoSize({ source: wanted.path, width, height, labels: wanted.boxes }, decoded);
    return { photo: wanted, picture: decoded };
  } catch (error) {
    return { photo: wanted, problem: messageOf(error) };
  }
}

const proposer = computed(() => session.value?.proposer);
const proposesForAll = computed(() => !!session.value?.proposesForAll);
/** The photo's boxes, unless nothing is known about it. */
const givenBoxes = computed(() => {
  const editor = session.value?.editor;
  return editor && !isBlank(editor) ? boxesOf(editor) : undefined;
});

const toWholePixels = ([x, y, width, height]: Box): Box => [
  Math.floor(x),
  Math.floor(y),
  Math.ceil(width),
  Math.ceil(height),
];

/** With `given`, the angles of those boxes; without, boxes too. A proposed box always has the model's own class. */
async function ask(model: Model, shown: Picture, given: readonly LabelBox[] | undefined): Promise<LabelBox[]> {
  const { id, names } = await model.load();
  const suits = ({ className }: LabelBox): boolean =>
    proposesForAll.peek() || className === UNNAMED_CLASS || classKey(className) === classKey(names[0]);
  const asked = given?.filter((label) => needsDirection(label) && suits(label)).map(({ box }) => box);
  if (asked?.length === 0 || picture.peek() !== shown) return [];
  const found = asked ? await vision.estimate(id, shown, asked) : (await vision.detect({ models: [id] }, shown)).found;
  return found
    .map(({ box, viewpoint }, i) => ({
      key: newKey(),
      className: spellingOf(names[0]),
      box: asked?.[i] ?? toWholePixels(box),
      azimuth: Math.round(viewpoint.azimuth) % 360,
      elevation: Math.round(viewpoint.elevation),
    }))
    .filter((_, i) => asked || found[i].score >= PROPOSAL_THRESHOLD);
}

export function usePhotoAndProposals(): void {
  useSignalEffect(() => {
    const [wanted, open] = [photo.value, session.peek()];
    if (!wanted || !open || loaded.peek()?.photo === wanted) return;
    load(wanted, open.files[open.editor.index].file).then((result) => {
      const stale = photo.peek() === wanted ? loaded.peek() : result;
      if (stale !== result) loaded.value = result;
      stale?.picture?.bitmap.close();
    });
  });
  // One model's answers must not stand while another is chosen.
  useSignalEffect(() => {
    void [proposer.value, proposesForAll.value];
    untracked(() => edit(propose, []));
  });
  useSignalEffect(() => {
    const [model, shown, given] = [proposer.value, picture.value, givenBoxes.value, proposesForAll.value];
    if (!model || !shown) return;
    let isCurrent = true;
    attempt('Asking the model', async () => {
      const found = await ask(model, shown, given);
      if (isCurrent) edit(propose, found);
    });
    return () => {
      isCurrent = false;
    };
  });
}
