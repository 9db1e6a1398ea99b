/// <reference types="node" preserve="true" />
export type { Split } from './annotations/data-set.ts';
export * from './annotations/read-annotations.ts';
export * from './files/list-files.ts';
export * from './files/list-inputs.ts';
export { isFile, isFolder, readBytes } from './files/read-file.ts';
export * from './files/recognise-file.ts';
export * from './files/write-file.ts';
export * from './images/read-image.ts';
export { loadSharp } from './images/sharp.ts';
export * from './images/write-image.ts';
export * from './meshes/read-mesh.ts';
export * from './portable.ts';
export * from './video/read-video.ts';
export * from './video/write-video.ts';
