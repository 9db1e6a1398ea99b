export { poolCells } from './dense/cells';
export { gatherDaisy, gatherUnitHistograms, wordsToFloats } from './dense/daisy';
export { addOrientations, rootMap, smoothMap } from './dense/orientations';
export { splitPlanes, spreadChroma } from './dense/planes';
export { halve } from './planes/halve';
export { resample } from './dense/resample';
