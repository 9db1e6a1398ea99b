// The part of io that needs neither Node nor native code, so that it also runs in a browser.
export { checkPhotoSize } from './annotations/check-photo.ts';
export type { CocoAnnotation, CocoAttributes, CocoCategory, CocoDocument, CocoImage } from './annotations/coco.ts';
export { cocoToPhotos, isEmptyBox, parseCoco } from './annotations/coco.ts';
export { type BoxEntry, CocoBuilder } from './annotations/coco-builder.ts';
export { classKey } from './annotations/fields.ts';
export type { AnnotationFormat } from './annotations/format.ts';
export { azimuthToAlpha } from './annotations/kitti.ts';
export { checkClassOccurs, isOfClass, selectClass } from './annotations/select-class.ts';
export { type DrawnExplanation, drawExplanation, type Panel, partColour } from './drawing/explanation.ts';
export * from './drawing/results.ts';
export {
  colourOf,
  drawDot,
  drawLabel,
  drawPolygon,
  element,
  escapeMarkup,
  lineWidthFor,
  type Pen,
  svgDocument,
} from './drawing/svg.ts';
export { type FileKind, fileKindOf, isClutter, sortNaturally } from './file-kind.ts';
export { focalPixelsFromTags } from './images/focal-tags.ts';
export { type ParseMeshOptions, parseMesh } from './meshes/parse-mesh.ts';
export { naming } from './naming.ts';
