export { fitPose, nearestView } from './shapes/fit';
export { blendHistograms, countColours } from './shapes/histograms';
export { findEdgels } from './shapes/edgels';
export { matchTemplates, rateLocations } from './shapes/polar-templates';
export { addHalfLevel, packColour, packPlanes, setBinTable, startPyramid } from './shapes/pyramid';
export { binCells, drawResponses } from './shapes/responses';
