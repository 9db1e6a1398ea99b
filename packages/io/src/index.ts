/// <reference types="node" preserve="true" />
export type { MissingSplit, Split } from './annotations/data-set.ts';
export {
  type AnnotatedPhoto,
  type Annotations,
  type ReadAnnotationsOptions,
  readAnnotations,
} from './annotations/read-annotations.ts';
export type { FileKind } from './file-kind.ts';
export { listFiles } from './files/list-files.ts';
export { cropImage } from './images/crop.ts';
export { paintShapes } from './images/paint.ts';
export {
  type Photo,
  type PixelFormat,
  READ_IMAGE_DEFAULTS,
  type ReadImageOptions,
  readImage,
  readImageSize,
  type UprightSize,
} from './images/read-image.ts';
export { encodeImage, type ImageFormat, type WriteImageOptions, writeImage } from './images/write-image.ts';
export { readMesh } from './meshes/read-mesh.ts';
export * from './portable.ts';
export type { VideoFacts } from './video/frame-log.ts';
export {
  READ_VIDEO_DEFAULTS,
  type ReadVideoOptions,
  readVideo,
  type VideoFrame,
} from './video/read-video.ts';
export {
  createVideoWriter,
  VIDEO_WRITER_DEFAULTS,
  type VideoWriter,
  type VideoWriterOptions,
} from './video/write-video.ts';
