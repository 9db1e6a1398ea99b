import { DIRECTIONS, type Label, type LabelledPhoto } from '@viewsphere/core';
import { azimuthSector, groupBy, plural } from '@viewsphere/core/internal';
import type { Annotations } from '@viewsphere/io';
import { classKey } from '@viewsphere/io/internal';
import { formatTable } from '../shell/messages.ts';

/** The photos of each class, with only that class's boxes, commonest class first. */
export function groupByClass(photos: readonly LabelledPhoto[]): Map<string, LabelledPhoto[]> {
  const boxes = photos.flatMap(({ source, labels }) => labels.map((label) => ({ source, labels: [label] })));
  const groups = [...groupBy(boxes, ({ labels }) => classKey(labels[0].className)).values()];
  return new Map(
    groups.sort((a, b) => b.length - a.length).map((members) => [members[0].labels[0].className, members]),
  );
}

export function summarise({ format, photos, coco }: Annotations): string[] {
  const background = photos.filter(({ labels }) => labels.length === 0).length;
  const rows = [...groupByClass(photos)].map(([name, members]) => {
    const labels = members.flatMap((member) => member.labels);
    const used = labels.filter(({ ignored }) => !ignored);
    const facing = (sector?: number): number =>
      used.filter(({ azimuthDegrees: a }: Label) => (a === undefined ? a : azimuthSector(a)) === sector).length;
    const unclear = used.filter(({ clear }) => clear === false).length;
    return [
      name,
      used.length,
      ...DIRECTIONS.map((_, sector) => facing(sector)),
      facing(),
      unclear,
      labels.length - used.length,
    ];
  });
  const boxes = plural(coco.annotations.length, 'box', 'boxes');
  return [
    `${format.toUpperCase()} annotations: ${boxes} on ${plural(photos.length, 'image')}, ${background} of them background`,
    ...formatTable([['class', 'boxes', ...DIRECTIONS, 'no azimuth', 'not clear', 'ignored'], ...rows]),
  ];
}
