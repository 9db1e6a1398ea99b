// Reads work that was saved in the first format, which knew neither its folder nor its COCO file.

import type { Box, Size } from '@viewsphere/core';
import type { CocoAnnotation } from '@viewsphere/io/portable';
import type { SavedPhoto } from './merge.ts';
import { type LabelBox, newKey, type Project, type ProjectPhoto } from './project.ts';
import type { PhotoFile } from './saved-work.ts';

interface Box1 {
  readonly className: string;
  readonly box: Box;
  readonly azimuth?: number;
  readonly elevation?: number;
  readonly clear?: boolean;
  readonly ignored?: boolean;
  /** The annotation that it came from. */
  readonly original?: CocoAnnotation;
}

export interface Sheet1 extends Size {
  readonly boxes: readonly Box1[];
  readonly done: boolean;
  /** Every place at which the photo has had a box. */
  readonly seen: readonly string[];
}

/** The key of each photo's sheet. Only the later copies of one photo had their path in it. */
export function keysOfFormat1(photos: readonly PhotoFile[]): string[] {
  const seen = new Set<string>();
  return photos.map(({ path, file }) => {
    const plain = `sheet:${file.size}:${file.lastModified}:${file.name}`;
    const key = seen.has(plain) ? `${plain}:${path}` : plain;
    seen.add(key);
    return key;
  });
}

/** Rebuilds the file that the work was done on from the annotations and the places that the sheet remembers. */
export function upgradeSheet(sheet: Sheet1, photo: ProjectPhoto, { coco }: Project): SavedPhoto {
  const { categories } = coco.document;
  // The saved work has seen each of these boxes, so one that it no longer holds was removed by the user.
  const known = new Set(photo.boxes.filter(({ box }) => sheet.seen.includes(String(box))));
  const base: LabelBox[] = [];
  const boxes = sheet.boxes.map(({ original, clear, ...rest }): LabelBox => {
    const label = { ...rest, key: newKey(), obscured: clear === false };
    const filed =
      [...known].find(({ box }) => [label.box, original?.bbox].map(String).includes(String(box))) ??
      [...known].find(({ id }) => original && id === String(original.id));
    if (filed) known.delete(filed);
    if (original) {
      base.push({
        key: label.key,
        id: String(original.id),
        className: categories.find(({ id }) => String(id) === String(original.category_id))?.name ?? label.className,
        box: filed?.box ?? original.bbox,
        azimuth: original.attributes?.azimuth,
        elevation: original.attributes?.elevation,
        obscured: original.attributes?.clear === false,
        ignored: !!original.iscrowd,
      });
    } else if (filed) {
      base.push({ ...filed, key: label.key });
      return { ...label, azimuth: label.azimuth ?? filed.azimuth, elevation: label.elevation ?? filed.elevation };
    }
    return label;
  });
  const { width, height, done } = sheet;
  return {
    base: { boxes: [...base, ...known], isLabelled: photo.isLabelled },
    exports: [],
    sheet: { boxes, status: done ? 'done' : 'open', size: { width, height } },
  };
}
