import { readStart } from '@viewsphere/io/internal/node';
import type { OutputKind } from './guard.ts';

const HEAD_BYTES = 1024;
/** The end of the policy that `page` writes, which comes just before the title. */
const BEFORE_TITLE = `img-src data:; style-src 'unsafe-inline'">\n<title>`;

const reportTitled = (noun: string, title: string): OutputKind => ({
  noun,
  isOwn: (path) => readStart(path, HEAD_BYTES).includes(BEFORE_TITLE + title),
});

export const TRAINING_REPORT = reportTitled('a training report', 'Training');
export const EVALUATION_REPORT = reportTitled('an evaluation report', 'Evaluation');
