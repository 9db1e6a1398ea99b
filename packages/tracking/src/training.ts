// What fitting the score's weights takes.
export { SCORE_WEIGHTS, type ScoreCues, scoreOf } from './reporting/score.ts';
export { createScoredTracker } from './tracker.ts';
