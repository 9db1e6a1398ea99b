// The part of io that needs neither Node nor native code, so that it also runs in a browser.
export { checkPhotoSize } from './annotations/check-photo.ts';
export {
  type CocoAnnotation,
  type CocoAttributes,
  type CocoCategory,
  type CocoDocument,
  type CocoImage,
  cocoToPhotos,
} from './annotations/coco.ts';
export { type BoxEntry, CocoBuilder } from './annotations/coco-builder.ts';
export type { AnnotationFormat } from './annotations/format.ts';
export { parseCoco } from './annotations/parse-coco.ts';
export { selectClass } from './annotations/select-class.ts';
export { type DrawnExplanation, drawExplanation, type Panel } from './drawing/explanation.ts';
export { drawGround, type GroundViewOptions } from './drawing/ground.ts';
export { type DrawnDetection, type DrawnObject, drawDetections, drawObjects } from './drawing/results.ts';
export { svgDocument } from './drawing/svg.ts';
export { type GroundPointRow, parseGroundPoints } from './ground-points.ts';
export type { ParseMeshOptions, ReadMeshOptions } from './meshes/options.ts';
export { parseMesh } from './meshes/parse-mesh.ts';
export type { OnnxRuntime } from './networks/network.ts';
export {
  createNetworkDetector,
  NETWORK_SEARCH_DEFAULTS,
  type NetworkBox,
  type NetworkDetector,
  type NetworkSearchOptions,
} from './networks/network-detector.ts';
