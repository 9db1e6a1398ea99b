// For the apps, in Node or a browser. It may change in any release.
export { isEmptyBox } from './annotations/coco.ts';
export { classKey } from './annotations/fields.ts';
export { azimuthToAlpha } from './annotations/kitti.ts';
export { checkClassOccurs, isOfClass } from './annotations/select-class.ts';
export { COCO_CLASSES, findClass } from './class-names.ts';
export { partColour } from './drawing/explanation.ts';
export { drawLabels, type Tag } from './drawing/labels.ts';
export { drawCuboid, drawHeading, FRONT_COLOUR } from './drawing/results.ts';
export { colourOf, drawDot, drawLabel, drawPolygon, element, escapeMarkup, lineWidthFor } from './drawing/svg.ts';
export { fileKindOf, isClutter, picturesAmong, sortNaturally } from './file-kind.ts';
export { focalPixelsFromTags } from './images/focal-tags.ts';
export { decodeText } from './text.ts';
