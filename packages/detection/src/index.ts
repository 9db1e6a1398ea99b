export type * from './detection.ts';
