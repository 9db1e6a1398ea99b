export { fitPose, nearestView } from './shapes/fit';
export { blendHistograms, countColours } from './shapes/histograms';
export { findEdgels } from './shapes/edgels';
export { matchTemplates, rateLocations } from './shapes/polar-templates';
export { addLevel, packColour, packPlanes, setBinTable, startRegion } from './shapes/pyramid';
export { halve } from './planes/halve';
export { binCells, drawResponses } from './shapes/responses';
