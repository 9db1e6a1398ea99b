import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { DETECTOR_DEFAULTS, type Detection } from '@viewsphere/detection';
import { createFeedPlayer, type Feed, type FeedPlayer, openCamera, openVideo } from '../media/feed.ts';
import { type OpenedFile, ofKind, refuse } from '../media/files.ts';
import { decodePhoto, type Picture, thumbnailOf } from '../media/photo.ts';
import { takeModels } from '../shell/models.ts';
import { attempt, attemptOnce, messageOf } from '../shell/status.ts';
import type { SearchPlan } from '../workers/class-search.ts';
import { samples, vision } from '../workers/clients.ts';
import { FrameLog } from './frame-log.ts';
import { isSetupFile, openSetupFile, prepare, type Setup, setup } from './setup.ts';
import { type Clip, claimName, type FrameSearch, type Photo, type Search, type Source, searchOf } from './sources.ts';

/** A camera may run for days, so only this many of its latest frames are kept for download. */
const MAX_CAMERA_FRAMES = 10_000;

export const threshold = signal(DETECTOR_DEFAULTS.threshold);
export const sources = signal<readonly Source[]>([]);
const shownName = signal<string | undefined>(undefined);
export const source = computed(() => sources.value.find(({ name }) => name === shownName.value));
export const photos = computed(() => sources.value.filter((one) => one.kind === 'photo'));
/** The result that the user has picked out: its id in a video, and otherwise its place in the list. */
export const picked = signal<{ id?: number; index: number } | undefined>(undefined);
/** Why a setup could not be loaded. It is no fault of any photo, so they wait for another try. */
const failure = signal<{ setupKey: string; message: string } | undefined>(undefined);
export const setupProblem = computed(() =>
  failure.value?.setupKey === setup.value.key ? failure.value.message : undefined,
);

const photoPicture = signal<{ file: File; picture: Picture } | undefined>(undefined);
const shownFile = computed(() => (source.value?.kind === 'photo' ? source.value.file : undefined));

export const picture = computed(
  () =>
    player.shown.value?.picture ??
    (photoPicture.value?.file === shownFile.value ? photoPicture.value?.picture : undefined),
);

export const search = computed((): Search | undefined => {
  const [frame, { key }] = [player.shown.value?.result, setup.value];
  return frame?.setupKey === key ? frame.search : searchOf(source.value, key);
});
export const detections = computed(() => aboveThreshold(search.value));
export const pickedDetection = computed(() => {
  const { id, index = -1 } = picked.value ?? {};
  return id === undefined ? detections.value[index] : detections.value.find((one) => one.id === id);
});

export function aboveThreshold(result: Search | undefined): Detection[] {
  return result?.found.filter(({ score }) => score >= threshold.value) ?? [];
}

/** Picks a result out, or lets go of it if it is picked. */
export function pick(detection: Detection | undefined): void {
  const isNew = detection && detection !== pickedDetection.value;
  picked.value = isNew ? { id: detection.id, index: detections.value.indexOf(detection) } : undefined;
}

async function planFor(wanted: Setup): Promise<SearchPlan | undefined> {
  if (failure.peek()?.setupKey === wanted.key) return undefined;
  try {
    return await prepare(wanted);
  } catch (error) {
    failure.value = { setupKey: wanted.key, message: messageOf(error) };
    return undefined;
  }
}

export function retry(): void {
  failure.value = undefined;
}

async function searchPicture(plan: SearchPlan, given: Picture): Promise<Search> {
  return { width: given.width, height: given.height, ...(await vision.detect(plan, given)) };
}

const clipOfFeed = new WeakMap<Feed, Clip>();
/** Counts the frames searched, since a clip's logs change in place. */
export const frameCount = signal(0);
let lastLog: FrameLog<FrameSearch> | undefined;

async function searchFrame(frame: Picture, feed: Feed): Promise<{ setupKey: string; search?: Search }> {
  const [wanted, { logs }] = [setup.peek(), clipOfFeed.get(feed) as Clip];
  const plan = await planFor(wanted);
  if (!plan) {
    if (feed.isFile) feed.video.pause();
    return { setupKey: wanted.key };
  }
  const log = logs.get(wanted.key) ?? new FrameLog<FrameSearch>(feed.isFile ? Infinity : MAX_CAMERA_FRAMES);
  logs.set(wanted.key, log);
  if (log !== lastLog) {
    log.interrupt();
    vision.forgetVideo();
  }
  lastLog = log;
  const logged = log.add({ ...(await searchPicture(plan, frame)), timeSeconds: frame.timeSeconds ?? 0 });
  frameCount.value++;
  return { setupKey: wanted.key, search: logged };
}

export const player: FeedPlayer<{ setupKey: string; search?: Search }> = createFeedPlayer('detect', {
  search: searchFrame,
  onStart(feed) {
    const clip = clipOfFeed.get(feed) as Clip;
    batch(() => {
      if (!sources.value.includes(clip)) sources.value = [...sources.value, clip];
      [shownName.value, picked.value, lastLog] = [clip.name, undefined, undefined];
    });
  },
});

function play(clip: Clip, open: () => Promise<Feed>): Promise<void> {
  return player.watch(async () => {
    const feed = await open();
    clipOfFeed.set(feed, clip);
    return feed;
  });
}

const takenNames = (): Set<string> => new Set(sources.value.map(({ name }) => name));

export function startCamera(): Promise<void> {
  return play({ kind: 'clip', name: claimName('Camera', takenNames()), logs: new Map() }, openCamera);
}

export async function show(next: Source | undefined): Promise<void> {
  if (next && next === source.value && player.feed.value) return;
  player.stop();
  [shownName.value, picked.value] = [next?.name, undefined];
  const file = next?.kind === 'clip' && next.file;
  if (file) await play(next, () => openVideo(file));
}

/** Closes the clip on show with its results, or else every photo. */
export function closeShown(): Promise<void> {
  const shown = source.value;
  sources.value = sources.value.filter((one) => (shown?.kind === 'clip' ? one !== shown : one.kind !== 'photo'));
  return show(sources.value.at(-1));
}

async function searchPhoto(photo: Photo, plan: SearchPlan): Promise<{ search: Search; thumbnail?: ImageBitmap }> {
  try {
    const decoded = await decodePhoto(photo.file);
    const work = Promise.all([photo.thumbnail ?? thumbnailOf(decoded), searchPicture(plan, decoded)]);
    const [thumbnail, search] = await work.finally(() => decoded.bitmap.close());
    return { thumbnail, search };
  } catch (error) {
    return { search: { width: 0, height: 0, found: [], error: messageOf(error) } };
  }
}

/** The one on show comes first. */
const waitingPhoto = computed(() =>
  [source.value, ...photos.value].find((one): one is Photo => one?.kind === 'photo' && !searchOf(one, setup.value.key)),
);
const isSearching = signal(false);

/** One photo at a time, so that memory does not grow with their number. */
async function searchWaitingPhotos(): Promise<void> {
  for (let photo = waitingPhoto.value; photo; photo = waitingPhoto.value) {
    const wanted = setup.value;
    const plan = await planFor(wanted);
    if (!plan) return;
    const { thumbnail, search } = await searchPhoto(photo, plan);
    const done = { ...photo, thumbnail, result: { setupKey: wanted.key, search } };
    sources.value = sources.value.map((one) => (one === photo ? done : one));
  }
}

effect(() => {
  if (!waitingPhoto.value || isSearching.value || setupProblem.value || setup.value.models.length === 0) return;
  isSearching.value = true;
  untracked(() => attempt('Searching', searchWaitingPhotos)).then(() => {
    isSearching.value = false;
  });
});

effect(() => {
  const file = shownFile.value;
  if (!file) return;
  const keep = (decoded: Picture): void => {
    const stale = file === shownFile.value ? photoPicture.value?.picture : decoded;
    if (stale !== decoded) photoPicture.value = { file, picture: decoded };
    stale?.bitmap.close();
  };
  // A photo that cannot be read is passed over here, since its search already reports it.
  decodePhoto(file).then(keep, () => {});
});

effect(() => {
  void setup.value;
  picked.value = undefined;
  if (!setupProblem.value) untracked(player.refresh);
});

export async function openForDetection(files: readonly OpenedFile[]): Promise<void> {
  const others = await takeModels(files);
  for (const file of others.filter(isSetupFile)) await attempt(`Loading ${file.path}`, () => openSetupFile(file));
  const [images, videos] = [ofKind(others, 'image'), ofKind(others, 'video')];
  const used = new Set([...images, ...videos, ...others.filter(isSetupFile)]);
  // A folder is expected to hold other things too.
  const unused = others.filter((one) => !used.has(one) && (!one.folderName || used.size === 0));
  refuse(unused, 'a photo, a video, a .vsm model or an ONNX detector');
  retry();
  const taken = takenNames();
  const added = [
    ...images.map(({ path, file }): Source => ({ kind: 'photo', name: claimName(path, taken), file })),
    ...videos.map(({ path, file }): Source => ({ kind: 'clip', name: claimName(path, taken), file, logs: new Map() })),
  ];
  if (added.length === 0) return;
  sources.value = [...sources.value, ...added];
  await show(added[0]);
}

export function openSample(): Promise<void> {
  return attemptOnce('Rendering a street', async () => {
    const files = await samples.streets();
    await openForDetection(files.map((file) => ({ path: file.name, file })));
  });
}
