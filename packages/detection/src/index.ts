export type * from './detection.ts';
export * from './evaluation/evaluate.ts';
export type { EvaluatedPhoto, Match, ScoredBox } from './evaluation/matching.ts';
