// Decides which lines of an interrupted run still hold.

import { groupBy } from '@viewsphere/core/internal';
import type { Plan } from '../batch/plan.ts';
import type { Block } from './earlier-lines.ts';
import { fingerprintOf, type RunRecord, type Settings } from './run-record.ts';

export interface KeptLines {
  readonly block: Block;
  /** Otherwise the input is searched again, and only its later lines are written. */
  readonly isDone: boolean;
}

const AFRESH = 'or add --force to start afresh';

/** Why the lines of an earlier run do not belong with this one's, if they do not. */
export function findConflict(
  blocks: readonly Block[],
  plan: Plan,
  settings: Settings,
  record?: RunRecord,
): string | undefined {
  const keys = Object.keys({ ...settings, ...record?.settings });
  const changed = record && keys.find((key) => JSON.stringify(settings[key]) !== JSON.stringify(record.settings[key]));
  if (changed) return `it was made with another ${changed}; repeat the first run's arguments, ${AFRESH}`;
  const paths = new Set(plan.taken.map((index) => plan.inputs[index].path));
  for (const block of blocks) {
    const path = pathOf(block, plan, record);
    if (path === undefined || !paths.has(path)) {
      return `it holds ${path ?? 'one video alone'}, which is not among these inputs; repeat the first run's arguments, ${AFRESH}`;
    }
    const video = record?.videos.get(path);
    if (video && !video.hasFailed && !block.isClosed && video.fingerprint !== fingerprintOf(path)) {
      return `${path} is not the video that it was; delete that video's lines, ${AFRESH}`;
    }
  }
  return undefined;
}

/** The lines of a run's only input do not name it. */
function pathOf({ path }: Block, { inputs }: Plan, record?: RunRecord): string | undefined {
  const [recorded] = record?.videos.keys() ?? [];
  return path ?? recorded ?? (inputs.length === 1 && inputs[0].kind === 'video' ? inputs[0].path : undefined);
}

/** Pairs blocks with the positions of their inputs, in the inputs' order. An input that is given twice takes two. */
export function placeBlocks(blocks: readonly Block[], plan: Plan, record?: RunRecord): Map<number, Block> {
  const byPath = groupBy(blocks, (block) => pathOf(block, plan, record));
  const placed = new Map<number, Block>();
  for (const index of plan.taken) {
    const block = byPath.get(plan.inputs[index].path)?.shift();
    if (block) placed.set(index, block);
  }
  return placed;
}

function keepOfVideo(block: Block, path: string, plan: Plan, record?: RunRecord): KeptLines | undefined {
  const video = record?.videos.get(path);
  const isSame = video !== undefined && video.fingerprint === fingerprintOf(path);
  const isNamedRightly = block.frames === 0 || (block.path === undefined) === (plan.inputs.length === 1);
  if (!block.isGapless || !isNamedRightly) return undefined;
  // A video that failed is tried again from its start once it has been replaced, or its error line deleted.
  if (block.isClosed) return isSame && video.frames === block.frames ? { block, isDone: true } : undefined;
  return video?.hasFailed ? undefined : { block, isDone: video?.frames === block.frames };
}

/** The lines to keep, by the position of their input. */
export function chooseKeptLines(blocks: readonly Block[], plan: Plan, record?: RunRecord): Map<number, KeptLines> {
  const placed = placeBlocks(blocks, plan, record);
  const photos = plan.taken.filter((index) => plan.inputs[index].kind !== 'video');
  const placedPhotos = photos.flatMap((index) => placed.get(index) ?? []);
  // Each frame of a sequence depends on those before it, so its lines hold only if they are its first, in order.
  const photosHold =
    !plan.isSequence ||
    placedPhotos.every(
      (block, i) => block === placed.get(photos[i]) && block.start >= (placedPhotos[i - 1]?.start ?? 0),
    );
  const isPhotoDone = !plan.isSequence || placedPhotos.length === photos.length;
  const kept = new Map<number, KeptLines>();
  for (const [index, block] of placed) {
    const { kind, path } = plan.inputs[index];
    const lines =
      kind === 'video' ? keepOfVideo(block, path, plan, record) : photosHold && { block, isDone: isPhotoDone };
    if (lines) kept.set(index, lines);
  }
  return kept;
}
