// A three-way merge of saved work with a COCO file that may have changed since: by hand, by another tool, or by being
// replaced with an export. What the file changed comes from the file, and the rest from the saved work.

import { boxOverlap } from '@viewsphere/core';
import { areSameBoxes, changedFields, type Filed, type LabelBox, type Sheet, sheetOf } from './project.ts';

export interface Export extends Filed {
  /** In milliseconds since 1970. It is the same for all photos of one export. */
  readonly time: number;
}

/** What is kept of one photo. */
export interface SavedPhoto {
  /** The file that the work was done on. */
  readonly base: Filed;
  /** Oldest first. Any of them may have replaced the file since. An export that changed nothing here is left out. */
  readonly exports: readonly Export[];
  readonly sheet?: Sheet;
}

export interface MergedPhoto extends SavedPhoto {
  /** The work as it was saved, if the file has changed it. */
  readonly unmerged?: Sheet;
  /** Both changed one value, and the file's was taken. */
  readonly hasConflict: boolean;
}

/** Other tools renumber annotations, so the same place counts for more than the same id. */
const SAME_ID = 0.5;
const SAME_CLASS = 0.01;
const MIN_MATCH_SCORE = 0.5;

function matchScore(a: LabelBox, b: LabelBox): number {
  const overlap = String(a.box) === String(b.box) ? 1 : boxOverlap(a.box, b.box);
  return overlap + (a.id !== undefined && a.id === b.id ? SAME_ID : 0) + (a.className === b.className ? SAME_CLASS : 0);
}

/** For each box that has one, its counterpart among `others`. The most alike are paired first. */
export function pairBoxes(boxes: readonly LabelBox[], others: readonly LabelBox[]): Map<LabelBox, LabelBox> {
  const candidates = boxes
    .flatMap((one) => others.map((other) => ({ one, other, score: matchScore(one, other) })))
    .filter(({ score }) => score >= MIN_MATCH_SCORE)
    .sort((a, b) => b.score - a.score);
  const pairs = new Map<LabelBox, LabelBox>();
  const taken = new Set<LabelBox>();
  for (const { one, other } of candidates) {
    if (pairs.has(one) || taken.has(other)) continue;
    pairs.set(one, other);
    taken.add(other);
  }
  return pairs;
}

function countDifferences(a: Filed, b: Filed): number {
  const pairs = [...pairBoxes(a.boxes, b.boxes)];
  const changed = pairs.flatMap(([one, other]) => changedFields(one, other)).length;
  return changed + a.boxes.length + b.boxes.length - 2 * pairs.length + Number(a.isLabelled !== b.isLabelled);
}

/** The time of the export that the file comes from, or 0 if from none. All photos decide it together. */
function findAncestorTime(files: readonly Filed[], saved: readonly (SavedPhoto | undefined)[]): number {
  const steps = new Map<number, number>();
  for (const [i, photo] of saved.entries()) {
    if (!photo?.exports.length) continue;
    const counts = [photo.base, ...photo.exports].map((version) => countDifferences(version, files[i]));
    for (const [k, { time }] of photo.exports.entries()) {
      steps.set(time, (steps.get(time) ?? 0) + counts[k + 1] - counts[k]);
    }
  }
  let [best, fewest, differences] = [0, 0, 0];
  for (const [time, step] of [...steps].sort(([a], [b]) => a - b)) {
    differences += step;
    if (differences <= fewest) [best, fewest] = [time, differences];
  }
  return best;
}

/** Gives the file's boxes the keys that they had in the ancestor, or else in the saved work. */
function recognise(file: Filed, ancestor: Filed, own: Sheet): Filed {
  const known = pairBoxes(file.boxes, ancestor.boxes);
  const drawnInBoth = pairBoxes(
    file.boxes.filter((label) => !known.has(label)),
    own.boxes.filter(({ key }) => !ancestor.boxes.some((label) => label.key === key)),
  );
  const boxes = file.boxes.map((label) => ({
    ...label,
    key: (known.get(label) ?? drawnInBoth.get(label) ?? label).key,
  }));
  return { boxes, isLabelled: file.isLabelled };
}

/** One box in the three versions, any of which may lack it. */
function mergeBox(old?: LabelBox, own?: LabelBox, filed?: LabelBox): { label?: LabelBox; isConflict: boolean } {
  const wasEdited = (label?: LabelBox): boolean => !!old && !!label && changedFields(old, label).length > 0;
  if (!filed) return { label: old ? undefined : own, isConflict: wasEdited(own) };
  if (!own) return { label: !old || wasEdited(filed) ? filed : undefined, isConflict: wasEdited(filed) };
  const start = old ?? { key: own.key, className: '', box: [0, 0, 0, 0] as const };
  const [corrected, edited] = [changedFields(start, filed), changedFields(start, own)];
  return {
    label: { ...own, id: filed.id, ...Object.fromEntries(corrected.map((field) => [field, filed[field]])) },
    isConflict: changedFields(own, filed).some((field) => corrected.includes(field) && edited.includes(field)),
  };
}

function mergePhoto(file: Filed, saved: SavedPhoto, ancestorTime: number): MergedPhoto {
  const ancestor = saved.exports.findLast(({ time }) => time <= ancestorTime) ?? saved.base;
  const own = sheetOf(saved.base, saved.sheet);
  const base = recognise(file, ancestor, own);
  const versions = [ancestor, own, base].map(({ boxes }) => new Map(boxes.map((label) => [label.key, label])));
  const keys = new Set([...own.boxes, ...base.boxes].map(({ key }) => key));
  const merged = [...keys].map((key) => mergeBox(...versions.map((version) => version.get(key))));
  const boxes = merged.flatMap(({ label }) => label ?? []);
  const hasConflict = merged.some(({ isConflict }) => isConflict);

  const wasWithdrawn = ancestor.isLabelled && !base.isLabelled;
  const needsLook = hasConflict || wasWithdrawn || boxes.some(({ key }) => !versions[1].has(key));
  const status = needsLook ? 'open' : own.status;
  const isFiled = areSameBoxes(boxes, base.boxes) && (status === sheetOf(base).status || (needsLook && !hasConflict));
  return {
    base,
    exports: saved.exports.filter(({ time }) => time > ancestorTime),
    sheet: isFiled ? undefined : { ...own, boxes, status },
    unmerged: areSameBoxes(boxes, own.boxes) ? undefined : own,
    hasConflict,
  };
}

/** Lays saved work over the file as it is now. Both lists have an entry for each photo. */
export function mergeSaved(
  files: readonly Filed[],
  saved: readonly (SavedPhoto | undefined)[],
): (MergedPhoto | undefined)[] {
  const ancestorTime = findAncestorTime(files, saved);
  return saved.map((photo, i) => photo && mergePhoto(files[i], photo, ancestorTime));
}

/** Adds what an export said about a photo to its earlier exports, if that is anything new. */
export function withExport({ base, exports }: SavedPhoto, next: Export): readonly Export[] {
  const last = exports.at(-1) ?? base;
  const hasSameIds = next.boxes.every(({ id }, i) => id === last.boxes[i]?.id);
  const isSame = last.isLabelled === next.isLabelled && areSameBoxes(last.boxes, next.boxes) && hasSameIds;
  return isSame ? exports : [...exports, next];
}

/** For work that may have been done on an unrelated file, whose boxes this one never had and so did not remove. */
export function withoutForeignBase(
  files: readonly Filed[],
  saved: readonly (SavedPhoto | undefined)[],
): (SavedPhoto | undefined)[] {
  const isRelated = saved.some((photo, i) =>
    photo?.base.boxes.some(({ box }) => files[i].boxes.some((filed) => boxOverlap(box, filed.box) >= MIN_MATCH_SCORE)),
  );
  return saved.map((photo) => (photo && !isRelated ? { ...photo, base: { boxes: [], isLabelled: false } } : photo));
}
