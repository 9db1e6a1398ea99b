// For the command and the benchmarks. It may change in any release.

export { STAGES } from './cues/cue.ts';
export { withoutEvidence } from './detector/conclusion.ts';
export { withoutStage } from './evaluation/ablation.ts';
