export { poolCells } from './dense/cells';
export { gatherDaisy, gatherUnitHistograms, wordsToFloats } from './dense/daisy';
export { addOrientations, rootMap, smoothMap } from './dense/orientations';
export { halvePlane, splitPlanes } from './dense/planes';
export { resample } from './dense/resample';
