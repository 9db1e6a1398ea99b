// The parts of a session, for the anchors and the viewer. They may change in any release.
export { drawFrame } from './display.ts';
export { createFinder, type Finder } from './finding/finder.ts';
export type { Found } from './finding/found.ts';
export { fetchBytes } from './finding/targets.ts';
export { type Feed, openFeed } from './media/feed.ts';
export { searchFrames } from './media/frame-loop.ts';
export type { Picture } from './media/picture.ts';
export { takePixels } from './media/pixels.ts';
export { numberCopies } from './sightings.ts';
