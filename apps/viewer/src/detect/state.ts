import { computed, effect, signal, untracked } from '@preact/signals';
import type { Size } from '@viewsphere/core';
import { DETECTOR_DEFAULTS, type Detection } from '@viewsphere/detection';
import { createFeedPlayer, type FeedPlayer, openVideo } from '../media/feed.ts';
import { type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { decodePhoto, type Picture, thumbnailOf } from '../media/photo.ts';
import { classModel, type Model, takeModels } from '../shell/models.ts';
import { attempt, messageOf } from '../shell/status.ts';
import { samples, vision } from '../workers/clients.ts';

/** What one search found, at any score. */
export interface Search extends Size {
  readonly found: readonly Detection[];
  readonly milliseconds?: number;
  readonly timeSeconds?: number;
  readonly error?: string;
}

export interface Photo extends OpenedFile {
  readonly thumbnail?: ImageBitmap;
  readonly search?: Search;
  readonly searchedWith?: Model;
}

/** A camera may run for days, so only this many of its latest frames are kept for download. */
const MAX_KEPT_FRAMES = 10_000;

export const threshold = signal(DETECTOR_DEFAULTS.threshold);
export const photos = signal<readonly Photo[]>([]);
export const photoIndex = signal(0);
export const chosen = signal(0);
/** The latest frame of a feed, with its own results, so that the boxes never lag behind the picture. */
export const frame = computed(() => player.shown.value);
export const frameSearches: Search[] = [];
const photoPicture = signal<{ file: File; picture: Picture } | undefined>(undefined);
const shownFile = computed((): File | undefined => photos.value[photoIndex.value]?.file);

export const picture = computed(
  () =>
    frame.value?.picture ?? (photoPicture.value?.file === shownFile.value ? photoPicture.value?.picture : undefined),
);
export const search = computed(() => frame.value?.result ?? currentSearch(photos.value[photoIndex.value]));
export const detections = computed(() => aboveThreshold(search.value));

export function currentSearch(photo: Photo | undefined): Search | undefined {
  return photo?.searchedWith === classModel.value ? photo?.search : undefined;
}

export function aboveThreshold(result: Search | undefined): Detection[] {
  return result?.found.filter(({ score }) => score >= threshold.value) ?? [];
}

async function searchPicture(model: Model | undefined, given: Picture): Promise<Search> {
  const { width, height, timeSeconds } = given;
  const result = model ? await vision.detect((await model.load()).id, given) : { found: [] };
  return { width, height, timeSeconds, ...result };
}

export const player: FeedPlayer<Search> = createFeedPlayer('detect', {
  async search(next, feed) {
    const result = await searchPicture(classModel.value, next);
    if (player.feed.value !== feed) return result;
    // After seeking back, what follows is found again.
    while ((frameSearches.at(-1)?.timeSeconds ?? -1) >= (result.timeSeconds ?? 0)) frameSearches.pop();
    if (frameSearches.push(result) > MAX_KEPT_FRAMES && !feed.isFile) frameSearches.shift();
    return result;
  },
  onStart: closeFeed,
});

export function closeFeed(): void {
  player.stop();
  frameSearches.length = 0;
}

async function searchPhoto(photo: Photo, model: Model): Promise<Photo> {
  try {
    const decoded = await decodePhoto(photo.file);
    const [thumbnail, result] = await Promise.all([thumbnailOf(decoded), searchPicture(model, decoded)]);
    decoded.bitmap.close();
    return { ...photo, thumbnail, search: result, searchedWith: model };
  } catch (error) {
    return { ...photo, search: { width: 0, height: 0, found: [], error: messageOf(error) }, searchedWith: model };
  }
}

let isSearching = false;

/** One photo at a time, the one on show first, so that memory does not grow with their number. */
async function searchWaitingPhotos(): Promise<void> {
  isSearching = true;
  for (let model = classModel.value; model; model = classModel.value) {
    const next = [photos.value[photoIndex.value], ...photos.value].find((photo) => photo && !currentSearch(photo));
    if (!next) break;
    const done = await searchPhoto(next, model);
    photos.value = photos.value.map((photo) => (photo === next ? done : photo));
  }
  isSearching = false;
}

effect(() => {
  const isWaiting = !photos.value.every(currentSearch) && classModel.value;
  if (isWaiting && !isSearching) untracked(() => attempt('Searching', searchWaitingPhotos));
});

effect(() => {
  const file = shownFile.value;
  chosen.value = 0;
  if (!file) return;
  const show = (decoded: Picture): void => {
    const stale = file === shownFile.value ? photoPicture.value?.picture : decoded;
    if (stale !== decoded) photoPicture.value = { file, picture: decoded };
    stale?.bitmap.close();
  };
  // Its search reports a photo that cannot be read.
  decodePhoto(file).then(show, () => {});
});

effect(() => {
  if (classModel.value) untracked(player.refresh);
});

export async function openForDetection(files: readonly OpenedFile[]): Promise<void> {
  const others = await takeModels(files);
  const [images, [video]] = [ofKind(others, 'image'), ofKind(others, 'video')];
  if (images.length === 0)
    return video ? player.watch(() => openVideo(video.file)) : refuse(others, 'a photo, a video or a .vsm model');
  closeFeed();
  photoIndex.value = photos.value.length;
  photos.value = [...photos.value, ...images];
}

export function openSample(): Promise<void> {
  return attempt('Rendering a street', async () => {
    const files = await samples.streets();
    await openForDetection(files.map((file) => ({ path: file.name, file })));
  });
}
