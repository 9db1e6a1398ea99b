export { createAnchors } from './anchors.ts';
export type { Fit } from './projection.ts';
export type { AnchorOptions, Anchors, AnchorsOptions, FrameSource } from './rig.ts';
export { createStage, type Stage, type StageOptions } from './stage.ts';
