export { describeCells } from './following/cells';
export { blendCells, correlateFinely, stepShape } from './following/compare';
export { correlate } from './following/correlate';
export { alignPatches } from './following/lucas-kanade';
