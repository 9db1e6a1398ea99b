export { describeCells } from './following/cells';
export { correlate } from './following/correlate';
export { alignPatches } from './following/lucas-kanade';
