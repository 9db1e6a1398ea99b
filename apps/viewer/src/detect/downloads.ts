import { CocoBuilder } from '@viewsphere/io/portable';
import { download } from '../media/files.ts';
import { aboveThreshold, currentSearch, frameSearches, photos, player, type Search } from './state.ts';

/** Each search so far, with the fields that say which picture it was of. */
function searches(): { name: string; place: object; search: Search }[] {
  const feed = player.feed.value;
  if (feed) {
    return frameSearches.map((search) => {
      const time = search.timeSeconds;
      return { name: `${feed.name}#t=${time}`, place: { time }, search };
    });
  }
  return photos.value.flatMap((photo) => {
    const search = currentSearch(photo);
    return search ? { name: photo.path, place: { image: photo.path }, search } : [];
  });
}

/** The same lines as the command writes. */
export function downloadJson(): void {
  const lines = searches().map(({ place, search }) => ({
    ...place,
    error: search.error,
    detections: aboveThreshold(search),
  }));
  download('detections.jsonl', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

export function downloadCoco(): void {
  const builder = new CocoBuilder();
  for (const { name, search } of searches().filter(({ search }) => !search.error)) {
    const image = builder.image(name, search);
    for (const detection of aboveThreshold(search)) builder.addDetection(image, detection);
  }
  download('detections.json', JSON.stringify(builder.document));
}
