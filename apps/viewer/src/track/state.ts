// What Learn and track shows: a feed or one of some photos, and perhaps a picture that is held still for a box.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import type { Sighting } from '@viewsphere/web';
import { numberCopies } from '@viewsphere/web/internal';
import { createFeedPlayer, openSampleClip, openVideo } from '../media/feed.ts';
import { type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { copyOf, decodePhoto, type Picture } from '../media/photo.ts';
import { takeModels } from '../shell/models.ts';
import { attempt, messageOf, tell } from '../shell/status.ts';
import { samples } from '../workers/clients.ts';
import { attach } from './ornament.ts';
import { addMeshes, addSample, addView, learnt, select, shelf, whenLearnt } from './shelf.ts';

export interface Search {
  readonly sightings: readonly Sighting[];
  readonly milliseconds?: number;
}

/** A frame or photo with its own results, so that nothing drawn on it lags behind. */
export interface SearchedPicture {
  readonly picture: Picture;
  readonly result: Search;
}

export interface Held {
  /** A copy, which outlives the frame. */
  readonly picture: Picture;
  readonly box?: Box;
  /** Whether it waits to be confirmed, or else is learnt as soon as the mouse lets go. */
  readonly isAdjustable?: boolean;
}

const SAMPLE_NAME = 'sample box';
const NOTHING: Search = { sightings: [] };

async function search(picture: Picture, before: readonly Sighting[] = []): Promise<Search> {
  const { finder } = learnt.peek();
  const start = performance.now();
  // A finder that has been replaced drops the picture that it had.
  const found = await finder?.find(picture).catch((error) => {
    if (learnt.peek().finder === finder) throw error;
  });
  return found ? { sightings: numberCopies(before, found), milliseconds: performance.now() - start } : NOTHING;
}

export const player = createFeedPlayer<Search>('track', {
  async search(picture, { isFile }): Promise<Search> {
    // A camera's picture goes on while the worker learns. A file waits, so that none of it is missed.
    if (isFile) await whenLearnt();
    return search(picture, player.shown.peek()?.result.sightings);
  },
  onStart: () => showPhotos([]),
});

/** Photos to learn from or to search, when no feed is playing. */
export const photos = signal<readonly OpenedFile[]>([]);
export const photoIndex = signal(0);
const photo = computed((): OpenedFile | undefined => photos.value[photoIndex.value]);
/** What is known of `photo`. Moving to another empties it at once. */
export const photoState = signal<{ readonly searched?: SearchedPicture; readonly error?: string }>({});

export const searched = computed((): SearchedPicture | undefined => player.shown.value ?? photoState.value.searched);
/** The photo or the feed that is on show. What was held or being drawn on one never reaches the next. */
const source = computed(() => player.feed.value ?? photo.value);
export const isActive = computed(() => source.value !== undefined);
export const held = signal<Held | undefined>(undefined);

function showPhotos(files: readonly OpenedFile[]): void {
  [photos.value, photoIndex.value] = [[], 0];
  photos.value = files;
}

export function closeSource(): void {
  player.stop();
  showPhotos([]);
}

export function release(): void {
  held.peek()?.picture.bitmap.close();
  held.value = undefined;
}

source.subscribe(release);

/** Holds the picture still, unless one is held already. Resolves to whether one is. */
export async function hold(settings?: Omit<Held, 'picture'>): Promise<boolean> {
  const [from, shown] = [source.value, searched.value];
  if (!held.value && shown) {
    const picture = await copyOf(shown.picture);
    if (source.value === from && !held.value) held.value = { picture, ...settings };
    else picture.bitmap.close();
  }
  return held.value !== undefined;
}

export function setHeldBox(box: Box): void {
  if (held.value) held.value = { ...held.value, box };
}

/** Without loss, so that what is learnt is what was seen. */
async function asPng(bitmap: CanvasImageSource, width: number, height: number): Promise<File> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
  return new File([await canvas.convertToBlob()], 'the view');
}

/** Learns the held box, or with `isWhole` all of the picture on show. */
export async function learnView(isWhole = false): Promise<void> {
  const { picture, box } = held.value ?? { picture: searched.value?.picture };
  if (!picture || !(box || isWhole)) return;
  const file = photo.value?.file;
  // A view may be learnt again much later, when the user's file has moved.
  const saving = file
    ? file.arrayBuffer().then((bytes) => new File([bytes], file.name))
    : asPng(picture.bitmap, picture.width, picture.height);
  release();
  await attempt('Learning', async () => addView({ photo: await saving, box: isWhole ? undefined : box }));
}

export function openSample(): Promise<void> {
  return player.watch(async () => {
    if (!shelf.value.some(({ name }) => name === SAMPLE_NAME)) {
      const saved = (await samples.targetViews()).map(async ({ image, box }) => ({
        photo: await asPng(await createImageBitmap(image), image.width, image.height),
        box,
      }));
      const views = await Promise.all(saved);
      // A double click gets this far twice.
      if (!shelf.value.some(({ name }) => name === SAMPLE_NAME)) addSample(SAMPLE_NAME, views);
    }
    select();
    return openSampleClip();
  });
}

const isGltf = ({ path }: OpenedFile): boolean => /\.gl(b|tf)$/i.test(path);

export async function openForTracking(files: readonly OpenedFile[]): Promise<void> {
  const others = await takeModels(files);
  const [images, videos, meshes] = [ofKind(others, 'image'), ofKind(others, 'video'), ofKind(others, 'mesh')];
  // A glTF file is content for the objects, if there are any. Otherwise it is itself the object.
  const hasObjects = others.length < files.length || shelf.value.length > 0 || !meshes.every(isGltf);
  const content = hasObjects ? meshes.find(isGltf) : undefined;
  const objects = meshes.filter((mesh) => mesh !== content);
  if (objects.length > 0) addMeshes(objects, others);
  if (content) await attach(content);
  if (videos.length > 0) {
    // Images that come with a mesh may be its textures.
    const unopened = videos.length - 1 + (objects.length > 0 ? 0 : images.length);
    if (unopened > 0) tell(`Only ${videos[0].path} was opened, and not ${plural(unopened, 'other file')}.`);
    await player.watch(() => openVideo(videos[0].file));
  } else if (images.length > 0 && !(objects.length > 0 && isActive.value)) {
    player.stop();
    showPhotos(images);
  } else if (meshes.length === 0) refuse(others, 'a photo, a video, a mesh or a .vsm model');
}

const photoPicture = computed(() => photoState.value.searched?.picture);

effect(() => {
  const file = photo.value?.file;
  if (!file) return;
  let isWanted = true;
  decodePhoto(file).then(
    (picture) => {
      if (isWanted) photoState.value = { searched: { picture, result: NOTHING } };
      else picture.bitmap.close();
    },
    (error) => {
      if (isWanted) photoState.value = { error: messageOf(error) };
    },
  );
  return () => {
    isWanted = false;
    photoPicture.peek()?.bitmap.close();
    photoState.value = {};
  };
});

// A photo, or a paused video, is searched again whenever the model has changed.
effect(() => {
  const [picture, made] = [photoPicture.value, learnt.value];
  if (!picture) return untracked(player.refresh);
  attempt('Searching', async () => {
    const result = await search(picture);
    if (photoPicture.peek() === picture && learnt.peek() === made) photoState.value = { searched: { picture, result } };
  });
});
