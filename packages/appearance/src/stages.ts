// What a class detector runs. `@viewsphere/detection` puts these together.
export type { Quantised } from './learning/quantised.ts';
export { dot, softmax } from './learning/softmax.ts';
export * from './templates/templates.ts';
export * from './windows/mean-shift.ts';
export * from './windows/part-detections.ts';
export * from './windows/patch.ts';
export * from './windows/spatial-pyramid.ts';
export * from './windows/window-describer.ts';
export * from './windows/window-reader.ts';
export * from './windows/window-shape.ts';
