// Keeps the photo on the stage, and the model's proposals for it, up to date.

import { useSignalEffect } from '@preact/signals';
import { classKey } from '@viewsphere/io/internal';
import { checkPhotoSize } from '@viewsphere/io/portable';
import { decodePhoto, type Picture } from '../media/photo.ts';
import type { Model } from '../shell/models.ts';
import { attempt, messageOf } from '../shell/status.ts';
import { vision } from '../workers/clients.ts';
import type { LabelBox, ProjectPhoto } from './project.ts';
import { needsDirection } from './project.ts';
import { className, folder, index, isBlank, loaded, photo, picture, proposed, proposer, sheets } from './state.ts';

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

/** With `given`, the angles of those boxes; without, boxes too. */
async function propose(model: Model, shown: Picture, given?: readonly LabelBox[]): Promise<LabelBox[]> {
  const { id, names } = await model.load();
  if (className.peek() === 'object') className.value = names[0];
  const isOwn = (name: string): boolean => classKey(name) === classKey(names[0]);
  // Where the labels have no class of the model's name, the user chose it for whatever they have.
  const knowsClass = folder.peek()?.coco.categories.some(({ name }) => isOwn(name));
  const asked = given?.filter((label) => !knowsClass || isOwn(label.className)).map(({ box }) => box);
  const found = asked ? await vision.estimate(id, shown, asked) : (await vision.detect(id, shown)).found;
  return found
    .filter(({ score }) => asked || score >= PROPOSAL_THRESHOLD)
    .map(({ box, viewpoint }) => ({
      className: knowsClass ? names[0] : className.peek(),
      box: asked ? box : [Math.floor(box[0]), Math.floor(box[1]), Math.ceil(box[2]), Math.ceil(box[3])],
      azimuth: Math.round(viewpoint.azimuth) % 360,
      elevation: Math.round(viewpoint.elevation),
    }));
}

export function usePhotoAndProposals(): void {
  useSignalEffect(() => {
    const [wanted, file] = [photo.value, folder.value?.files[index.value]];
    if (!wanted || !file || loaded.peek()?.photo === wanted) return;
    load(wanted, file).then((result) => {
      const stale = photo.peek() === wanted ? loaded.peek() : result;
      if (stale !== result) loaded.value = result;
      stale?.picture?.bitmap.close();
    });
  });
  useSignalEffect(() => {
    const [model, shown, on] = [proposer.value, picture.value, photo.value];
    if (!model) proposed.value = undefined;
    if (!model || !shown || !on) return;
    const own = sheets.value[index.value]?.boxes ?? on.boxes;
    const given = isBlank.value ? undefined : own.filter(needsDirection);
    if (given?.length === 0) return;
    let isCurrent = true;
    attempt('Asking the model', async () => {
      await model.load();
      const boxes = isCurrent && (await propose(model, shown, given));
      if (boxes && isCurrent) proposed.value = { photo: on, boxes };
    });
    return () => {
      isCurrent = false;
    };
  });
}
