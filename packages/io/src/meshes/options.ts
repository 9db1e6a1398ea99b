import type { Image } from '@viewsphere/core';

export interface ReadMeshOptions {
  /** Also read vertex colours, materials and textures. Without it, no other file than a glTF's buffers is opened. */
  readonly appearance?: boolean;
  /** Told of each texture or material file that is missing or unreadable. The mesh is then read without it. */
  readonly onWarning?: (message: string) => void;
}

export interface ParseMeshOptions extends ReadMeshOptions {
  /** Gives the bytes of a buffer, material file or texture that the mesh names, by its path from the mesh's folder. */
  readonly readSibling?: (relativePath: string) => Uint8Array | Promise<Uint8Array>;
  /** Gives a Draco decoder, as `createDecoderModule` of draco3dgltf does. Called only for files that need one. */
  readonly loadDraco?: () => Promise<unknown>;
  /** Gives a texture's RGBA pixels, shrunk so that no side is over `maxSide`. The default is the browser's decoder. */
  readonly decodeImage?: (bytes: Uint8Array, maxSide: number) => Promise<Image>;
}
