// Tells the results of an earlier run from labels, and from any other file.

import { readEnd, readStart } from '@viewsphere/io/internal/node';
import type { OutputKind } from '../outputs/guard.ts';

export type ResultField = 'detections' | 'objects';

export const CSV_START =
  'image,class,x,y,width,height,azimuth,elevation,distance,direction,confidence,score,id,frame,time';
export const COCO_INFO = { description: 'Detections by viewsphere' };

const SAMPLE_BYTES = 16_384;
const startOf = (path: string): string => readStart(path, SAMPLE_BYTES).toString();
const endOf = (path: string): string => readEnd(path, SAMPLE_BYTES).toString();

/** What a kill or a power cut leaves of a line. */
export const isTornLine = (text: string): boolean => /^(\{("(image|video|frame)":.*|"\w{0,5}"?)?|\0*)$/.test(text);

function isJsonLines(path: string, field: ResultField): boolean {
  const [first, ...others] = startOf(path).split('\n');
  if (!/^\{.*"(detections|objects)":\[/.test(first))
    return others.length === 0 && isTornLine(first) && !/[}\]]$/.test(first);
  return /"(image|frame)":/.test(first) && first.includes(`"${field}":[`);
}

/** Each of our annotations ends with its score. An editor that saves the document again also changes its layout. */
function isCoco(path: string): boolean {
  const [start, end] = [startOf(path), endOf(path)];
  if (!start.startsWith(`{"info":${JSON.stringify(COCO_INFO)},"images"`) && !start.startsWith('{"images":['))
    return false;
  return (
    /"confidence":.*\},"score":[-+.\de]+\}\]\}\n$/.test(end) ||
    (start.startsWith('{"info"') && end.endsWith('"annotations":[]}\n'))
  );
}

/** viewsphere's MOT rows are known by their score, which other tools do not write with nine decimals. */
const isMot = (path: string): boolean => /^([-\d.e]+,){6}-?\d+\.\d{9},-1,-1,-1\n/.test(startOf(path));

export const resultsOf = (field: ResultField): OutputKind => ({
  noun: `the results of ${field === 'objects' ? 'track' : 'detect'}`,
  isOwn: (path) =>
    isJsonLines(path, field) ||
    (field === 'detections' && (startOf(path).startsWith(CSV_START) || isMot(path) || isCoco(path))),
});

export const KITTI_RESULTS: OutputKind = {
  noun: 'the results of detect',
  isOwn: (path) => /^\S+ -1 -1 (\S+ ){12}-?\d+\.\d{9}\n/.test(startOf(path)),
};
