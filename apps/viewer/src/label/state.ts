import { batch, computed, signal } from '@preact/signals';
import { azimuthSector, clamp, SECTOR_DEGREES } from '@viewsphere/core/internal';
import type { Picture } from '../media/photo.ts';
import type { Model } from '../shell/models.ts';
import { tell } from '../shell/status.ts';
import type { LabelBox, Project, ProjectPhoto, Sheet } from './project.ts';
import { needsDirection } from './project.ts';
import { saveSheet } from './storage.ts';

export interface Folder extends Project {
  /** For each photo. */
  readonly files: readonly File[];
  readonly keys: readonly string[];
}

interface Step {
  readonly index: number;
  readonly selected: number;
  readonly sheet: Sheet | undefined;
}

export const folder = signal<Folder | undefined>(undefined);
/** For each photo, once it has been touched. */
export const sheets = signal<readonly (Sheet | undefined)[]>([]);
export const index = signal(0);
export const selected = signal(0);
export const className = signal('object');
export const proposer = signal<Model | undefined>(undefined);
export const history = signal<Record<'undo' | 'redo', readonly Step[]>>({ undo: [], redo: [] });

/** The photo that has been decoded, or why it could not be. */
export const loaded = signal<{ photo: ProjectPhoto; picture?: Picture; problem?: string } | undefined>(undefined);
/** What the model says: boxes for a photo that has none, and angles by box. */
export const proposed = signal<{ photo: ProjectPhoto; boxes: readonly LabelBox[] } | undefined>(undefined);
/** The selected box while it is being dragged. */
export const draft = signal<LabelBox | undefined>(undefined);

export const photo = computed(() => folder.value?.photos[index.value]);
export const picture = computed(() => (loaded.value?.photo === photo.value ? loaded.value?.picture : undefined));
const proposals = computed(() => (proposed.value?.photo === photo.value && proposed.value?.boxes) || []);

/** A photo that nothing is known about starts with the model's boxes. */
export const isBlank = computed(() => !sheets.value[index.value] && !photo.value?.image);

export const boxes = computed((): readonly LabelBox[] => {
  if (isBlank.value) return proposals.value.map(({ className, box }) => ({ className, box }));
  return sheets.value[index.value]?.boxes ?? photo.value?.boxes ?? [];
});

/** A box with the model's angles, if it has none of its own. */
export function withProposal(label: LabelBox): LabelBox {
  const proposal = proposals.value.find(({ box }) => String(box) === String(label.box));
  if (!proposal || !needsDirection(label)) return label;
  return { ...label, azimuth: proposal.azimuth, elevation: label.elevation ?? proposal.elevation };
}

/** Nothing is left to do: it was marked, or came with a direction on every box. */
export function isFinished({ image, boxes }: ProjectPhoto, sheet: Sheet | undefined): boolean {
  return sheet ? sheet.done : image !== undefined && !boxes.some(needsDirection);
}

function store(at: number, sheet: Sheet | undefined): void {
  sheets.value = sheets.value.with(at, sheet);
  saveSheet((folder.value as Folder).keys[at], sheet);
}

function commit(next: readonly LabelBox[], done = sheets.value[index.value]?.done ?? false): void {
  if (!picture.value) return;
  const { width, height } = picture.value;
  const before = { index: index.value, selected: selected.value, sheet: sheets.value[index.value] };
  history.value = { undo: [...history.value.undo, before], redo: [] };
  const places = [...(photo.value?.boxes ?? []), ...next].map(({ box }) => String(box));
  const seen = [...new Set([...(before.sheet?.seen ?? []), ...places])];
  store(index.value, { boxes: next, done, seen, width, height });
}

export function retrace(way: 'undo' | 'redo'): void {
  const step = history.value[way].at(-1);
  if (!step) return;
  const back = way === 'undo' ? 'redo' : 'undo';
  const present = { ...step, sheet: sheets.value[step.index] };
  batch(() => {
    history.value = {
      ...history.value,
      [way]: history.value[way].slice(0, -1),
      [back]: [...history.value[back], present],
    };
    store(step.index, step.sheet);
    [index.value, selected.value, draft.value] = [step.index, step.selected, undefined];
  });
}

export function goToPhoto(to: number): void {
  batch(() => {
    index.value = clamp(to, 0, sheets.value.length - 1);
    draft.value = undefined;
    selected.value = Math.max(0, boxes.value.findIndex(needsDirection));
  });
}

export function addBox(box: LabelBox['box']): void {
  commit([...boxes.value, { className: className.value, box }]);
  selected.value = boxes.value.length - 1;
}

export function removeBox(): void {
  if (!boxes.value[selected.value]) return;
  // Losing its last box must not quietly turn a photo into background.
  commit(boxes.value.toSpliced(selected.value, 1), boxes.value.length > 1 ? undefined : false);
  selected.value = Math.max(0, selected.value - 1);
}

/** Changes the selected box. Until `isDone` the change is only shown. */
export function changeBox(change: Partial<LabelBox>, isDone = true): void {
  const label = boxes.value[selected.value];
  if (!label) return;
  const next = { ...label, ...change };
  draft.value = isDone ? undefined : next;
  if (isDone && JSON.stringify(next) !== JSON.stringify(label)) commit(boxes.value.with(selected.value, next));
}

/** Marks the photo done with these boxes, and moves on to the next that is not. */
export function finishPhoto(final: readonly LabelBox[] = boxes.value.map(withProposal)): void {
  if (!picture.value) return;
  const wasOpen = !isFinished(photo.value as ProjectPhoto, sheets.value[index.value]);
  commit(final, true);
  const left = (folder.value as Folder).photos.flatMap((one, i) => (isFinished(one, sheets.value[i]) ? [] : i));
  if (left.length === 0 && wasOpen) tell('Every photo is done. Export the labels to train.');
  goToPhoto(left.find((at) => at > index.value) ?? left[0] ?? index.value + 1);
}

/** Settles the selected box and goes to the next. Without a direction, the box keeps the angles that it shows. */
export function settleBox(direction?: number): void {
  const label = boxes.value[selected.value];
  if (!label || !picture.value) return;
  const shown = withProposal(label);
  // An angle that is already in that sector is finer than the sector's middle.
  const stands = direction === undefined || (shown.azimuth !== undefined && azimuthSector(shown.azimuth) === direction);
  const next = boxes.value.with(selected.value, stands ? shown : { ...label, azimuth: direction * SECTOR_DEGREES });
  const skipped = direction === undefined ? -1 : next.findIndex(needsDirection);
  const following = selected.value + 1 < next.length ? selected.value + 1 : skipped;
  if (following < 0) {
    finishPhoto(next);
  } else {
    commit(next);
    selected.value = following;
  }
}
