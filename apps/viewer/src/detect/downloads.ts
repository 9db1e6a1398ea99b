import { CocoBuilder } from '@viewsphere/io/portable';
import { download } from '../media/files.ts';
import { setup } from './setup.ts';
import { type Search, searchOf } from './sources.ts';
import { aboveThreshold, photos, source } from './state.ts';

/** The searches of the clip on show, or else of all photos, with the fields that say which picture each was of. */
function searches(): { name: string; place: object; search: Search }[] {
  const [shown, { key }] = [source.value, setup.value];
  if (shown?.kind === 'clip') {
    return (shown.logs.get(key)?.frames ?? []).map((search) => {
      const time = search.timeSeconds;
      return { name: `${shown.name}#t=${time}`, place: { time }, search };
    });
  }
  return photos.value.flatMap((photo) => {
    const search = searchOf(photo, key);
    return search ? { name: photo.name, place: { image: photo.name }, search } : [];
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
