import { effect, signal, untracked } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import type { TrackedObject } from '@viewsphere/tracking';
import type { Object3D } from 'three';
import { createFeedPlayer, type FeedPlayer, openSampleClip, openVideo } from '../media/feed.ts';
import { type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { copyOf, decodePhoto, type Picture, pictureOf } from '../media/photo.ts';
import { takeModels } from '../shell/models.ts';
import { attempt } from '../shell/status.ts';
import { samples, vision } from '../workers/clients.ts';
import { readOrnament } from './ornament.ts';
import { addViews, isLearning, reports } from './shelf.ts';

/** A frame or photo with its own results, so that nothing drawn on it lags behind. */
export interface Shot {
  readonly picture: Picture;
  readonly found: readonly TrackedObject[];
  readonly milliseconds: number;
}

const SAMPLE_NAME = 'sample box';

export const shot = signal<Shot | undefined>(undefined);
/** Photos to learn from or to search, when no feed is playing. */
export const photos = signal<readonly OpenedFile[]>([]);
export const photoIndex = signal(0);
/** A picture that is held still while a box is drawn on it. */
export const held = signal<{ picture: Picture; box?: Box; isAdjustable?: boolean } | undefined>(undefined);
/** The object that new views are added to. */
export const objectName = signal('object');
export const ornament = signal<{ name: string; object: Object3D } | undefined>(undefined);

async function show(picture: Picture, isWanted: () => boolean): Promise<void> {
  // While the worker learns, the picture goes on without it.
  const result =
    isLearning.peek() || reports.peek().length === 0 ? { found: [], milliseconds: 0 } : await vision.track(picture);
  if (!isWanted()) return picture.bitmap.close();
  shot.value?.picture.bitmap.close();
  shot.value = { picture, ...result };
}

export const player: FeedPlayer = createFeedPlayer('track', closeSource, (picture, feed) =>
  show(picture, () => player.feed.value === feed),
);

export function closeSource(): void {
  player.stop();
  [shot.value, held.value, photos.value, photoIndex.value] = [undefined, undefined, [], 0];
}

export async function holdPicture(): Promise<Picture | undefined> {
  return shot.value && copyOf(shot.value.picture);
}

export function learnHeldView(): void {
  const { picture, box } = held.value ?? {};
  held.value = undefined;
  if (picture && box) addViews(objectName.value, [{ picture, box }]);
}

export async function openSample(): Promise<void> {
  if (!reports.value.some(({ name }) => name === SAMPLE_NAME)) {
    const views = (await attempt('Rendering the sample', () => samples.targetViews())) ?? [];
    const sources = views.map(async ({ image, box }) => ({ picture: pictureOf(await createImageBitmap(image)), box }));
    await addViews(SAMPLE_NAME, await Promise.all(sources));
  }
  objectName.value = SAMPLE_NAME;
  await player.watch(openSampleClip);
}

export async function openForTracking(files: readonly OpenedFile[]): Promise<void> {
  const others = await takeModels(files);
  const [images, [video], [mesh]] = [ofKind(others, 'image'), ofKind(others, 'video'), ofKind(others, 'mesh')];
  if (mesh) {
    await attempt(`Reading ${mesh.path}`, async () => {
      ornament.value = { name: mesh.path, object: await readOrnament(mesh.file) };
    });
  }
  if (video) {
    await player.watch(() => openVideo(video.file));
  } else if (images.length > 0) {
    closeSource();
    photos.value = images;
  } else if (!mesh) refuse(others, 'a photo, a video, a GLB or a .vsm model');
}

// A photo, or a paused video, is searched again whenever the shelf has changed.
effect(() => {
  const photo: OpenedFile | undefined = photos.value[photoIndex.value];
  if (isLearning.value) return;
  if (!photo) return untracked(player.refresh);
  const isWanted = (): boolean => photos.value[photoIndex.value] === photo;
  untracked(() => attempt('Searching', async () => show(await decodePhoto(photo.file), isWanted)));
});
